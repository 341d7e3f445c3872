"""Restoring a backup, without what has been deleted or revoked since it was made."""

import zlib
from dataclasses import dataclass
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from django.conf import settings
from django.db import DatabaseError

from learnmem.audit import journal
from learnmem.audit.trail import journaled
from learnmem.backups import loading
from learnmem.backups.layout import Manifest, manifest_of
from learnmem.backups.replacing import holds_data, old_database, replacing
from learnmem.blobs import store
from learnmem.environment import MOVED_FILE
from learnmem.errors import Conflict, Invalid
from learnmem.jobs.queue import enqueue, without_waking
from learnmem.jobs.runner import run_due_jobs
from learnmem.schema import take_sole_use
from memory.erasure.replaying import replay
from memory.index import meanings
from memory.writing import VERIFY

Lines = list[journal.JournalLine | journal.BackupMark]


@dataclass(frozen=True)
class Restored:
    manifest: Manifest
    redone: int
    """Deletions and revocations."""
    missing_files: int


def restore(
    path: Path, other_journal: Path | None, *, without_journal: bool, replace: bool
) -> Restored:
    manifest = manifest_of(path)
    own = _read(journal.journal_path()) if journal.journal_path().exists() else []
    found = [*(_read(other_journal) if other_journal else []), *_from_the_old_database()]
    known = {line.model_dump_json() for line in own}
    brought = [
        n for text, n in {n.model_dump_json(): n for n in found}.items() if text not in known
    ]
    lines = sorted([*own, *brought], key=lambda line: line.created_at)
    if not without_journal:
        _require_mark(manifest, lines)
    if not take_sole_use():
        raise Conflict("A server or a worker is using this data folder. Stop them all first.")
    is_another_servers = old_database() and manifest.secret_key != settings.SECRET_KEY
    if not replace and (
        holds_data() or store.holds_others_than(manifest.files) or is_another_servers
    ):
        raise Conflict(
            "The database or the data folder holds data. To lose it, and put the backup in its "
            f"place, add --replace. The backup has: {manifest.contents}"
        )
    journal.append(*brought)
    try:
        with without_waking(), ZipFile(path) as archive, replacing():
            loading.load_tables(archive, manifest)
            meanings.start_over()
            redone = replay(lines)
            loading.load_files(archive, manifest)
            enqueue(VERIFY, None)
    except (BadZipFile, zlib.error) as error:
        raise Invalid(f"{path} is damaged: {error}. Nothing was changed.") from error
    loading.load_key(manifest)
    if old_database():
        (settings.DATA_DIR / MOVED_FILE).touch()
    store.delete_strays()
    with without_waking():
        run_due_jobs(kind=VERIFY)
    return Restored(manifest, redone, len(store.missing()))


def _read(path: Path) -> Lines:
    try:
        return list(journal.read_journal(path))
    except OSError as error:
        raise Invalid(f"Cannot read the journal {path}: {error.strerror}.") from error


def _from_the_old_database() -> list[journal.JournalLine]:
    """If it can still be read, it makes up for a journal that is out of date."""
    try:
        return journaled()
    except DatabaseError:
        return []


def _require_mark(manifest: Manifest, lines: Lines) -> None:
    if not any(isinstance(n, journal.BackupMark) and n.backup == manifest.id for n in lines):
        raise Invalid(
            "The journal of deletions and revocations is missing, or is older than this backup, or "
            "is another server's. Name the newest journal.jsonl with --journal FILE. If it is "
            "lost, add --without-journal: whatever was deleted or revoked since "
            f"{manifest.created_at:%Y-%m-%d %H:%M} UTC will then come back."
        )
