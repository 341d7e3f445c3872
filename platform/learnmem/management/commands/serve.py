"""`learnmem serve`: migrate, start the embedded worker unless a broker is set, and serve."""

import socket
import sys
from contextlib import nullcontext, suppress
from threading import Thread
from typing import Any

import psutil
import uvicorn
from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import connection
from django.urls import reverse

from learnmem import schema
from learnmem.workspaces import signin
from memory.service import load_classifier
from teaching import demo
from worker.embedded import embedded_worker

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

    def handle(self, *args: Any, **options: Any) -> None:
        listener = _listen(options["host"], options["port"])
        self.stdout.write("Starting. The first start takes a little longer.")
        schema.migrate()
        names = _names_of(options["host"])
        settings.ALLOWED_HOSTS += names
        base = settings.PUBLIC_URL or f"http://{names[0]}:{listener.getsockname()[1]}"
        lines = [f"Learning Memory is at {base}", f"Its data is in {settings.DATA_DIR}"]
        lines += _demo_lines() if options["demo"] else []
        lines += _link_lines(base)
        connection.close()

        config = uvicorn.Config(
            "learnmem.asgi:application",
            lifespan="on",
            log_config=None,
            access_log=False,  # a URL may hold a one-time link or a search
            server_header=False,
            forwarded_allow_ips=settings.TRUSTED_PROXIES,
            timeout_graceful_shutdown=10,
        )
        config.load()
        if not load_classifier():  # now, or the first child's answer would wait for it
            Thread(target=load_classifier, kwargs={"download": True}, daemon=True).start()
        # A request hands the interpreter over at each query, and a busy thread keeps it this long.
        sys.setswitchinterval(0.001)
        with nullcontext() if settings.BROKER_URL else embedded_worker():
            listener.listen(config.backlog)
            self.stdout.write("\n" + "\n".join(lines) + "\n\nPress Ctrl+C to stop.")
            self.stdout.flush()
            with suppress(KeyboardInterrupt):
                uvicorn.Server(config).run([listener])


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    # Naming the protocol is what makes asyncio set TCP_NODELAY on each connection.
    listener = socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        listener.bind((host, port))
    except (OSError, OverflowError) as error:
        raise CommandError(
            f"Cannot listen on {host} port {port}: {error}. Choose another --host or --port."
        ) from error
    return listener


def _names_of(host: str) -> list[str]:
    """What other devices may call this machine, the likeliest first."""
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
    for person in [None] if signin.needs_first_owner() else signin.admins_without_password():
        purpose = f"choose a password for {person.username}" if person else "set up your workspace"
        path = reverse("one_time_link", args=[signin.issue_link(person)])
        lines += ["", f"Open this link to {purpose}. It works once:", f"  {base}{path}"]
    return lines
