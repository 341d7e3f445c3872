"""`learnmem restore`."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import DatabaseError

from learnmem import environment
from learnmem.backups.replacing import old_database
from learnmem.errors import Refusal
from memory.restoring import Restored, restore


class Command(BaseCommand):
    help = "Restore a backup, and redo the deletions and revocations that came after it."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("backup", type=Path)
        parser.add_argument("--journal", type=Path, help="the newest, if it is not in its place")
        parser.add_argument(
            "--without-journal",
            action="store_true",
            help="go on, though what was deleted or revoked since the backup will come back",
        )
        parser.add_argument(
            "--replace", action="store_true", help="go on, though the database is not empty"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            restored = restore(
                options["backup"],
                options["journal"],
                without_journal=options["without_journal"],
                replace=options["replace"],
            )
        except Refusal as refusal:
            raise CommandError(str(refusal)) from refusal
        except (DatabaseError, OSError) as error:
            raise CommandError(f"Cannot restore: {error}") from error
        self.stdout.write("\n".join(_report(restored)))


def _report(restored: Restored) -> Iterator[str]:
    yield f"Restored the backup of {restored.manifest.created_at:%Y-%m-%d %H:%M} UTC."
    yield restored.manifest.contents
    yield f"Deletions and revocations redone from the journal: {restored.redone}"
    yield "Everyone must sign in again, with the password that they had then."
    if restored.missing_files:
        yield f"Uploaded files that are neither in the backup nor here: {restored.missing_files}"
    if environment.variable("SECRET_KEY") not in ("", restored.manifest.secret_key):
        yield "LEARNMEM_SECRET_KEY is not the backup's. Unset it, or print children's cards anew."
    if old := old_database():
        yield f"Forgetting does not reach the old database. Once all is well, delete {old}*"
