"""Reads and inserts in plain SQL, for the few statements that every request or write runs.

Building these with the ORM more than doubles the time of `observe`, and reading them with
`Manager.raw()` adds a third, which misses its target. Use the ORM everywhere else.
"""

from collections.abc import Collection, Sequence
from datetime import UTC, datetime
from functools import cache
from itertools import chain
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Model

Row = TypeVar("Row", bound=Model)

MOST_PARAMETERS = 5000


def select(
    model: type[Row], *, lock: bool = False, **columns: str | int | Collection[str]
) -> list[Row]:
    """Returns the rows in which each named column holds the value, or one of the values.

    `lock` is `select_for_update(no_key=True)`.
    """
    given = {name: [v] if isinstance(v, str | int) else list(v) for name, v in columns.items()}
    if not all(given.values()):
        return []
    where = " AND ".join(f'"{name}" IN ({slots(values)})' for name, values in given.items())
    if lock and connections[DEFAULT_DB_ALIAS].features.has_select_for_no_key_update:
        where += " FOR NO KEY UPDATE"
    return select_where(model, where, [value for values in given.values() for value in values])


def select_one(model: type[Row], *, lock: bool = False, **columns: str | int) -> Row | None:
    return next(iter(select(model, lock=lock, **columns)), None)


def select_where(model: type[Row], where: str, parameters: Sequence[str | int]) -> list[Row]:
    """`where` is the SQL that follows WHERE. Every value belongs in `parameters`."""
    database, fields = connections[DEFAULT_DB_ALIAS], model._meta.concrete_fields
    with database.cursor() as cursor:
        cursor.execute(_select_statement(model) + where, parameters)
        rows = cursor.fetchall()
    names = [field.attname for field in fields]
    values = ([_from_db(f, v, database) for f, v in zip(fields, row, strict=True)] for row in rows)
    return [model.from_db(DEFAULT_DB_ALIAS, names, row) for row in values]


def insert(rows: Sequence[Model], *, replacing: tuple[str, ...] = ()) -> None:
    """Like `bulk_create`, but it reads no id back. `replacing` names a unique set of fields."""
    if not rows:
        return
    database = connections[DEFAULT_DB_ALIAS]
    start, end, fields = _insert_statement(type(rows[0]), replacing)
    values = [[_to_db(f, getattr(row, f.attname), database) for f in fields] for row in rows]
    one_row, at_once = f"({slots(fields)})", MOST_PARAMETERS // len(fields)
    with database.cursor() as cursor:
        if len(values) > 1 and database.vendor == "postgresql":
            cursor.executemany(start + one_row + end, values)
        else:
            # With `executemany`, psycopg opens a pipeline, which costs a round trip. SQLite gives
            # up the GIL for each row, so that one busy thread keeps the lock held for seconds.
            for first in range(0, len(values), at_once):
                some = values[first : first + at_once]
                cursor.execute(start + ", ".join([one_row] * len(some)) + end, [*chain(*some)])
    for row in rows:
        row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS


def slots(values: Collection[object]) -> str:
    """Returns the placeholders for a list of values."""
    return ", ".join(["%s"] * len(values))


def _from_db(field: Any, value: object, database: object) -> object:
    if isinstance(value, datetime) and value.tzinfo is None:  # SQLite stores UTC with no zone
        return value.replace(tzinfo=UTC)
    return field.from_db_value(value, None, database) if hasattr(field, "from_db_value") else value


def _to_db(field: Any, value: object, database: object) -> Any:
    if value is None or (isinstance(value, str | int) and not hasattr(field, "from_db_value")):
        return value
    return field.get_db_prep_save(value, database)


@cache
def _select_statement(model: Any) -> str:
    columns = ", ".join(f'"{field.column}"' for field in model._meta.concrete_fields)
    return f'SELECT {columns} FROM "{model._meta.db_table}" WHERE '  # noqa: S608


@cache
def _insert_statement(model: Any, unique: tuple[str, ...]) -> tuple[str, str, list[Any]]:
    """Returns the SQL before and after the rows of values, and the fields that each row holds."""
    table, end = model._meta, ""
    fields = [field for field in table.concrete_fields if not field.auto_created]
    columns = [f'"{field.column}"' for field in fields]
    if keys := [f'"{table.get_field(name).column}"' for name in unique]:
        changes = ", ".join(f"{c} = excluded.{c}" for c in columns if c not in keys)
        end = f" ON CONFLICT ({', '.join(keys)}) DO UPDATE SET {changes}"
    return f'INSERT INTO "{table.db_table}" ({", ".join(columns)}) VALUES ', end, fields  # noqa: S608
