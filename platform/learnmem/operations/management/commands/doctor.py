"""`learnmem doctor`."""

import json
import sys
from dataclasses import asdict
from typing import Any

from django.core.management import BaseCommand, CommandParser

from learnmem.operations.services.doctor import Verdict, examine


class Command(BaseCommand):
    help = "Check the database, broker, workers, models and files, and say how to mend each."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--json", action="store_true")

    def handle(self, *args: Any, **options: Any) -> None:
        checks = dict(examine())
        if options["json"]:
            self.stdout.write(json.dumps({name: asdict(each) for name, each in checks.items()}))
        else:
            for name, each in checks.items():
                self.stdout.write(f"{each.verdict:<8} {name:<16} {each.found}")
                if each.mend:
                    self.stdout.write(f"{'':<25} {each.mend}")
        if any(each.verdict is Verdict.PROBLEM for each in checks.values()):
            sys.exit(1)
