"""Starts `learnmem` commands by forking a process that has already done the slow imports.

Each is a process of its own, which reads its own settings and runs the command's real `main`.
"""

import multiprocessing
import os
import subprocess
import sys
from datetime import timedelta
from importlib import import_module

from django.conf import settings
from django.db import connections
from django.utils import timezone
from django.utils.functional import empty

from learnmem.cli import main

# Each of pytest's processes has a Redis database to itself.
_number = int(os.environ.get("PYTEST_XDIST_WORKER", "gw0")[2:]) % 16
_redis = os.environ.get("LEARNMEM_TEST_BROKER_URL")
BROKER_URL = f"{_redis}/{_number}" if _redis else None


def can_fork(arguments, environment):
    """The broker is fixed as the apps load, and `student` loads other apps."""
    return (
        "forkserver" in multiprocessing.get_all_start_methods()
        and environment.get("LEARNMEM_BROKER_URL") == BROKER_URL
        and arguments[0] != "student"
        and "--workers" not in arguments  # its children need a real standard input
    )


class Fork:
    """It has the methods of `subprocess.Popen` that the tests use."""

    def __init__(self, arguments, environment, folder, outputs, minutes_ahead):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(["tests.preloaded"])
        given = (arguments, environment, folder, outputs, minutes_ahead)
        self._process = context.Process(target=_run, args=given)
        self._process.start()
        self.pid, self.terminate = self._process.pid, self._process.terminate

    def poll(self):
        return self._process.exitcode

    def wait(self, timeout=None):
        self._process.join(timeout)
        if self.poll() is None:
            raise subprocess.TimeoutExpired("learnmem", timeout)
        return self.poll()


def _run(arguments, environment, folder, outputs, minutes_ahead):
    import_module("tests.preloaded")
    os.setsid()
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    for stream, path in zip((sys.stdout, sys.stderr), outputs, strict=True):
        with path.open("a") as file:
            os.dup2(file.fileno(), stream.fileno())
    _forget_settings()
    if minutes_ahead:
        now = timezone.now
        timezone.now = lambda: now() + timedelta(minutes=minutes_ahead)
    sys.argv = ["learnmem", *map(str, arguments)]
    main()


def _forget_settings():
    del sys.modules["learnmem.settings"]
    settings._wrapped = empty
    del connections["default"]
    connections._settings = None
    del connections.settings
