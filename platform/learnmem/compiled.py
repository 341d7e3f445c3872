"""Statements that are compiled once, for the few paths that every request or write takes.

Building a query costs the ORM several times what running it costs the database.
"""

from collections.abc import Callable, Collection, Sequence
from functools import lru_cache
from typing import Any, Generic, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections, transaction
from django.db.models import Field, Model, QuerySet

Row = TypeVar("Row", bound=Model)
LONGEST_LIST = 20
"""A longer list of values makes a statement that is not worth keeping."""


class prepared(Generic[Row]):
    """Decorates a function from strings, or collections of them, to a queryset of whole rows.

    The function runs once with stand-ins, so it must not look at its arguments' values.
    """

    def __init__(self, build: Callable[..., QuerySet[Row]]) -> None:
        self._build = build
        self._compiled = lru_cache(maxsize=64)(self._compile)

    def __call__(self, *arguments: str | Collection[str]) -> list[Row]:
        sizes = tuple(None if isinstance(each, str) else len(each) for each in arguments)
        if any(size is not None and not 0 < size <= LONGEST_LIST for size in sizes):
            return list(self._build(*arguments))
        values = [v for each in arguments for v in ([each] if isinstance(each, str) else each)]
        return self._compiled(sizes)(values)

    def first(self, *arguments: str | Collection[str]) -> Row | None:
        return next(iter(self(*arguments)), None)

    def _compile(self, sizes: tuple[int | None, ...]) -> Callable[[list[str]], list[Row]]:
        marks = [[f"\1{at}.{n}" for n in range(size or 1)] for at, size in enumerate(sizes)]
        places = {mark: place for place, mark in enumerate(m for each in marks for m in each)}
        rows = self._build(*(m if size else m[0] for m, size in zip(marks, sizes, strict=True)))
        compiler = rows.query.get_compiler(DEFAULT_DB_ALIAS)
        sql, parameters = compiler.as_sql()
        converters = compiler.get_converters([column[0] for column in compiler.select])
        names = [field.attname for field in rows.model._meta.concrete_fields]

        def run(values: list[str]) -> list[Row]:
            connection, found = connections[DEFAULT_DB_ALIAS], []
            with connection.cursor() as cursor:
                cursor.execute(sql, [values[places[p]] if p in places else p for p in parameters])
                fetched = cursor.fetchall()
            for row in map(list, fetched):
                for at, (functions, column) in converters.items():
                    for convert in functions:
                        row[at] = convert(row[at], column, connection)
                found.append(rows.model.from_db(DEFAULT_DB_ALIAS, names, row[: len(names)]))
                vars(found[-1]).update(
                    zip(rows.query.annotation_select, row[len(names) :], strict=True)
                )
            return found

        return run


def insert(rows: Sequence[Model], *, replacing: tuple[str, ...] = ()) -> None:
    """Like `bulk_create`, but it reads no id back. `replacing` names a unique set of fields."""
    if not rows:
        return
    connection = connections[DEFAULT_DB_ALIAS]
    sql, fields = _insertion(type(rows[0]), replacing)
    values = [
        [
            None
            if (value := vars(row)[f.attname]) is None
            else f.get_db_prep_save(value, connection)
            for f in fields
        ]
        for row in rows
    ]
    with transaction.mark_for_rollback_on_error(), connection.cursor() as cursor:
        cursor.executemany(sql, values)
    for row in rows:
        row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS


@lru_cache
def _insertion(model: Any, unique: tuple[str, ...]) -> tuple[str, list["Field[Any, Any]"]]:
    table = model._meta
    fields = [field for field in table.concrete_fields if field is not table.auto_field]
    columns = [f'"{field.column}"' for field in fields]
    slots = ", ".join(["%s"] * len(columns))
    sql = f'INSERT INTO "{table.db_table}" ({", ".join(columns)}) VALUES ({slots})'  # noqa: S608
    if keys := [f'"{table.get_field(name).column}"' for name in unique]:
        changes = ", ".join(f"{c} = excluded.{c}" for c in columns if c not in keys)
        sql += f" ON CONFLICT ({', '.join(keys)}) DO UPDATE SET {changes}"
    return sql, fields
