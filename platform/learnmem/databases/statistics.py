"""Turns off PostgreSQL's statistics on text columns, since they quote sample values."""

from django.apps import apps
from django.db import connection, transaction

_TEXT_COLUMNS = """
    SELECT table_name, column_name, format_type(atttypid, atttypmod), stats.attname IS NOT NULL
    FROM information_schema.columns
    JOIN pg_attribute ON attrelid = to_regclass(quote_ident(table_name)) AND attname = column_name
    LEFT JOIN pg_stats AS stats
        ON (schemaname, tablename, stats.attname) = (table_schema, table_name, column_name)
    WHERE table_schema = current_schema() AND table_name = ANY(%s)
        AND (udt_name IN ('text', 'jsonb', 'tsvector', 'vector') OR character_maximum_length > 20)
        AND (table_name, column_name) <> ('records_record', 'subject')
        AND (attstattarget IS DISTINCT FROM 0 OR stats.attname IS NOT NULL)"""
"""Finds the columns to change. Ids, enum values and subjects keep their statistics."""


def keep_text_out_of_statistics() -> None:
    """Safe to repeat: it takes no lock when there is no column left to change."""
    if connection.vendor != "postgresql":
        return
    quote = connection.ops.quote_name
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute(_TEXT_COLUMNS, [[model._meta.db_table for model in apps.get_models()]])
        for table, column, kind, has_statistics in cursor.fetchall():
            alter = f"ALTER TABLE {quote(table)} ALTER {quote(column)}"
            cursor.execute(f"{alter} SET STATISTICS 0")
            if has_statistics:  # restating its type drops them, and rewrites nothing
                cursor.execute(f"{alter} TYPE {kind}")
