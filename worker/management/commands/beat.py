"""`learnmem beat`: the schedule alone, for workers that were started with --no-beat."""

from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError

from worker.app import app


class Command(BaseCommand):
    help = "Send the scheduled tasks to the broker in LEARNMEM_BROKER_URL."
    requires_system_checks = ()

    def handle(self, *args: Any, **options: Any) -> None:
        if not settings.BROKER_URL:
            raise CommandError(
                "LEARNMEM_BROKER_URL is not set. Without a broker, `learnmem serve` has a schedule."
            )
        app.start(["beat"])
