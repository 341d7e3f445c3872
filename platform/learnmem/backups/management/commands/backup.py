"""`learnmem backup`."""

import json
import os
import sys
from datetime import timedelta
from getpass import getpass
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import DatabaseError

from learnmem import clock, environment
from learnmem.audit.journal import journal_path
from learnmem.backups.encryption import check_passphrase
from learnmem.backups.services.backup import KEEP_DAYS, back_up
from learnmem.backups.services.downloads import backup_name
from learnmem.backups.services.expiry import delete_expired
from learnmem.errors import Refusal
from learnmem.files import store
from learnmem.operations.services import upgrades


class Command(BaseCommand):
    help = "Write the database, the uploaded files and the key to one zip. The server can go on."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "to", nargs="?", default=".", help="a new file, or a folder; default: here"
        )
        parser.add_argument(
            "--keep-days",
            type=int,
            default=KEEP_DAYS,
            help=f"after these it is deleted, unless it is the newest; default: {KEEP_DAYS}",
        )
        parser.add_argument(
            "--encrypt",
            action="store_true",
            help="ask for a passphrase; LEARNMEM_BACKUP_PASSPHRASE gives one without asking",
        )
        parser.add_argument("--json", action="store_true")

    def handle(self, *args: Any, **options: Any) -> None:
        path, days = Path(options["to"]).resolve(), options["keep_days"]
        passphrase = _passphrase(asked_for=options["encrypt"])
        if path.is_dir():
            path /= backup_name(clock.now(), passphrase)
        elif options["to"].endswith(("/", os.sep)):
            raise CommandError(f"There is no folder {path}.")
        _check(path, days)
        try:
            if passphrase:
                check_passphrase(passphrase)
            manifest = back_up(path, days, passphrase=passphrase)
        except Refusal as refusal:
            raise CommandError(str(refusal)) from refusal
        except OSError as error:
            raise CommandError(
                f"Cannot write {error.filename or path}: {error.strerror}."
            ) from error
        except DatabaseError as error:
            raise CommandError(
                f"Cannot read the database: {error}. Try `learnmem doctor`."
            ) from error
        if manifest.tables.get("blobs.blob") and (missing := store.missing()):
            raise CommandError(
                f"{path} was written, but {len(missing)} uploaded files are missing. "
                "Try `learnmem doctor`."
            )
        delete_expired()
        expires_at = manifest.created_at + timedelta(days=days)
        if options["json"]:
            result = {"path": path, "journal": journal_path(), "expires_at": expires_at.isoformat()}
            self.stdout.write(json.dumps(result, default=str))
            return
        self.stdout.write(
            f"Backed up to {path}\n{manifest.contents}\n"
            f"It holds every learner's records, {'' if passphrase else 'un'}encrypted. It will be "
            f"deleted on {expires_at:%Y-%m-%d}, or later if it is still the newest.\n"
            f"To restore it you will also need the newest {journal_path()}"
        )


def _passphrase(*, asked_for: bool) -> str:
    passphrase = environment.variable("BACKUP_PASSPHRASE")
    if asked_for and not passphrase:
        if not sys.stdin.isatty():
            raise CommandError("There is no terminal to ask at. Set LEARNMEM_BACKUP_PASSPHRASE.")
        passphrase = getpass("Passphrase: ")
        if not passphrase or getpass("Again: ") != passphrase:
            raise CommandError("Give the same passphrase twice.")
    return passphrase


def _check(path: Path, days: int) -> None:
    if not 1 <= days <= 36500:
        raise CommandError("--keep-days must be from 1 to 36500.")
    if path.exists():
        raise CommandError(f"{path} already exists. Name a new file, or a folder.")
    if path.is_relative_to(settings.DATA_DIR):
        raise CommandError("A backup inside the data folder would be lost with it. Name another.")
    upgrades.announce_use()
    found = upgrades.migrations()
    if found.unknown:
        raise CommandError(upgrades.NEWER)
    if not found.applied:
        raise CommandError(
            "The database is empty. Check LEARNMEM_DATA_DIR and LEARNMEM_DATABASE_URL."
        )
