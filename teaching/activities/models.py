"""The table of activities."""

from django.db import models

from learnmem.policy import Erased, Exported, Policy
from learnmem.projects.models import Project
from learnmem.rows import Row


class Activity(Row):
    policy = Policy(Erased.WITH_PROJECT, Exported.WHOLE)

    project = models.ForeignKey(Project, models.CASCADE)
    template = models.CharField(max_length=64, null=True)
    # Items are named after it, so one template's question is the same item in every activity.
    content_version = models.CharField(max_length=80)
    # How many activities the Project already had from this template; each starts on new numbers.
    round = models.PositiveSmallIntegerField()
    plan = models.JSONField()
