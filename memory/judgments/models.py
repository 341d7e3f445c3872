"""The table of saved tallies, which can be rebuilt from the records."""

from django.db import models

from learnmem.policy import Erased, Exported, Policy
from learnmem.projects.models import Project


class Entry(models.Model):
    """One part of a Project's tallies: its overall run, a goal's standing or an item's uses."""

    policy = Policy(Erased.WITH_PROJECT, Exported.REBUILT)

    project = models.ForeignKey(Project, models.CASCADE, db_index=False)
    audience = models.CharField(max_length=10)
    name = models.CharField(max_length=210)
    rules_version = models.PositiveSmallIntegerField()
    data = models.TextField()
    is_shared = models.BooleanField(default=False)  # the table of difficulties has this version

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["project", "name", "audience"], name="one_entry_each")
        ]
