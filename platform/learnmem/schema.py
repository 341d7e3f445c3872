"""Brings the database up to this version's schema."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.files import locks
from django.core.management import CommandError, call_command
from django.db import OperationalError, connection
from django.db.migrations.executor import MigrationExecutor

_ADVISORY_LOCK = 0x6C6561726E  # any number will do, so long as every process uses the same


def migrate() -> None:
    with _one_process_at_a_time():
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            call_command("migrate", interactive=False, verbosity=0)


@contextmanager
def _one_process_at_a_time() -> Iterator[None]:
    """A server and its workers often start together, and each of them migrates."""
    with (settings.DATA_DIR / "migrate.lock").open("w") as file:
        locks.lock(file, locks.LOCK_EX)
        try:
            connection.ensure_connection()
        except OperationalError as error:
            raise CommandError(f"Cannot open the database: {error}") from error
        if connection.vendor == "postgresql":
            connection.cursor().execute("SELECT pg_advisory_lock(%s)", [_ADVISORY_LOCK])
        try:
            yield
        finally:
            connection.close()  # which releases the advisory lock
