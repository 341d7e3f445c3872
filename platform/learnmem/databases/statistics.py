"""PostgreSQL's statistics hold sample values word for word, so no column of text has any."""

from django.apps import apps
from django.db import connection, transaction

_IN_NEED = """
    SELECT table_name, column_name, format_type(atttypid, atttypmod), stats.attname IS NOT NULL
    FROM information_schema.columns
    JOIN pg_attribute ON attrelid = to_regclass(quote_ident(table_name)) AND attname = column_name
    LEFT JOIN pg_stats AS stats
        ON (schemaname, tablename, stats.attname) = (table_schema, table_name, column_name)
    WHERE table_schema = current_schema() AND table_name = ANY(%s)
        AND (udt_name IN ('text', 'jsonb', 'tsvector', 'vector') OR character_maximum_length > 20)
        AND (table_name, column_name) <> ('records_record', 'subject')
        AND (attstattarget IS DISTINCT FROM 0 OR stats.attname IS NOT NULL)"""
"""The planner keeps what it needs: ids, the fixed words of up to 20 letters, and subjects."""


def keep_text_out_of_statistics() -> None:
    """It changes nothing, and takes no lock, once every such column is left out."""
    if connection.vendor != "postgresql":
        return
    quote = connection.ops.quote_name
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute(_IN_NEED, [[model._meta.db_table for model in apps.get_models()]])
        for table, column, kind, has_statistics in cursor.fetchall():
            alter = f"ALTER TABLE {quote(table)} ALTER {quote(column)}"
            cursor.execute(f"{alter} SET STATISTICS 0")
            if has_statistics:  # restating its type drops them, and rewrites nothing
                cursor.execute(f"{alter} TYPE {kind}")
