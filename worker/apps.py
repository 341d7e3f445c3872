"""Wakes a worker whenever a job falls due."""

from django.apps import AppConfig


class WorkerConfig(AppConfig):
    name = "worker"

    def ready(self) -> None:
        from learnmem.jobs.services.queue import job_due
        from worker.tasks import wake

        job_due.connect(wake)
