"""Restoring a backup, without undoing what has been deleted, hidden or revoked since."""

import zlib
from dataclasses import dataclass
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from django.conf import settings
from django.db import DatabaseError
from django.db.models import QuerySet

from learnmem import disk
from learnmem.audit import journal
from learnmem.audit.models import Act
from learnmem.audit.services import Action, journaled_acts
from learnmem.backups.encryption import decrypt
from learnmem.backups.manifest import Manifest, manifest_of
from learnmem.backups.services import contents
from learnmem.backups.services.database_swap import holds_data, old_database, replacing, using_key
from learnmem.environment import KEY_FILE, MOVED_FILE
from learnmem.errors import Conflict, Invalid
from learnmem.files import store
from learnmem.jobs.services.queue import enqueue, without_waking
from learnmem.jobs.services.runner import run_due_jobs
from learnmem.operations.services.upgrades import take_sole_use
from learnmem.workspaces.models import Workspace
from memory.index.services import vectors
from memory.intake.services.writer import VERIFY
from memory.restore.services.replay import replay

JOURNAL_HAS_RETENTION = ("audit", "0002_effect")
Lines = list[journal.JournalLine | journal.BackupMark]


@dataclass(frozen=True)
class Restored:
    manifest: Manifest
    redone: int
    """How many lines of the journal were applied again."""
    missing_files: int
    retention_turned_off: int
    """The number of workspaces whose retention period was turned off."""
    cards_to_reprint: bool


def restore(
    path: Path,
    other_journal: Path | None,
    *,
    without_journal: bool,
    replace: bool,
    passphrase: str = "",
) -> Restored:
    decrypted = decrypt(path, passphrase) if passphrase else None
    manifest = manifest_of(path, decrypted)
    own = _read(journal.journal_path()) if journal.journal_path().exists() else []
    found = [*(_read(other_journal) if other_journal else []), *_from_the_old_database()]
    known = {line.model_dump_json() for line in own}
    distinct = {line.model_dump_json(): line for line in found}
    added = [line for text, line in distinct.items() if text not in known]
    lines = sorted([*own, *added], key=lambda line: line.created_at)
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
    journal.append(*added)
    try:
        with (
            without_waking(),
            using_key(manifest.secret_key),
            ZipFile(decrypted or path) as archive,
            replacing(),
        ):
            contents.load_tables(archive, manifest)
            vectors.reset_progress()
            is_in_doubt = without_journal or JOURNAL_HAS_RETENTION not in manifest.migrations
            turned_off = _turn_off_retention() if is_in_doubt else Workspace.objects.none()
            redone = replay(lines)
            contents.load_files(archive, manifest)
            enqueue(VERIFY, None)
    except (BadZipFile, zlib.error) as error:
        raise Invalid(f"{path} is damaged: {error}. Nothing was changed.") from error
    disk.write_atomically(settings.DATA_DIR / KEY_FILE, manifest.secret_key)
    if old_database():
        (settings.DATA_DIR / MOVED_FILE).touch()
    store.delete_strays()
    with without_waking():
        run_due_jobs(kind=VERIFY)
    return Restored(
        manifest, redone, len(store.missing()), turned_off.count(), _cards_differ(manifest)
    )


def _turn_off_retention() -> QuerySet[Workspace]:
    """Turns retention off, since an admin may have done so after the backup, and it deletes."""
    ids = list(Workspace.objects.exclude(retention_days=None).values_list("id", flat=True))
    Workspace.objects.update(retention_days=None)
    return Workspace.objects.filter(id__in=ids, retention_days=None)


def _cards_differ(manifest: Manifest) -> bool:
    """Whether a card or a code was replaced since, by a line that does not say with what."""
    replaced = Act.objects.filter(action__in=(Action.RESET_CARD, Action.RENEWED_CODE))
    return replaced.filter(created_at__gt=manifest.created_at, effect__isnull=True).exists()


def _read(path: Path) -> Lines:
    try:
        return list(journal.read_journal(path))
    except OSError as error:
        raise Invalid(f"Cannot read the journal {path}: {error.strerror}.") from error


def _from_the_old_database() -> list[journal.JournalLine]:
    """Returns the journal's lines as the old database has them, in case the file is stale."""
    try:
        return journaled_acts()
    except DatabaseError:
        return []


def _require_mark(manifest: Manifest, lines: Lines) -> None:
    if not any(isinstance(n, journal.BackupMark) and n.backup == manifest.id for n in lines):
        raise Invalid(
            "The journal of deletions and revocations is missing, or is older than this backup, or "
            "is another server's. Name the newest journal.jsonl with --journal FILE. If it is "
            "lost, add --without-journal: whatever was deleted, hidden or revoked since "
            f"{manifest.created_at:%Y-%m-%d %H:%M} UTC will then come back."
        )
