"""Backups hold what was later forgotten, so none is kept for ever."""

import logging
import shutil
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from django.conf import settings

from learnmem import clock
from learnmem.audit.journal import backup_marks
from learnmem.backups.layout import manifest_of
from learnmem.backups.making import unfinished
from learnmem.errors import Invalid

log = logging.getLogger(__name__)


def automatic_copies() -> Path:
    """The folder for whatever copy of the database nobody asked for."""
    return Path(settings.DATA_DIR) / "automatic-copies"


def purge_automatic_copies() -> None:
    with suppress(FileNotFoundError):
        shutil.rmtree(automatic_copies())


def last_expiry() -> datetime | None:
    """When the last of the backups made so far expires, unless that has passed."""
    ends = [mark.expires_at for mark in backup_marks() if not mark.is_automatic]
    return max((end for end in ends if end > clock.now()), default=None)


def delete_expired() -> None:
    """Only a file that is still where it was made, and is still that backup."""
    for mark in backup_marks():
        path = Path(mark.path)
        try:
            if mark.expires_at > clock.now():
                continue
            if not mark.is_finished:
                unfinished(path).unlink(missing_ok=True)
            elif path.exists() and manifest_of(path).id == mark.backup:
                path.unlink()
        except (OSError, Invalid):
            log.warning("The expired backup %s cannot be deleted", path)
