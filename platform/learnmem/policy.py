"""How each table is erased, exported and backed up. Every model declares it."""

from dataclasses import dataclass
from enum import Enum

from django.db.models import Q


class Erased(Enum):
    WITH_PROJECT = "Its rows go with their Project."
    WITH_PERSON = "Its rows go with their person."
    WITH_WORKSPACE = "Its rows go with their workspace."
    WHEN_UNUSED = "Its rows go, with their files, once no other row uses them."
    NEVER = "It holds only random ids, counts and times, and must outlive what it is about."


class Exported(Enum):
    WHOLE = "Every row of a Project is in its export."
    REBUILT = "It is made again from what is exported."
    NO = "It belongs to this server or its accounts, and not to a Project's memory."


@dataclass(frozen=True)
class Policy:
    erased: Erased
    exported: Exported
    is_backed_up: bool = True
    left_out_of_backups: tuple[str, ...] = ()
    """Fields that a backup omits. Each must allow null."""
    left_out_of_downloads: Q | None = None
    """Rows that an admin may not read, and that a downloaded backup therefore omits."""
