"""`learnmem worker`: a Celery worker on the broker, with the schedule."""

import sys
from typing import Any

from celery.signals import worker_ready
from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser

from learnmem.operations.services import upgrades
from worker.app import app
from worker.schedule import start_schedule


class Command(BaseCommand):
    help = "Run background jobs from the broker in LEARNMEM_BROKER_URL."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--concurrency", type=int, default=2, help="processes; default: 2")
        parser.add_argument(
            "--no-beat", action="store_true", help="leave the schedule to another process"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        if not settings.BROKER_URL:
            raise CommandError(
                "LEARNMEM_BROKER_URL is not set. Without a broker, `learnmem serve` runs the jobs."
            )
        upgrades.migrate()
        if not options["no_beat"]:  # once its children have been forked
            worker_ready.connect(lambda **signal: start_schedule(), weak=False)
        app.worker_main(
            [
                "worker",
                f"--concurrency={options['concurrency']}",
                f"--pool={'threads' if sys.platform == 'win32' else 'prefork'}",  # no fork there
                "--without-gossip",
                "--without-heartbeat",
                "--without-mingle",
            ]
        )
