"""A workspace's table of difficulties, and what each Project has put into it.

Weights and shortfalls are in millionths, so that taking a share out leaves no trace of it.
"""

from django.db import models

from learnmem.policy import Erased, Exported, Policy
from learnmem.projects.models import Project
from learnmem.workspaces.models import Workspace

MILLION = 1_000_000


class Total(models.Model):
    """The sum of all the shares in one goal or question. It names no child, title or item."""

    policy = Policy(Erased.WITH_WORKSPACE, Exported.NO)

    key = models.CharField(primary_key=True, max_length=32)  # see `keys.key_of`
    workspace = models.ForeignKey(Workspace, models.CASCADE)
    weight = models.BigIntegerField(default=0)
    shortfall = models.BigIntegerField(default=0)
    learners = models.IntegerField(default=0)


class Contribution(models.Model):
    """A Project's note of one share that it has added to a total, kept to take it out again."""

    policy = Policy(Erased.WITH_PROJECT, Exported.NO)

    project = models.ForeignKey(Project, models.CASCADE, db_index=False)
    entry = models.BigIntegerField()  # the saved tally that it came from, which may be gone
    child = models.CharField(max_length=20)  # see `keys.child_of`
    key = models.CharField(max_length=32)
    weight = models.BigIntegerField()
    shortfall = models.BigIntegerField()

    class Meta:
        indexes = [
            models.Index("project", "entry", "child", name="contributions_by_entry"),
            models.Index("key", "child", name="contributions_by_key"),
        ]
