"""Runs the schedule on a thread, since nothing would restart a killed child process."""

import threading

from celery.beat import Service

from worker.app import app


def start_schedule() -> Service:
    schedule = Service(app, max_interval=1, scheduler_cls=app.conf.beat_scheduler)
    threading.Thread(target=schedule.start, daemon=True).start()
    return schedule
