"""A whole installation as real processes on loopback, any of which can be killed and started again.

A school's needs `initdb`, `postgres` with pgvector, and `redis-server` on PATH.
"""

import json
import os
import pwd
import signal
import socket
import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

import httpx
import psutil
import psycopg

from benchmarks.serving import LEARNMEM

Result = TypeVar("Result")


def until(what: str, check: Callable[[], Result], seconds: float = 120) -> Result:
    deadline = time.monotonic() + seconds
    while True:
        with suppress(httpx.TransportError, psycopg.OperationalError):
            if result := check():
                return result
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited {seconds} s until {what}")
        time.sleep(0.1)


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as free:
        return int(free.getsockname()[1])


class Process:
    def __init__(self, command: Sequence[object], log: Path, **options: Any) -> None:
        self._command, self.log, self._options = list(map(str, command)), log, options
        self.start()

    def start(self) -> None:
        with self.log.open("a") as log:
            self._running = subprocess.Popen(  # noqa: S603
                self._command, stdout=log, stderr=log, start_new_session=True, **self._options
            )

    @property
    def has_ended(self) -> bool:
        return self._running.poll() is not None

    def send(self, number: int) -> None:
        """To it and its children, which are a process group of their own."""
        if not self.has_ended:
            os.killpg(self._running.pid, number)

    def end(self, number: int = signal.SIGKILL) -> None:
        self.send(number)
        self._running.wait()

    def children(self) -> list[psutil.Process]:
        return psutil.Process(self._running.pid).children(recursive=True)

    def cpu_seconds(self) -> float:
        return self._summed(lambda each: sum(each.cpu_times()[:4]))

    def megabytes(self) -> float:
        """Memory that processes share is counted once."""
        return self._summed(lambda each: each.memory_full_info().pss) / 2**20

    def _summed(self, measure: Callable[[psutil.Process], float]) -> float:
        """Itself last, since a child that ends meanwhile hands it its CPU time."""
        total = 0.0
        for each in (*self.children(), psutil.Process(self._running.pid)):
            with suppress(psutil.NoSuchProcess):
                total += measure(each)
        return total


class Site:
    def __init__(self, folder: Path, logs: Path, stack: ExitStack, **settings: str) -> None:
        self.folder, self.data, self._logs, self._stack = folder, folder / "data", logs, stack
        self.environment = {k: v for k, v in os.environ.items() if not k.startswith("LEARNMEM_")}
        self.configure(DATA_DIR=str(self.data), RATE_LIMITS="off", **settings)
        self.database_url = self.broker_url = ""

    def configure(self, **settings: str) -> None:
        """For the processes that start from now on."""
        self.environment |= {f"LEARNMEM_{name}": value for name, value in settings.items()}

    def _start(self, name: str, command: Sequence[object], ending: int, **options: Any) -> Process:
        process = Process(command, self._logs / f"{name}.log", **options)
        self._stack.callback(process.end, ending)
        return process

    def start_services(self) -> None:
        home, pg_port, redis_port = self.folder / "services", free_port(), free_port()
        home.mkdir()
        options: dict[str, Any] = {"cwd": home}
        if os.getuid() == 0:  # PostgreSQL refuses to run as root
            self.folder.chmod(0o755)
            options["user"] = pwd.getpwnam("nobody").pw_uid
            os.chown(home, options["user"], -1)
        initdb = ["initdb", "-D", "pg", "-U", "learnmem", "-A", "trust", "-E", "UTF8", "--no-sync"]
        subprocess.run(initdb, check=True, stdout=subprocess.DEVNULL, **options)  # noqa: S603
        postgres = ["postgres", "-D", "pg", "-h", "127.0.0.1", "-p", pg_port, "-k", home, "-N", 200]
        self.postgres = self._start("postgres", postgres, signal.SIGQUIT, **options)
        redis = ["redis-server", "--bind", "127.0.0.1", "--port", redis_port, "--save", ""]
        self.redis = self._start("redis", redis, signal.SIGKILL, **options)
        self.database_url = f"postgresql://learnmem@127.0.0.1:{pg_port}/postgres"
        self.broker_url = f"redis://127.0.0.1:{redis_port}/0"
        self.configure(DATABASE_URL=self.database_url, BROKER_URL=self.broker_url)
        until("PostgreSQL is up", lambda: self.sql("SELECT 1"))

    def sql(self, statement: str, *values: object) -> list[tuple[Any, ...]]:
        with psycopg.connect(self.database_url, autocommit=True) as database:
            cursor = database.execute(statement, values or None)
            return cursor.fetchall() if cursor.description else []

    def run(self, *arguments: str) -> str:
        return subprocess.check_output([LEARNMEM, *arguments], env=self.environment, text=True)  # noqa: S603

    def workspace(self, owner: str) -> str:
        """Its admin's token."""
        return str(
            json.loads(self.run("workspace", "create", owner, "--owner", owner, "--json"))["token"]
        )

    def worker(self) -> Process:
        return self._start("worker", [LEARNMEM, "worker"], signal.SIGKILL, env=self.environment)

    def server(self) -> tuple[Process, str]:
        command = [LEARNMEM, "serve", "--port", port := free_port()]
        process = self._start("server", command, signal.SIGKILL, env=self.environment)
        url = f"http://127.0.0.1:{port}"
        until("the server is up", lambda: httpx.get(f"{url}/healthz", trust_env=False).is_success)
        return process, url


@contextmanager
def site_in(folder: Path, logs: Path, *, is_school: bool, **settings: str) -> Iterator[Site]:
    with ExitStack() as stack:
        site = Site(folder, logs, stack, **settings)
        if is_school:
            site.start_services()
        yield site


class Client(httpx.Client):
    def __init__(self, url: str, token: str) -> None:
        headers = {"Authorization": f"Bearer {token}"}
        super().__init__(
            base_url=f"{url}/api/v1", headers=headers, timeout=600, trust_env=False, verify=False
        )
        self.url = url

    def read(self, path: str, **query: Any) -> Any:
        return self.get(path, params=query or None).raise_for_status().json()

    def write(self, path: str, **body: Any) -> Any:
        return self.post(path, json=body).raise_for_status().json()

    def every(self, path: str) -> Iterator[Any]:
        page = self.read(path, limit=500)
        yield from page["results"]
        while page["next"]:
            yield from (page := self.read(page["next"]))["results"]

    def jobs(self) -> Any:
        return self.get(f"{self.url}/healthz").json().get("jobs")

    def wait_for_jobs(self) -> None:
        until("the jobs are done", lambda: not any(map(self.jobs().get, ("due", "running"))), 3600)
