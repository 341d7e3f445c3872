"""`learnmem restore`."""

import sys
from collections.abc import Iterator
from getpass import getpass
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import DatabaseError

from learnmem import environment
from learnmem.backups.encryption import is_encrypted
from learnmem.backups.services.database_swap import old_database
from learnmem.errors import Refusal
from memory.restore.services.restore import Restored, restore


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
                passphrase=_passphrase_for(options["backup"]),
            )
        except Refusal as refusal:
            raise CommandError(str(refusal)) from refusal
        except (DatabaseError, OSError) as error:
            raise CommandError(f"Cannot restore: {error}") from error
        self.stdout.write("\n".join(_report(restored)))


def _passphrase_for(path: Path) -> str:
    if not (path.exists() and is_encrypted(path)):
        return ""
    passphrase = environment.variable("BACKUP_PASSPHRASE")
    if not (passphrase := passphrase or (getpass("Passphrase: ") if sys.stdin.isatty() else "")):
        raise CommandError(
            "It is encrypted. Type its passphrase, or set LEARNMEM_BACKUP_PASSPHRASE."
        )
    return passphrase


def _report(restored: Restored) -> Iterator[str]:
    yield f"Restored the backup of {restored.manifest.created_at:%Y-%m-%d %H:%M} UTC."
    yield restored.manifest.contents
    yield f"Deletions, revocations and other decisions redone from the journal: {restored.redone}"
    yield "Everyone must sign in again. People and cards that were added since are gone."
    yield "If the safeguarding contact was one of them, name another."
    if restored.cards_to_reprint:
        yield "Cards or codes that were replaced since have changed again. Print the cards anew."
    if restored.retention_turned_off:
        yield "The retention period is off, in case it was turned off since. Set it again."
    if restored.missing_files:
        yield f"Uploaded files that are neither in the backup nor here: {restored.missing_files}"
    if environment.variable("SECRET_KEY") not in ("", restored.manifest.secret_key):
        yield "LEARNMEM_SECRET_KEY is not the backup's. Unset it, or print children's cards anew."
    if old := old_database():
        yield f"The old database, {old}, will be deleted when anything is next forgotten."
