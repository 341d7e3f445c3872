"""Putting a new database in the place of the old one, whole or not at all."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from django.conf import settings
from django.db import DatabaseError, connection, transaction
from django.db.migrations.recorder import MigrationRecorder

from learnmem import disk
from learnmem.backups.services.expiry import automatic_copies
from learnmem.environment import SQLITE_FILE
from learnmem.errors import Conflict
from learnmem.workspaces.models import Workspace


def holds_data() -> bool:
    try:
        tables = connection.introspection.table_names()
        return Workspace._meta.db_table in tables and Workspace.objects.exists()
    except DatabaseError:
        if connection.vendor == "sqlite":  # a damaged file
            return True
        raise


def old_database() -> Path | None:
    """Returns the SQLite file that a move to PostgreSQL left behind, if there is one."""
    path = Path(settings.DATA_DIR) / SQLITE_FILE
    return path if connection.vendor != "sqlite" and path.exists() else None


@contextmanager
def using_key(secret_key: str) -> Iterator[None]:
    """Uses the backup's secret key meanwhile, to decrypt the journal's sealed values."""
    own, settings.SECRET_KEY = settings.SECRET_KEY, secret_key
    try:
        yield
    finally:
        settings.SECRET_KEY = own


def replacing() -> AbstractContextManager[None]:
    """Gives an empty database, which replaces the old one only if the block succeeds."""
    return _in_another_file() if connection.vendor == "sqlite" else _in_one_transaction()


@contextmanager
def _in_another_file() -> Iterator[None]:
    old = Path(connection.settings_dict["NAME"])
    automatic_copies().mkdir(exist_ok=True)
    new = automatic_copies() / "restoring.sqlite3"
    _delete(new, "", "-wal", "-shm")
    try:
        _connect_to(new)
        yield
        connection.close()  # which moves its log into the file
        _delete(old, "-wal", "-shm")
        new.replace(old)
        disk.flush([old, *Path(settings.MEDIA_ROOT).rglob("*")])
    finally:
        _connect_to(old)
        _delete(new, "", "-wal", "-shm")


def _connect_to(path: Path) -> None:
    connection.close()
    connection.settings_dict["NAME"] = path


def _delete(database: Path, *endings: str) -> None:
    for ending in endings:
        Path(f"{database}{ending}").unlink(missing_ok=True)


@contextmanager
def _in_one_transaction() -> Iterator[None]:
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute(
            """SELECT count(*) FROM pg_stat_activity WHERE datname = current_database()
            AND application_name = 'learnmem' AND pid <> pg_backend_pid()"""
        )
        if cursor.fetchone()[0]:
            raise Conflict("A server or a worker is using the database. Stop them all first.")
        apps = {app for app, _name in MigrationRecorder(connection).applied_migrations()}
        ours = (
            tuple(f"{app}_" for app in (*apps, "django"))
            if Workspace._meta.app_label in apps
            else ()
        )
        for table in connection.introspection.table_names():
            if table.startswith(ours):
                cursor.execute(f"DROP TABLE {connection.ops.quote_name(table)} CASCADE")
        yield
