"""Each Project's saved counts, so that a large school's report need not read every record."""

from django.db import models

from learnmem.policy import Erased, Exported, Policy
from learnmem.projects.models import Project


class Scorecard(models.Model):
    policy = Policy(Erased.WITH_PROJECT, Exported.NO)

    project = models.OneToOneField(Project, models.CASCADE, primary_key=True)
    counts = models.JSONField(null=True)  # rows of level, estimate, right unaided, and how many
    counted_for = models.CharField(max_length=40, default="")  # see `services._version_of`
    is_wanted = models.BooleanField(default=False)  # the job is to count it again
