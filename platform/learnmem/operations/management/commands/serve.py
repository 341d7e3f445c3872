"""`learnmem serve`: migrate, add the samples and print the links, all once, and then serve."""

import os
import socket
import sys
from collections.abc import Iterator
from typing import Any

import psutil
from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import connection
from django.urls import reverse

from learnmem import embeddings, server
from learnmem.accounts.services import sign_in
from learnmem.operations.services import upgrades
from teaching import demo

EVERY_ADDRESS = ("0.0.0.0", "::")  # noqa: S104


class Command(BaseCommand):
    help = "Serve the pages, REST and MCP."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--host",
            default="127.0.0.1",
            help="default: this machine only; 0.0.0.0 for your network",
        )
        parser.add_argument("--port", type=int, default=8000, help="default: 8000")
        parser.add_argument("--demo", action="store_true", help="add a sample family and class")
        parser.add_argument(
            "--workers", type=int, default=1, help="processes; more than 1 needs PostgreSQL"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        _check_workers(options["workers"])
        listener = _listen(options["host"], options["port"])
        self.stdout.write("Starting. The first start takes a little longer.")
        upgrades.migrate()
        names = _names_of(options["host"])
        settings.ALLOWED_HOSTS += names
        # Child processes read their settings afresh.
        os.environ["LEARNMEM_ALLOWED_HOSTS"] = ",".join(settings.ALLOWED_HOSTS)
        base = settings.PUBLIC_URL or f"http://{names[0]}:{listener.getsockname()[1]}"
        lines = [f"Learning Memory is at {base}", f"Its data is in {settings.DATA_DIR}"]
        lines += _warning_lines(options["workers"])
        lines += _demo_lines() if options["demo"] else []
        lines += _link_lines(base)
        connection.close()

        def announce() -> None:
            self.stdout.write("\n" + "\n".join(lines) + "\n\nPress Ctrl+C to stop.")
            self.stdout.flush()

        server.run(listener, options["workers"], announce)


def _check_workers(workers: int) -> None:
    if workers < 1:
        raise CommandError("--workers must be 1 or more.")
    if workers > 1 and connection.vendor == "sqlite":
        raise CommandError(
            "More than one process needs PostgreSQL, since SQLite has one writer at a time. "
            "Leave out --workers, or set LEARNMEM_DATABASE_URL."
        )


def _warning_lines(workers: int) -> Iterator[str]:
    if workers > 1 and not settings.BROKER_URL.startswith(("redis://", "rediss://")):
        yield (
            f"Each process counts wrong passwords by itself, which allows {workers} times as many "
            "guesses. Set LEARNMEM_BROKER_URL to a Redis to share the count."
        )
    if settings.EMBEDDINGS and not embeddings.has_runtime():
        yield (
            "onnxruntime is not installed, so search goes by words, and the safety screen misses "
            "more. Run `learnmem doctor`."
        )


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    # Naming the protocol is what makes asyncio set TCP_NODELAY on each connection.
    listener = socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    if sys.platform == "win32":  # there, SO_REUSEADDR would let two servers share the port
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_EXCLUSIVEADDRUSE, 1)
    else:
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        listener.bind((host, port))
    except (OSError, OverflowError) as error:
        raise CommandError(
            f"Cannot listen on {host} port {port}: {error}. Choose another --host or --port."
        ) from error
    return listener


def _names_of(host: str) -> list[str]:
    """Returns the names by which other devices may reach this machine, the likeliest first."""
    if host not in EVERY_ADDRESS:
        return [f"[{host}]" if ":" in host else host]
    addresses = [
        each.address
        for interface in psutil.net_if_addrs().values()
        for each in interface
        if each.family == socket.AF_INET
    ]
    # Home networks are mostly 192.168 or 10, and 172 is mostly a bridge for containers.
    likeliest = ("192.168.", "10.", "172.", "")
    addresses = [a for a in addresses if not a.startswith(("127.", "169.254."))]
    addresses.sort(key=lambda address: [*map(address.startswith, likeliest)].index(True))
    name = socket.gethostname()
    return [*addresses, name, f"{name.partition('.')[0]}.local"]


def _demo_lines() -> list[str]:
    sign_ins = [f"  {s.username:<16} {s.password}   {s.about}" for s in demo.ensure_samples()]
    return ["", "Sample sign-ins (username, password):", *sign_ins]


def _link_lines(base: str) -> list[str]:
    lines = []
    for person in [None] if sign_in.needs_first_owner() else sign_in.admins_without_password():
        purpose = f"choose a password for {person.username}" if person else "set up your workspace"
        path = reverse("one_time_link", args=[sign_in.issue_link(person)])
        lines += ["", f"Open this link to {purpose}. It works once:", f"  {base}{path}"]
    return lines
