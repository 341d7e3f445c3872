"""Real `learnmem` processes on loopback, on the same kind of database and broker as the suite."""

import atexit
import json
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
import uuid
from contextlib import ExitStack, contextmanager
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

import httpx
import psycopg

from tests import forks, migrated
from tests.clients import Api

DATABASE_URL = os.environ.get("LEARNMEM_TEST_DATABASE_URL")
BROKER_URL = os.environ.get("LEARNMEM_TEST_BROKER_URL")

WITH_THE_CLOCK_AHEAD = """
import datetime, sys
from django.utils import timezone
now, ahead = timezone.now, datetime.timedelta(minutes=float(sys.argv.pop(1)))
timezone.now = lambda: now() + ahead
from learnmem.cli import main
main()
"""


def eventually(check, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := check()):
        assert time.monotonic() < deadline, "It did not happen in time"
        time.sleep(0.05)
    return result


class Installation:
    def __init__(self, folder, python=sys.executable):
        self.folder, self.python = folder, Path(python)
        self.is_the_checkout = python == sys.executable
        self.data = folder / "data"
        self.environment = {k: v for k, v in os.environ.items() if not k.startswith("LEARNMEM_")}
        self.environment["LEARNMEM_DATA_DIR"] = str(self.data)
        self.environment["LEARNMEM_EMBEDDINGS"] = "off"
        self.environment.pop("PYTHONDONTWRITEBYTECODE", None)  # or each start compiles the source
        self.port = 0

    def _start(self, arguments, stdout, stderr, minutes_ahead=0):
        """A release that was installed elsewhere is started as its users start it."""
        stdout.write_text("")
        stderr.write_text("")
        if self.is_the_checkout and forks.can_fork(arguments, self.environment):
            outputs = (stdout, stderr)
            return forks.Fork(arguments, self.environment, self.folder, outputs, minutes_ahead)
        command = [self.python.with_name("learnmem")]
        if minutes_ahead:
            command = [self.python, "-c", WITH_THE_CLOCK_AHEAD, str(minutes_ahead)]
        with stdout.open("a") as output, stderr.open("a") as errors:
            return subprocess.Popen(
                [*command, *arguments],
                env=self.environment,
                cwd=self.folder,
                stdout=output,
                stderr=errors,
                start_new_session=True,
            )

    def run(self, *arguments, check=True):
        with tempfile.TemporaryDirectory() as folder:
            outputs = Path(folder, "stdout"), Path(folder, "stderr")
            process = self._start(arguments, *outputs)
            try:
                status = process.wait()
            finally:
                process.terminate()
            done = subprocess.CompletedProcess(arguments, status, *map(Path.read_text, outputs))
        assert done.returncode == 0 or not check, done.stderr
        return done

    def admin_token(self, owner="robin", *, from_scratch=False):
        """Unless it is to be made from scratch, a new database is a copy of a migrated one."""
        if self.is_the_checkout and not from_scratch and not self.data.exists():
            self._copy_database()
        created = self.run("workspace", "create", "Home", "--owner", owner, "--json")
        return json.loads(created.stdout)["token"]

    def _copy_database(self):
        if url := self.environment.get("LEARNMEM_DATABASE_URL"):
            name = urlsplit(url).path[1:]
            _administer(f"DROP DATABASE {name}")
            _administer(f"CREATE DATABASE {name} TEMPLATE {_migrated_postgresql()}")
            return
        if not migrated.SQLITE.exists():
            self.run("migrate")
            shutil.copy(self.data / migrated.SQLITE.name, migrated.SQLITE)
        self.data.mkdir(exist_ok=True)
        shutil.copy(migrated.SQLITE, self.data)

    @contextmanager
    def process(self, *arguments, minutes_ahead=0):
        log = self.folder / f"{arguments[0]}.log"
        process = self._start(arguments, log, log, minutes_ahead)
        try:
            yield process, log
        finally:
            process.terminate()
            try:
                process.wait(30)
            except subprocess.TimeoutExpired:
                os.killpg(process.pid, signal.SIGKILL)
                raise
            finally:
                print(log.read_text())  # noqa: T201 (pytest shows it when the test fails)

    @contextmanager
    def serving(self, *flags, minutes_ahead=0, worker=True):
        """With a broker, a worker process runs beside the server. A restart keeps the port."""
        with ExitStack() as stack:
            arguments = ("serve", "--port", str(self.port), *flags)
            process, log = stack.enter_context(
                self.process(*arguments, minutes_ahead=minutes_ahead)
            )
            if worker and "LEARNMEM_BROKER_URL" in self.environment:
                stack.enter_context(self.process("worker", minutes_ahead=minutes_ahead))
            eventually(lambda: "Ctrl+C" in log.read_text() or process.poll() is not None)
            assert process.poll() is None, log.read_text()
            server = Server(log, process)
            self.port = urlsplit(server.url).port
            stack.enter_context(server.http)
            assert server.http.get("/healthz").status_code == 200
            yield server


class Server:
    def __init__(self, log, process):
        self.log, self.process = log, process
        self.url = re.search(r"is at (\S+)", self.printed)[1]
        self.http = httpx.Client(base_url=self.url, timeout=60, trust_env=False)

    @property
    def printed(self):
        return self.log.read_text()

    @property
    def link(self):
        return re.search(r"\S+/welcome/\S+", self.printed)[0]

    def api(self, token):
        return Api(self.http, token)


@contextmanager
def installed(folder, python=sys.executable):
    installation = Installation(folder, python)
    if BROKER_URL:
        installation.environment["LEARNMEM_BROKER_URL"] = forks.BROKER_URL
    if not DATABASE_URL:
        yield installation
        return
    name = _add_database(installation)
    try:
        yield installation
    finally:
        _administer(f"DROP DATABASE {name} WITH (FORCE)")


def _add_database(installation):
    name = f"learnmem_{uuid.uuid4().hex}"
    _administer(f"CREATE DATABASE {name}")
    url = urlsplit(DATABASE_URL)._replace(path=f"/{name}").geturl()
    installation.environment["LEARNMEM_DATABASE_URL"] = url
    return name


@cache
def _migrated_postgresql():
    """The name of a database to copy, which lasts until the end of the run."""
    installation = Installation(migrated.FOLDER)
    name = _add_database(installation)
    atexit.register(_administer, f"DROP DATABASE {name} WITH (FORCE)")
    installation.run("migrate")
    return name


def _administer(statement):
    with psycopg.connect(DATABASE_URL, autocommit=True) as admin:
        admin.execute(statement)
