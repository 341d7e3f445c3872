"""The table of saved trends, which can be rebuilt from the records."""

from django.db import models

from learnmem.policy import Erased, Exported, Policy
from learnmem.projects.models import Project


class SavedTrend(models.Model):
    """One series, as one audience sees it."""

    policy = Policy(Erased.WITH_PROJECT, Exported.REBUILT)

    project = models.ForeignKey(Project, models.CASCADE, db_index=False)
    key = models.CharField(max_length=64)  # a hash of its audience, goal, name and item
    audience = models.CharField(max_length=10)
    goal = models.CharField(max_length=20)  # empty for attempts that name none
    # Both are null for an item with one figure so far, which is in the pooled series.
    latest_at = models.DateTimeField(null=True)
    data = models.TextField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["project", "key"], name="one_trend_each")]
        indexes = [
            models.Index(
                "project",
                "audience",
                "latest_at",
                name="trends_by_time",
                condition=models.Q(latest_at__isnull=False),
            )
        ]
