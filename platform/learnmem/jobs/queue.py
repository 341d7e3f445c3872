"""Adding jobs, and the registry through which upper layers say how to run them."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from datetime import timedelta

from django.db import transaction
from django.db.models import Count, Q
from django.dispatch import Signal

from learnmem import clock
from learnmem.jobs.models import Job

job_due = Signal()
"""Sent with `job_id` after commit, to wake a worker. If it is lost, the sweep makes up for it."""

_waking: ContextVar[bool] = ContextVar("waking", default=True)


class LeaseLost(Exception):
    """Another worker has taken the job over, or the job was erased."""


@dataclass(frozen=True)
class Lease:
    job_id: str
    token: str
    project_id: str

    def finish(self, error: str = "") -> None:
        """Call this in the transaction that saves the result, so that both commit or neither.

        With an `error`, the job is not tried again, and stays to be seen as failed.
        """
        job = Job.objects.filter(id=self.job_id, lease=self.token)
        if not (job.update(error=error, run_at=None, lease="") if error else job.delete()[0]):
            raise LeaseLost


@dataclass(frozen=True)
class Processor:
    version: int
    run: Callable[[Lease], None]
    failure_stays: timedelta = timedelta()
    """How long a failure stays visible even though a later job of its kind has succeeded."""


processors: dict[str, Processor] = {}


@dataclass(frozen=True)
class Backlog:
    pending: int
    failed: int


def enqueue(kind: str, project_id: str | None, delay: timedelta = timedelta()) -> None:
    """Call this in the transaction that makes the work necessary.

    A job of the same kind that has not started yet does for both.
    """
    run_at = clock.now() + delay
    unstarted = Job.objects.filter(kind=kind, project_id=project_id, attempts=0)
    # The row lock keeps a worker from claiming the job before this transaction's work is visible.
    job = unstarted.select_for_update().first()
    if job is None:
        version = processors[kind].version
        job = Job.objects.create(
            kind=kind, project_id=project_id, run_at=run_at, processor_version=version
        )
    elif job.run_at and run_at < job.run_at:
        unstarted.update(run_at=run_at)
    if not delay and _waking.get():
        transaction.on_commit(lambda: job_due.send(Job, job_id=job.id))


@contextmanager
def without_waking() -> Iterator[None]:
    """For a caller that runs its own jobs."""
    token = _waking.set(False)
    try:
        yield
    finally:
        _waking.reset(token)


def backlog(project_id: str) -> Backlog:
    started_or_due = Q(attempts__gt=0, run_at__isnull=False) | Q(run_at__lte=clock.now())
    return Backlog(
        **Job.objects.filter(project_id=project_id).aggregate(
            pending=Count("id", filter=started_or_due), failed=Count("id", filter=~Q(error=""))
        )
    )
