"""The table of erasure receipts. A row holds no content, and outlives what it erased."""

from django.db import models

from learnmem.projects.models import Project
from learnmem.rows import Row


class Erasure(Row):
    workspace_id = models.CharField(max_length=20)
    project = models.ForeignKey(Project, models.SET_NULL, null=True)
    person_id = models.CharField(max_length=20)  # who asked for it
    key = models.CharField(max_length=64, null=True, unique=True)
    fingerprint = models.CharField(max_length=64, null=True)
    forgotten = models.PositiveIntegerField()
    verified_at = models.DateTimeField(null=True, db_index=True)
