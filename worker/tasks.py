"""The tasks. A message carries a job's id at most; the job table holds the rest."""

import logging
from typing import Any

from celery.signals import worker_ready
from kombu.exceptions import OperationalError

from learnmem.backups.expiry import delete_expired
from learnmem.blobs import store
from learnmem.jobs import lanes, runner
from learnmem.jobs.queue import processors
from learnmem.projects.directory import drop_abandoned
from memory import service as memory
from worker.app import app

log = logging.getLogger(__name__)


@app.task(name="learnmem.run_job")
def run_job(job_id: str) -> None:
    lanes.dispatch(job_id)


@app.task(name="learnmem.sweep")
def sweep() -> None:
    """Wake the jobs whose message was lost, whose backoff is over or whose lease has lapsed."""
    for kind in processors:  # so that a crowd of one kind hides no other
        for job_id in runner.due_jobs(kind=kind):
            wake(job_id)
    runner.note_pulse()


@app.task(name="learnmem.upkeep")
def upkeep() -> None:
    memory.close_idle_sessions()
    memory.schedule_indexing()


@app.task(name="learnmem.expire")
def expire() -> None:
    memory.schedule_expiry()
    drop_abandoned()
    store.sweep()
    delete_expired()


def wake(job_id: str, **signal: Any) -> None:
    """The job is already saved, so a broker that is down delays it and fails no request."""
    try:
        with app.connection_for_write(transport_options={"max_retries": 0}) as broker:
            run_job.apply_async((job_id,), producer=app.amqp.Producer(broker), retry=False)
    except OperationalError:
        log.warning("The broker cannot be reached; job %s waits for the sweep", job_id)


@worker_ready.connect
def catch_up(**signal: Any) -> None:
    upkeep.delay()
    expire.delay()
    sweep.delay()
