"""What is in a backup: a zip of `manifest.json`, `tables/LABEL.jsonl` and `files/ID`.

A table has one JSON list to a row, in the columns that the manifest names. The tables are as the
manifest's migrations left them, so a later release loads them first and migrates afterwards.
"""

from collections.abc import Collection, Iterator
from datetime import datetime
from pathlib import Path
from typing import IO, Literal
from zipfile import BadZipFile, ZipFile

from django.db.migrations.loader import MigrationLoader
from django.db.models import Model
from pydantic import ValidationError

from learnmem.errors import Invalid
from learnmem.schemas import Shape

MANIFEST = "manifest.json"
_COUNTED = {
    "Workspaces": "workspaces.workspace",
    "Projects": "projects.project",
    "Records": "records.record",
}
Migration = tuple[str, str]


class Table(Shape):
    columns: list[str]
    rows: int


class Manifest(Shape):
    format: Literal["learnmem-backup-1"] = "learnmem-backup-1"
    id: str
    created_at: datetime
    secret_key: str
    """Children's sign-in cards are worked out from it."""
    migrations: list[Migration]
    tables: dict[str, Table]
    files: list[str]

    @property
    def contents(self) -> str:
        counts = {name: self.tables[t].rows for name, t in _COUNTED.items() if t in self.tables}
        counts["Files"] = len(self.files)
        return " ".join(f"{name}: {count:,}." for name, count in counts.items())


def table_member(label: str) -> str:
    return f"tables/{label}.jsonl"


def file_member(blob_id: str) -> str:
    return f"files/{blob_id}"


def models_at(migrations: Collection[Migration]) -> Iterator[type[Model]]:
    """Yields the models as they were once these migrations had run."""
    state = MigrationLoader(None).project_state(list(migrations))
    yield from state.apps.get_models(include_auto_created=True)


def manifest_of(path: Path, decrypted: IO[bytes] | None = None) -> Manifest:
    try:
        with ZipFile(decrypted or path) as archive:
            return Manifest.model_validate_json(archive.read(MANIFEST))
    except OSError as error:
        raise Invalid(f"Cannot read {path}: {error.strerror}.") from error
    except (BadZipFile, KeyError, ValidationError) as error:
        cause = "is not a whole backup, or was made by a newer release"
        raise Invalid(f"{path} {cause}.") from error
