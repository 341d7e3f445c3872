"""The journal: a file beside the database that lists protective decisions, with no content.

Each backup is marked in it too, so that a restore can check that it has the right journal, and an
erasure's receipt can say when the last backup expires.
"""

import os
import re
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path

from django.conf import settings
from pydantic import TypeAdapter, ValidationError

from learnmem import disk
from learnmem.errors import Invalid
from learnmem.schemas import JsonObject, Shape


class JournalLine(Shape):
    id: str
    created_at: datetime
    workspace_id: str
    project_id: str | None
    action: str
    targets: list[str]
    effect: JsonObject | None = None
    """Ids, numbers and sealed secrets."""


class BackupMark(Shape):
    backup: str
    created_at: datetime
    expires_at: datetime
    path: str
    """Empty for a downloaded backup."""
    is_automatic: bool
    header: str = ""
    """The hash of an encrypted backup's first bytes, which identifies its file."""
    is_finished: bool


def journal_path() -> Path:
    return Path(settings.JOURNAL)


def append(*lines: JournalLine | BackupMark) -> None:
    # On Windows, two writers that append at once can overwrite each other.
    with disk.locked(settings.DATA_DIR / "journal.lock"), journal_path().open("ab") as file:
        for line in lines:
            # The leading newline ends any line that a crash cut short.
            file.write(f"\n{line.model_dump_json()}\n".encode())
        file.flush()
        os.fsync(file.fileno())


def read_journal(path: Path) -> Iterator[JournalLine | BackupMark]:
    adapter: TypeAdapter[JournalLine | BackupMark] = TypeAdapter(JournalLine | BackupMark)
    for number, line in enumerate(path.read_bytes().splitlines(), 1):
        try:
            yield adapter.validate_json(line)
        except ValidationError as error:
            # A line cut short was never acknowledged, since its transaction did not commit.
            is_torn = line[:2] in (b"", b"{", b'{"') and not line.endswith(b"}")
            if not is_torn:
                raise Invalid(f"Line {number} is not a journal entry.", str(path)) from error


def backup_marks() -> list[BackupMark]:
    """Returns the latest mark of each backup, oldest first."""
    content = journal_path().read_bytes() if journal_path().exists() else b""
    lines = re.findall(rb'\n(\{"backup":.*"is_finished":\w+\})', content)
    return list({mark.backup: mark for mark in map(BackupMark.model_validate_json, lines)}.values())


def times_of_backups() -> list[datetime]:
    return [m.created_at for m in backup_marks() if m.is_finished and not m.is_automatic]
