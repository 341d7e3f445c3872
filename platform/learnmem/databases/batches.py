"""Reading and writing at length without holding others up, on either database."""

import time
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connection, connections, transaction
from django.db.models import Model

Item = TypeVar("Item")

PAUSE = 0.11
"""A writer that waits for SQLite's one lock looks again every tenth of a second."""


@contextmanager
def snapshot() -> Iterator[None]:
    """All that is read inside is of one moment, and no writer waits for it."""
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
    """A statement takes only so many parameters."""
    listed = list(ids)
    return [listed[start : start + 5000] for start in range(0, len(listed), 5000)]


def in_turns(items: Sequence[Item], size: int) -> Iterator[Sequence[Item]]:
    """Parts to write in a transaction each. Between two, other writers get their turn."""
    for start in range(0, len(items), size):
        if start and connection.vendor == "sqlite" and not connection.in_atomic_block:
            time.sleep(PAUSE)
        yield items[start : start + size]


def insert_in_turns(rows: Sequence[Model]) -> None:
    for some in in_turns(rows, 2000):
        with transaction.atomic():
            type(some[0])._default_manager.bulk_create(some)
