"""Everything in a database, as text."""

import sqlite3
from contextlib import closing

import psycopg
from django.db import connection

TABLES = {
    "sqlite": "SELECT name FROM sqlite_master WHERE type = 'table'",
    "postgresql": "SELECT tablename FROM pg_tables WHERE schemaname = 'public'",
}


def _dump(cursor, vendor):
    def rows(query):
        cursor.execute(query)
        return cursor.fetchall()

    return str([rows(f'SELECT * FROM "{table}"') for (table,) in rows(TABLES[vendor])])


def dump():
    with connection.cursor() as cursor:
        return _dump(cursor, connection.vendor)


def _opened(installation):
    url = installation.environment.get("LEARNMEM_DATABASE_URL")
    return closing(
        psycopg.connect(url) if url else sqlite3.connect(installation.data / "learnmem.sqlite3")
    )


def dump_of(installation):
    with _opened(installation) as opened:
        is_sqlite = isinstance(opened, sqlite3.Connection)
        return _dump(opened.cursor(), "sqlite" if is_sqlite else "postgresql")


def execute(installation, statement):
    with _opened(installation) as opened:
        opened.execute(statement)
        opened.commit()
