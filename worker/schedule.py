"""The schedule, on a thread. As a child process, nothing would start it again if it were killed."""

import threading

from celery.beat import Service

from worker.app import app


def start_schedule() -> Service:
    schedule = Service(app, max_interval=1, scheduler_cls=app.conf.beat_scheduler)
    threading.Thread(target=schedule.start, daemon=True).start()
    return schedule
