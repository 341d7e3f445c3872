"""Loading a backup's tables and files."""

import json
from collections.abc import Collection
from itertools import islice
from typing import Any
from zipfile import ZipFile

from django.core.management.color import no_style
from django.db import DEFAULT_DB_ALIAS, connections, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.models import Model

from learnmem.backups.manifest import (
    Manifest,
    Migration,
    Table,
    file_member,
    models_at,
    table_member,
)
from learnmem.databases.plain_sql import slots
from learnmem.databases.statistics import keep_text_out_of_statistics
from learnmem.errors import Invalid
from learnmem.files import store

ROWS_AT_ONCE = 2000


def load_tables(archive: ZipFile, manifest: Manifest) -> None:
    """Loads the tables into an empty database, then migrates it to this release."""
    connection = connections[DEFAULT_DB_ALIAS]
    known = MigrationExecutor(connection).loader.graph.nodes
    if not known.keys() >= set(manifest.migrations):
        raise Invalid("This backup was made by a newer release. Upgrade, and then restore it.")
    _apply(manifest.migrations)
    models = [m for m in models_at(manifest.migrations) if m._meta.label_lower in manifest.tables]
    with transaction.atomic():
        if connection.vendor == "postgresql":  # adding a foreign key leaves it immediate
            connection.cursor().execute("SET CONSTRAINTS ALL DEFERRED")
        for model in models:
            _load_table(archive, model, manifest.tables[model._meta.label_lower])
        connection.check_constraints()
        for statement in connection.ops.sequence_reset_sql(no_style(), models):
            connection.cursor().execute(statement)
    _apply(known)
    if connection.vendor == "postgresql":  # or the first queries would be planned for empty tables
        keep_text_out_of_statistics()
        connection.cursor().execute("ANALYZE")


def _apply(migrations: Collection[Migration]) -> None:
    executor = MigrationExecutor(connections[DEFAULT_DB_ALIAS])
    plan = executor.migration_plan(executor.loader.graph.leaf_nodes())
    executor.migrate([], [step for step in plan if (step[0].app_label, step[0].name) in migrations])


def _load_table(archive: ZipFile, model: type[Model], table: Table) -> None:
    connection, label = connections[DEFAULT_DB_ALIAS], model._meta.label_lower
    fields: list[Any] = [model._meta.get_field(column) for column in table.columns]
    names = ", ".join(f'"{field.column}"' for field in fields)
    statement = f'INSERT INTO "{model._meta.db_table}" ({names}) VALUES ({slots(fields)})'  # noqa: S608

    def values(line: bytes) -> list[Any]:
        return [
            None if value is None else field.get_db_prep_save(field.to_python(value), connection)
            for field, value in zip(fields, json.loads(line), strict=True)
        ]

    with archive.open(table_member(label)) as lines, connection.cursor() as cursor:
        while batch := list(islice(lines, ROWS_AT_ONCE)):
            cursor.executemany(statement, list(map(values, batch)))
    if model._base_manager.count() != table.rows:
        raise Invalid(f"The backup's table {label} is not whole.")


def load_files(archive: ZipFile, manifest: Manifest) -> None:
    """Restores only the files in use, so that one forgotten since is never written."""
    for blob_id in sorted(store.in_use() & set(manifest.files)):
        store.put_back(blob_id, archive.read(file_member(blob_id)))
