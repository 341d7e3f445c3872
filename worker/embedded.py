"""A real Celery worker and its schedule, on threads of the server process."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from celery.worker import state

from worker.app import app
from worker.schedule import start_schedule
from worker.tasks import catch_up


@contextmanager
def embedded_worker() -> Iterator[None]:
    worker = app.WorkController(
        hostname="embedded",
        pool="solo",
        concurrency=1,
        without_gossip=True,
        without_heartbeat=True,
        without_mingle=True,
        ready_callback=lambda consumer: catch_up(),
    )
    thread = threading.Thread(target=worker.start, daemon=True)
    thread.start()
    schedule = start_schedule()
    try:
        yield
    finally:
        # A job that is cut off here keeps its row, and runs again when its lease lapses.
        schedule.stop()
        state.should_stop = 0  # type: ignore[assignment]
        thread.join(timeout=5)
