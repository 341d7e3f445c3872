"""Each database's own full-text index over `Wording.terms`."""

from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

FORWARDS = {
    "sqlite": [
        """CREATE VIRTUAL TABLE index_words USING fts5(
            terms, content=index_wording, content_rowid=id, detail=none, columnsize=0, tokenize=ascii)""",
        """CREATE TRIGGER index_words_added AFTER INSERT ON index_wording BEGIN
            INSERT INTO index_words(rowid, terms) VALUES (new.id, new.terms); END""",
        """CREATE TRIGGER index_words_deleted AFTER DELETE ON index_wording BEGIN
            INSERT INTO index_words(index_words, rowid, terms) VALUES ('delete', old.id, old.terms); END""",
    ],
    "postgresql": [
        """ALTER TABLE index_wording ADD words tsvector
            GENERATED ALWAYS AS (array_to_tsvector(array_remove(string_to_array(terms, ' '), ''))) STORED""",
        "CREATE INDEX index_words ON index_wording USING gin (words) WITH (fastupdate = off)",
    ],
}
BACKWARDS = {
    "sqlite": [
        "DROP TRIGGER index_words_added",
        "DROP TRIGGER index_words_deleted",
        "DROP TABLE index_words",
    ],
    "postgresql": ["ALTER TABLE index_wording DROP words"],
}


def forwards(apps: object, editor: BaseDatabaseSchemaEditor) -> None:
    for statement in FORWARDS[editor.connection.vendor]:
        editor.execute(statement)


def backwards(apps: object, editor: BaseDatabaseSchemaEditor) -> None:
    for statement in BACKWARDS[editor.connection.vendor]:
        editor.execute(statement)


class Migration(migrations.Migration):
    dependencies = [("index", "0001_initial")]
    operations = [migrations.RunPython(forwards, backwards)]
