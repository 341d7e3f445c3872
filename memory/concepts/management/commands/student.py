"""Lists `learnmem student` among the commands. `learnmem.cli` runs it without this, for speed."""

from argparse import Namespace
from typing import Any

from django.core.management import BaseCommand, CommandParser

from memory.concepts.student import commands


class Command(BaseCommand):
    help = "Keep track of the concepts that you are learning, with student.py's commands."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        commands.add_arguments(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        commands.run(Namespace(**options))
