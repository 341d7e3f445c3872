"""`learnmem mcp`."""

import asyncio
from contextlib import nullcontext, suppress
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser

from learnmem import environment
from learnmem.errors import Refusal
from learnmem.mcp import stdio
from learnmem.operations.services import upgrades
from learnmem.tokens.services import authenticate
from worker.embedded import embedded_worker


class Command(BaseCommand):
    help = "Serve the MCP tools over standard input and output."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--token", help="default: LEARNMEM_TOKEN, which `ps` does not show")
        parser.add_argument("--url", help="a server to use in place of this machine's data folder")

    def handle(self, *args: Any, **options: Any) -> None:
        token = (options["token"] or environment.variable("TOKEN")).strip()
        if not token:
            raise CommandError("Set LEARNMEM_TOKEN. The Connected apps page makes a token.")
        if url := options["url"] or environment.variable("URL"):
            server, has_worker = stdio.relay(url, token), False
        else:
            upgrades.migrate()
            try:
                authenticate(token)
            except Refusal as refusal:
                raise CommandError(f"{refusal} The data is in {settings.DATA_DIR}.") from refusal
            server, has_worker = stdio.local(token), not settings.BROKER_URL
        with embedded_worker() if has_worker else nullcontext(), suppress(KeyboardInterrupt):
            asyncio.run(stdio.serve(server))
