"""`learnmem serve --workers`."""

import re
import socket
from contextlib import suppress

import psutil
import pytest

from tests.servers import DATABASE_URL, eventually

on_postgresql = pytest.mark.skipif(not DATABASE_URL, reason="runs in the PostgreSQL pass")


def children_of(server):
    """The processes that hold the listening socket."""
    found = set()
    for child in psutil.Process(server.process.pid).children():
        with suppress(psutil.NoSuchProcess):
            if any(each.status == psutil.CONN_LISTEN for each in child.net_connections()):
                found.add(child)
    return found


def is_closed(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) != 0


def test_workers_must_be_positive(installation):
    assert "1 or more" in installation.run("serve", "--workers", "0", check=False).stderr


def test_several_processes_need_postgresql(installation):
    installation.environment.pop("LEARNMEM_DATABASE_URL", None)
    refused = installation.run("serve", "--port", "0", "--workers", "2", check=False)
    assert refused.returncode == 1
    assert "needs PostgreSQL" in refused.stderr


@on_postgresql
def test_processes_share_one_set_up_are_replaced_and_stop_together(installation):
    with installation.serving("--workers", "2", "--host", "127.0.0.2", worker=False) as server:
        assert len(re.findall("/welcome/", server.printed)) == 1
        assert server.http.get(server.link).status_code == 200
        eventually(lambda: len(children_of(server)) == 2)
        first = children_of(server)
        for child in first:
            child.kill()
        eventually(lambda: len(children_of(server) - first) == 2)
        second = children_of(server)
        assert server.http.get(server.link).status_code == 200
    assert server.process.returncode == 0
    assert not any(child.is_running() for child in second)
    assert "Traceback" not in server.printed


@on_postgresql
def test_without_a_broker_they_run_the_jobs_and_end_with_a_killed_parent(installation):
    installation.environment.pop("LEARNMEM_BROKER_URL", None)
    with installation.serving("--workers", "2") as server:
        assert "2 times as many guesses" in server.printed
        eventually(lambda: "ran the schedule" in installation.run("doctor", check=False).stdout)
        server.process.kill()
        eventually(lambda: is_closed(installation.port))
