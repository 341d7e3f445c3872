"""Backups for an admin who has only a browser."""

import tempfile
from datetime import datetime, timedelta
from typing import IO

from django.conf import settings
from django.utils.translation import gettext as _

from learnmem import clock
from learnmem.admission import make_room
from learnmem.audit.journal import journal_path, times_of_backups
from learnmem.audit.services import Action, record_act
from learnmem.backups.encryption import check_passphrase
from learnmem.backups.schemas import BackupStatus, NewBackup
from learnmem.backups.services.backup import KEEP_DAYS, write_backup
from learnmem.errors import Forbidden
from learnmem.workspaces.models import Workspace
from learnmem.workspaces.principal import Principal

BACKUP_EVERY = timedelta(days=7)


def backup_status(actor: Principal) -> BackupStatus:
    actor.require_admin()
    last = max(times_of_backups(), default=None)
    real = Workspace.objects.filter(is_sample=False).values_list("id", flat=True)
    return BackupStatus(
        last_made_at=last,
        is_due=last is None or last < clock.now() - BACKUP_EVERY,
        can_download=list(real[:2]) == [actor.workspace_id],
    )


def download_backup(actor: Principal, new: NewBackup) -> tuple[str, IO[bytes]]:
    """Returns the backup's name, and a temporary file that is deleted when it is closed."""
    _require_whole_server(actor)
    if new.passphrase:
        check_passphrase(new.passphrase)
    make_room()
    file = tempfile.TemporaryFile(dir=settings.DATA_DIR)  # noqa: SIM115 (the reply closes it)
    manifest = write_backup(file, new.passphrase, path="", keep_days=KEEP_DAYS)
    record_act(actor, Action.DOWNLOADED_BACKUP, targets=[manifest.id])
    file.seek(0)
    return backup_name(manifest.created_at, new.passphrase), file


def download_journal(actor: Principal) -> bytes:
    _require_whole_server(actor)
    lines = journal_path().read_bytes().splitlines(keepends=True) if journal_path().exists() else []
    private = f'"action":"{Action.CONFIDED}"'.encode()
    return b"".join(line for line in lines if private not in line)


def backup_name(moment: datetime, passphrase: str) -> str:
    return f"learnmem-backup-{moment:%Y%m%d-%H%M%S}.zip{'.age' if passphrase else ''}"


def _require_whole_server(actor: Principal) -> None:
    if not backup_status(actor).can_download:
        cause = _("A backup would hold other workspaces too. Ask whoever runs this server for one.")
        raise Forbidden(cause)
