"""The table of erasure receipts. A row holds no content, and outlives what it erased."""

from django.db import models

from learnmem.policy import Erased, Exported, Policy
from learnmem.projects.models import Project
from learnmem.rows import Row


class Erasure(Row):
    policy = Policy(Erased.NEVER, Exported.NO)

    workspace_id = models.CharField(max_length=20)
    project = models.ForeignKey(Project, models.SET_NULL, null=True)
    person_id = models.CharField(max_length=20)  # who asked for it
    key = models.CharField(max_length=64, null=True)
    fingerprint = models.CharField(max_length=64, null=True)
    forgotten = models.PositiveIntegerField()
    verified_at = models.DateTimeField(null=True, db_index=True)
    backups_expire_at = models.DateTimeField(null=True)
    details = models.JSONField(default=dict)  # the receipt's other ids and counts

    class Meta:
        constraints = [models.UniqueConstraint("project", "key", name="one_erasure_each_key")]
