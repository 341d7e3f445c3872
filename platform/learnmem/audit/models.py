"""The audit trail's table. A row holds ids and counts."""

from django.db import models

from learnmem.policy import Erased, Exported, Policy
from learnmem.rows import Row
from learnmem.workspaces.models import Person, Workspace


class Act(Row):
    policy = Policy(
        Erased.WITH_WORKSPACE, Exported.NO, left_out_of_downloads=models.Q(action="confided")
    )

    workspace = models.ForeignKey(Workspace, models.CASCADE)
    project_id = models.CharField(max_length=20, null=True, db_index=True)  # outlives the Project
    person = models.ForeignKey(Person, models.SET_NULL, null=True)
    token_id = models.CharField(max_length=20, null=True)
    action = models.CharField(max_length=30)
    targets = models.JSONField()
    count = models.PositiveIntegerField(null=True)
    effect = models.JSONField(null=True)  # what a restore needs to replay the act
