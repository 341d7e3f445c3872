"""Empty databases at the current schema, copied because running the migrations takes seconds."""

import atexit
import shutil
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

FOLDER = Path(tempfile.mkdtemp(prefix="learnmem-migrated-"))
SQLITE = FOLDER / "learnmem.sqlite3"
atexit.register(shutil.rmtree, FOLDER, ignore_errors=True)
_migrations = set()


def keep_test_database():
    """Call it before any test has written to the database."""
    _migrations.update(MigrationRecorder(connection).applied_migrations())
    if connection.vendor == "sqlite":
        with closing(sqlite3.connect(SQLITE)) as copy:
            connection.connection.backup(copy)


def by_copying(apply):
    """Wraps the step of a restore that migrates. An older backup's migrations really run.

    A restore on PostgreSQL is one transaction, so there the first one's SQL is kept and run again.
    """
    statements = []

    def quickly(migrations):
        if set(migrations) != _migrations or MigrationRecorder(connection).has_table():
            apply(migrations)
        elif connection.vendor == "sqlite":
            with closing(sqlite3.connect(SQLITE)) as copy:
                copy.backup(connection.connection)
        elif statements:
            with connection.cursor() as cursor:
                for sql, parameters in statements:
                    cursor.execute(sql, parameters)
        else:
            statements.extend(_statements_of(lambda: apply(migrations)))

    return quickly


def _statements_of(action):
    statements = []

    def note(execute, sql, parameters, many, context):
        statements.append((sql, parameters))
        return execute(sql, parameters, many, context)

    with connection.execute_wrapper(note):
        action()
    return statements
