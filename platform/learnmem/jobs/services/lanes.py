"""Separate threads for slow kinds of job, so that a hung model call delays no other job."""

import logging
import threading

from django.db import DatabaseError, close_old_connections, connection

from learnmem.jobs.models import Job
from learnmem.jobs.services.queue import processors
from learnmem.jobs.services.runner import run_job

IDLE_SECONDS = 30
"""How long an idle thread waits for a job before it exits and closes its connection."""

log = logging.getLogger(__name__)


class Lane:
    """A queue of job ids with its own threads. Another worker may claim a queued job first."""

    def __init__(self, threads: int) -> None:
        self._spare, self._idle, self._added = threads, 0, threading.Condition()
        self._waiting: dict[str, None] = {}

    def add(self, job_id: str) -> None:
        with self._added:
            self._waiting[job_id] = None
            self._added.notify()
            if self._spare and len(self._waiting) > self._idle:
                self._spare -= 1
                threading.Thread(target=self._work, daemon=True).start()

    def _next(self) -> str | None:
        with self._added:
            self._idle += 1
            self._added.wait_for(lambda: self._waiting, IDLE_SECONDS)
            self._idle -= 1
            job_id = next(iter(self._waiting), None)
            if job_id is None:
                self._spare += 1
            else:
                del self._waiting[job_id]
            return job_id

    def _work(self) -> None:
        while job_id := self._next():
            try:
                close_old_connections()
                run_job(job_id)
            except DatabaseError:
                log.warning("The database cannot be reached; job %s waits for the sweep", job_id)
                connection.close()
        connection.close()


_lanes: dict[str, Lane] = {}


def dispatch(job_id: str) -> None:
    """Runs the job in this thread, or queues it if its kind has a lane."""
    kind = Job.objects.filter(id=job_id).values_list("kind", flat=True).first()
    if kind in processors and (threads := processors[kind].own_threads):
        _lanes.setdefault(kind, Lane(threads)).add(job_id)
    elif kind:
        run_job(job_id)
