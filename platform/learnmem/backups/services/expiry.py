"""Backups hold what was later forgotten, so each expires, though never the newest."""

import logging
import shutil
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from django.conf import settings
from django.db import connection

from learnmem import clock
from learnmem.audit.journal import BackupMark, backup_marks
from learnmem.backups.encryption import header_of
from learnmem.backups.manifest import manifest_of
from learnmem.backups.services.backup import unfinished
from learnmem.environment import MOVED_FILE, SQLITE_FILE
from learnmem.errors import Invalid

log = logging.getLogger(__name__)


def automatic_copies() -> Path:
    """The folder for whatever copy of the database nobody asked for."""
    return Path(settings.DATA_DIR) / "automatic-copies"


def purge_automatic_copies() -> None:
    with suppress(FileNotFoundError):
        shutil.rmtree(automatic_copies())


def purge_old_database() -> None:
    """What a move to PostgreSQL left behind."""
    if (settings.DATA_DIR / MOVED_FILE).exists() and connection.vendor != "sqlite":
        for path in settings.DATA_DIR.glob(f"{SQLITE_FILE}*"):
            path.unlink(missing_ok=True)


def last_expiry() -> datetime | None:
    """When the last of the backups made so far expires, unless that has passed."""
    ends = [mark.expires_at for mark in backup_marks() if mark.path and not mark.is_automatic]
    return max((end for end in ends if end > clock.now()), default=None)


def newest_kept() -> BackupMark | None:
    """The newest of those that are still where they were made."""
    made = (mark for mark in reversed(backup_marks()) if mark.path and not mark.is_automatic)
    return next((mark for mark in made if mark.is_finished and _is_in_place(mark)), None)


def delete_expired() -> None:
    kept = newest_kept()
    for mark in backup_marks():
        if mark.expires_at > clock.now() or mark == kept or not mark.path:
            continue
        try:
            if not mark.is_finished:
                unfinished(Path(mark.path)).unlink(missing_ok=True)
            elif _is_in_place(mark):
                Path(mark.path).unlink()
        except OSError:
            log.warning("The expired backup %s cannot be deleted", mark.path)


def _is_in_place(mark: BackupMark) -> bool:
    try:
        if not mark.header:
            return manifest_of(Path(mark.path)).id == mark.backup
        with Path(mark.path).open("rb") as file:
            return header_of(file) == mark.header
    except (OSError, Invalid):
        return False
