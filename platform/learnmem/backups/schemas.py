"""What the backup routes take and return."""

from datetime import datetime

from pydantic import Field

from learnmem.schemas import Input, Shape


class NewBackup(Input):
    passphrase: str = Field("", max_length=1000)
    """With one, the zip is encrypted in the age format. Nothing opens it without."""


class BackupStatus(Shape):
    last_made_at: datetime | None
    is_due: bool
    """None was made in the last 7 days."""
    can_download: bool
    """A backup holds the whole server, so only the admins of its one real workspace can."""
