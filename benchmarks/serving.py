"""A real server on a throwaway data folder, for benchmarks that go over loopback HTTP.

It uses SQLite, or the empty database that LEARNMEM_DATABASE_URL names.
"""

import json
import os
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import httpx

LEARNMEM = str(Path(sys.executable).with_name("learnmem"))
BATCH = 500


@dataclass(frozen=True)
class Served:
    http: httpx.Client
    pid: int
    environment: dict[str, str]

    def get(self, path: str, **query: Any) -> Any:
        return self.http.get(path, params=query).raise_for_status().json()

    def post(self, path: str, **body: Any) -> Any:
        return self.http.post(path, json=body).raise_for_status().json()

    def project(self, title: str) -> str:
        """Its path."""
        return f"/projects/{self.post('/projects', title=title)['id']}"

    def observe(self, project: str, observations: Sequence[dict[str, Any]]) -> list[str]:
        return [
            receipt["id"]
            for start in range(0, len(observations), BATCH)
            for receipt in self.post(
                f"{project}/memory/observe", observations=observations[start : start + BATCH]
            )["receipts"]
        ]

    def settle(self, project: str) -> None:
        while self.get(f"{project}/memory/context", wait=30)["freshness"]["pending"]:
            pass


@contextmanager
def listening(command: Sequence[str], environment: dict[str, str]) -> Iterator[tuple[str, int]]:
    """Run a server that takes `--port`, and give its address and process id."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with subprocess.Popen(  # noqa: S603
        [*command, "--port", str(port)], env=environment, stdout=subprocess.DEVNULL
    ) as process:
        try:
            while process.poll() is None:
                with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
                    break
                time.sleep(0.2)
            yield f"http://127.0.0.1:{port}", process.pid
        finally:
            process.terminate()


@contextmanager
def served(**settings: str) -> Iterator[Served]:
    with tempfile.TemporaryDirectory() as folder:
        own = {"DATA_DIR": folder, "RATE_LIMITS": "off", "BROKER_URL": "", **settings}
        environment = os.environ | {f"LEARNMEM_{name}": value for name, value in own.items()}
        owner = f"owner{time.time_ns()}"
        create = [LEARNMEM, "workspace", "create", "Benchmark", "--owner", owner, "--json"]
        token = json.loads(subprocess.check_output(create, env=environment))["token"]  # noqa: S603
        with (
            listening([LEARNMEM, "serve"], environment) as (url, pid),
            httpx.Client(
                base_url=f"{url}/api/v1",
                headers={"Authorization": f"Bearer {token}"},
                timeout=120,
                trust_env=False,
            ) as http,
        ):
            yield Served(http, pid, environment)
