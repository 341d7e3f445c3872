"""The Celery app and its schedule."""

import os

from celery import Celery
from django.conf import settings

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "learnmem.settings")

app = Celery("learnmem", include=["worker.tasks"])
app.conf.update(
    broker_url=settings.BROKER_URL or "memory://localhost/",
    broker_connection_retry_on_startup=True,
    broker_connection_max_retries=None,
    broker_transport_options=(
        {"socket_connect_timeout": 1} if settings.BROKER_URL else {"polling_interval": 0.05}
    ),
    task_default_queue="learnmem",
    task_ignore_result=True,
    worker_enable_remote_control=False,
    worker_hijack_root_logger=False,
    # Otherwise Celery reconnects for every task, which costs PostgreSQL more than most jobs do.
    CELERY_DB_REUSE_MAX=1000,
    # Each entry is safe to run twice, so the schedule keeps no file and any worker may run it.
    beat_scheduler="celery.beat:Scheduler",
    beat_schedule={
        "sweep": {"task": "learnmem.sweep", "schedule": 5, "options": {"expires": 5}},
        "upkeep": {"task": "learnmem.upkeep", "schedule": 60, "options": {"expires": 60}},
        "expire": {"task": "learnmem.expire", "schedule": 3600, "options": {"expires": 3600}},
    },
)
