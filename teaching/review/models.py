"""The table of proposals."""

from django.db import models

from learnmem.policy import Erased, Exported, Policy
from learnmem.projects.models import Project
from learnmem.rows import Row


class Proposal(Row):
    """A proposal for review beyond the cap. Its reasons are read from memory, not stored."""

    policy = Policy(Erased.WITH_PROJECT, Exported.NO)

    project = models.ForeignKey(Project, models.CASCADE)
    minutes = models.JSONField()  # by goal
    accepted = models.BooleanField(null=True)
    decided_at = models.DateTimeField(null=True)
