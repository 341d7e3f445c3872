"""Tables for jobs. A job holds ids and no content, and is deleted when its work is done."""

from django.db import models

from learnmem.policy import Erased, Exported, Policy
from learnmem.projects.models import Project
from learnmem.rows import Row


class Job(Row):
    policy = Policy(Erased.WITH_PROJECT, Exported.NO)

    kind = models.CharField(max_length=40)
    project = models.ForeignKey(Project, models.CASCADE, null=True)
    processor_version = models.PositiveSmallIntegerField()
    # When it may next be claimed: at first, after a backoff, or when a lease lapses.
    # Null once it has used up its attempts.
    run_at = models.DateTimeField(null=True, db_index=True)
    attempts = models.PositiveSmallIntegerField(default=0)
    lease = models.CharField(max_length=20, default="")
    error = models.CharField(max_length=200, default="")


class Pulse(models.Model):
    """One row: when a worker last ran the schedule."""

    policy = Policy(Erased.NEVER, Exported.NO, is_backed_up=False)

    at = models.DateTimeField()
