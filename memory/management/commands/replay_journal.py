"""`learnmem replay_journal`."""

from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from learnmem import schema
from learnmem.audit.trail import journal_path, read_journal
from learnmem.errors import Invalid
from learnmem.jobs.queue import without_waking
from learnmem.jobs.runner import run_due_jobs
from memory.erasure.replaying import replay
from memory.writing import VERIFY


class Command(BaseCommand):
    help = "After restoring a backup, redo the deletions and revocations that came after it."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("journal", nargs="?", type=Path, help="default: the data folder's")

    def handle(self, *args: Any, **options: Any) -> None:
        path = Path(options["journal"] or journal_path())
        try:
            journal = list(read_journal(path))
        except (OSError, Invalid) as error:
            raise CommandError(f"Cannot read the journal: {error}") from error
        schema.migrate()
        with without_waking():
            count = replay(journal)
            run_due_jobs(kind=VERIFY)
        self.stdout.write(f"Redone: {count} of {len(journal)}")
