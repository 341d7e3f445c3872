from celery.fixups.django import DjangoWorkerFixup
from django.db import connection

from worker import tasks
from worker.app import app


def test_a_worker_keeps_its_database_connection_between_tasks(transactional_db):
    connection.ensure_connection()
    first, around_tasks = connection.connection, DjangoWorkerFixup(app)
    for _task in range(10):
        around_tasks.on_task_prerun(tasks.sweep)
        tasks.sweep()
        around_tasks.on_task_postrun(tasks.sweep)
    assert connection.connection is first
