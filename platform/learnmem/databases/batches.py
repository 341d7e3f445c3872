"""Long reads and writes that do not block other requests, on either database."""

import time
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connection, connections, transaction
from django.db.models import Model

Item = TypeVar("Item")

PAUSE = 0.11
"""Just over the 0.1 seconds after which a waiting writer tries SQLite's lock again."""


@contextmanager
def snapshot() -> Iterator[None]:
    """Every read inside sees the database at one moment, and blocks no writer."""
    database: Any = connections[DEFAULT_DB_ALIAS]
    database.ensure_connection()
    mode, database.transaction_mode = getattr(database, "transaction_mode", None), None
    try:
        with transaction.atomic(durable=True):
            if database.vendor == "postgresql":
                database.cursor().execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
            yield
    finally:
        database.transaction_mode = mode


def batches(ids: Collection[str]) -> list[list[str]]:
    """Splits ids into lists that fit a statement's limit on parameters."""
    listed = list(ids)
    return [listed[start : start + 5000] for start in range(0, len(listed), 5000)]


def let_others_write() -> None:
    """Call it between transactions. SQLite's lock has no queue, so waiting writers could starve."""
    if connection.vendor == "sqlite" and not connection.in_atomic_block:
        time.sleep(PAUSE)


def in_turns(items: Sequence[Item], size: int) -> Iterator[Sequence[Item]]:
    """Yields parts to write in one transaction each, pausing between them for other writers."""
    for start in range(0, len(items), size):
        if start:
            let_others_write()
        yield items[start : start + size]


def insert_in_turns(rows: Sequence[Model]) -> None:
    for batch in in_turns(rows, 2000):
        with transaction.atomic():
            type(batch[0])._default_manager.bulk_create(batch)
