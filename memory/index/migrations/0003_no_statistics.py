"""Drops what PostgreSQL has sampled of the terms. It can do so only while no column follows them."""

from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

STATEMENTS = [
    "ALTER TABLE index_wording DROP words",
    "ALTER TABLE index_wording ALTER terms SET STATISTICS 0",
    "ALTER TABLE index_wording ALTER terms TYPE text",
    """ALTER TABLE index_wording ADD words tsvector
        GENERATED ALWAYS AS (array_to_tsvector(array_remove(string_to_array(terms, ' '), ''))) STORED""",
    "ALTER TABLE index_wording ALTER words SET STATISTICS 0",
    "CREATE INDEX index_words ON index_wording USING gin (words) WITH (fastupdate = off)",
]


def forwards(apps: object, editor: BaseDatabaseSchemaEditor) -> None:
    for statement in STATEMENTS if editor.connection.vendor == "postgresql" else ():
        editor.execute(statement)


class Migration(migrations.Migration):
    dependencies = [("index", "0002_full_text")]
    operations = [migrations.RunPython(forwards, migrations.RunPython.noop)]
