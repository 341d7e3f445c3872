"""`learnmem replay_journal`."""

from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from learnmem.audit.journal import journal_path, read_journal
from learnmem.errors import Invalid
from learnmem.jobs.services.queue import without_waking
from learnmem.jobs.services.runner import run_due_jobs
from learnmem.operations.services import upgrades
from memory.intake.services.writer import VERIFY
from memory.restore.services.replay import replay


class Command(BaseCommand):
    help = "Redo deletions and revocations, on a database that was put back without `restore`."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("journal", nargs="?", type=Path, help="default: the data folder's")

    def handle(self, *args: Any, **options: Any) -> None:
        path = Path(options["journal"] or journal_path())
        upgrades.migrate()
        try:
            journal = list(read_journal(path))
            with without_waking():
                count = replay(journal)
                run_due_jobs(kind=VERIFY)
        except (OSError, Invalid) as error:
            raise CommandError(f"Cannot read the journal: {error}") from error
        self.stdout.write(f"Deletions and revocations redone: {count}")
