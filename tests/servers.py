"""Real `learnmem` processes on loopback, on the same kind of database and broker as the suite."""

import json
import os
import re
import signal
import subprocess
import sys
import time
import uuid
from contextlib import ExitStack, contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import httpx
import psycopg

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
        self.data = folder / "data"
        self.environment = {k: v for k, v in os.environ.items() if not k.startswith("LEARNMEM_")}
        self.environment["LEARNMEM_DATA_DIR"] = str(self.data)
        self.environment["LEARNMEM_EMBEDDINGS"] = "off"
        self.environment.pop("PYTHONDONTWRITEBYTECODE", None)  # or each start compiles the source
        self.port = 0

    def run(self, *arguments, check=True):
        command = [self.python.with_name("learnmem"), *arguments]
        done = subprocess.run(
            command, env=self.environment, cwd=self.folder, capture_output=True, text=True
        )
        assert done.returncode == 0 or not check, done.stderr
        return done

    def admin_token(self, owner="robin"):
        created = self.run("workspace", "create", "Home", "--owner", owner, "--json")
        return json.loads(created.stdout)["token"]

    @contextmanager
    def process(self, *arguments, minutes_ahead=0):
        log = self.folder / f"{arguments[0]}.log"
        command = [self.python.with_name("learnmem")]
        if minutes_ahead:
            command = [self.python, "-c", WITH_THE_CLOCK_AHEAD, str(minutes_ahead)]
        with log.open("w") as output:
            process = subprocess.Popen(
                [*command, *arguments],
                env=self.environment,
                cwd=self.folder,
                stdout=output,
                stderr=output,
                start_new_session=True,
            )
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
        # Each of pytest's processes has a Redis database to itself.
        number = int(os.environ.get("PYTEST_XDIST_WORKER", "gw0")[2:]) % 16
        installation.environment["LEARNMEM_BROKER_URL"] = f"{BROKER_URL}/{number}"
    if not DATABASE_URL:
        yield installation
        return
    name = f"learnmem_{uuid.uuid4().hex}"
    url = urlsplit(DATABASE_URL)._replace(path=f"/{name}").geturl()
    installation.environment["LEARNMEM_DATABASE_URL"] = url
    with psycopg.connect(DATABASE_URL, autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name}")
        try:
            yield installation
        finally:
            admin.execute(f"DROP DATABASE {name} WITH (FORCE)")
