"""Django's `migrate`, with the guards that every other command has."""

from typing import Any

from django.core.management.commands import migrate

from learnmem.operations.services import upgrades


class Command(migrate.Command):
    def handle(self, *args: Any, **options: Any) -> None:
        if options["plan"] or options["check_unapplied"]:
            super().handle(*args, **options)
            return
        with upgrades.upgrading():
            super().handle(*args, **options)
