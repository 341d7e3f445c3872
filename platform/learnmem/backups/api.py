"""REST operations for backups."""

from django.http import FileResponse, HttpResponse

from learnmem.backups.schemas import BackupStatus, NewBackup
from learnmem.backups.services import downloads
from learnmem.web.files import download, streamed
from learnmem.web.rest.operations import ApiRequest, operation
from learnmem.web.rules import Who


@operation(Who.ADMIN)
def backup_status(request: ApiRequest) -> BackupStatus:
    """See when the last backup was made."""
    return downloads.backup_status(request.auth)


@operation(Who.ADMIN, file="application/octet-stream")
def download_backup(request: ApiRequest, body: NewBackup) -> FileResponse:
    """Make a backup, and download it. The server keeps no copy."""
    return streamed(*downloads.download_backup(request.auth, body))


@operation(Who.ADMIN, file="application/octet-stream")
def download_journal(request: ApiRequest) -> HttpResponse:
    """Download the journal, by which a restore keeps what was deleted or revoked since."""
    journal = downloads.download_journal(request.auth)
    return download(journal, "journal.jsonl", "application/octet-stream")
