"""Brings the database up to this release's schema, and keeps an older release off newer data."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import IO, NamedTuple

from django.conf import settings
from django.core.files import locks
from django.core.management import CommandError, call_command
from django.core.management.commands.migrate import Command as Migrate
from django.db import DatabaseError, connection
from django.db.migrations.loader import MigrationLoader
from django.dispatch import Signal

from learnmem import clock, disk
from learnmem.backups.services.backup import back_up
from learnmem.backups.services.expiry import automatic_copies
from learnmem.databases.statistics import keep_text_out_of_statistics

_ADVISORY_LOCK = 0x6C6561726E  # any number will do, so long as every process uses the same
NEWER = (
    "The database was written by a newer release of Learning Memory. Install that release, "
    "or restore a backup that this one made."
)

schema_ready = Signal()
"""Sent as a command starts, once the schema is current, for upper layers to renew derived data."""


class Migrations(NamedTuple):
    applied: int
    pending: int
    unknown: int


def migrations() -> Migrations:
    try:
        loader = MigrationLoader(connection)
    except DatabaseError as error:
        raise CommandError(f"Cannot open the database: {error}") from error
    known, applied = loader.graph.nodes.keys(), loader.applied_migrations.keys()
    return Migrations(len(applied), len(known - applied), len(applied - known))


def migrate() -> None:
    with upgrading() as is_behind:
        if is_behind:
            try:
                call_command(Migrate(), interactive=False, verbosity=0, skip_checks=True)
            except DatabaseError as error:
                raise CommandError(f"Cannot migrate: {error}\nTry `learnmem doctor`.") from error


@contextmanager
def upgrading() -> Iterator[bool]:
    """Yields whether migrations are pending, after backing up SQLite if they are."""
    announce_use()
    with _one_process_at_a_time():
        found = migrations()
        if found.unknown:
            raise CommandError(NEWER)
        if found.pending and found.applied and connection.vendor == "sqlite":
            _back_up()
        yield bool(found.pending)
        keep_text_out_of_statistics()
        if not migrations().pending:
            schema_ready.send(Migrations)


def _back_up() -> None:
    path = automatic_copies() / f"before-upgrade-{clock.now():%Y%m%d-%H%M%S-%f}.zip"
    try:
        path.parent.mkdir(exist_ok=True)
        back_up(path, is_automatic=True)
    except OSError as error:
        raise CommandError(
            f"Cannot back up to {path} before upgrading: {error.strerror}. Nothing was changed."
        ) from error


@contextmanager
def _one_process_at_a_time() -> Iterator[None]:
    """A server and its workers often start together, and each of them migrates."""
    with disk.locked(settings.DATA_DIR / "migrate.lock"):
        try:
            connection.ensure_connection()
        except DatabaseError as error:
            raise CommandError(f"Cannot open the database: {error}") from error
        if connection.vendor == "postgresql":
            connection.cursor().execute("SELECT pg_advisory_lock(%s)", [_ADVISORY_LOCK])
        try:
            yield
        finally:
            connection.close()  # which releases the advisory lock


@cache
def _use_lock() -> IO[str]:
    """Returns the lock file. It stays open, so a lock on it lasts as long as the process."""
    return (settings.DATA_DIR / "in-use.lock").open("a")


def announce_use() -> None:
    """Waits for a restore that is under way, and keeps another from starting."""
    _relock(locks.LOCK_SH)


def take_sole_use() -> bool:
    """Locks the data folder for this process alone. Returns False if another is using it."""
    return _relock(locks.LOCK_EX | locks.LOCK_NB)


def _relock(flags: int) -> bool:
    if sys.platform == "win32":  # there, a new lock is added to the old one and does not replace it
        locks.unlock(_use_lock())
    return bool(locks.lock(_use_lock(), flags))
