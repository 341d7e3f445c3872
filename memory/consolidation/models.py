"""Tables for the conclusions that adults have overruled, and for where consolidation resumes."""

from django.db import models

from learnmem.policy import Erased, Exported, Policy
from learnmem.projects.models import Project


class Veto(models.Model):
    """An adult has overruled what was concluded about `subject` from the records up to `seq`."""

    policy = Policy(Erased.WITH_PROJECT, Exported.WHOLE)

    project = models.ForeignKey(Project, models.CASCADE, db_index=False)
    subject = models.CharField(max_length=120)
    seq = models.PositiveIntegerField(default=0)
    for_adults = models.BooleanField(default=False)  # every later version is for adults only
    rejected_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint("project", "subject", name="one_veto_each")]


class Checkpoint(models.Model):
    """A goal's `Trail` after the attempts up to `at`.

    A Project's checkpoints share their times. A goal has a row only where its trail moved.
    """

    policy = Policy(Erased.WITH_PROJECT, Exported.NO)

    project = models.ForeignKey(Project, models.CASCADE, db_index=False)
    goal = models.CharField(max_length=20)
    at = models.DateTimeField()
    premises = models.CharField(max_length=16)  # a hash of the rules, goals and vetoes that it used
    data = models.TextField()

    class Meta:
        indexes = [
            models.Index("project", "at", name="trails_by_time"),
            models.Index("project", "goal", "at", name="trails_by_goal"),
        ]


class Change(models.Model):
    """A record that was superseded, withdrawn or hidden since the last consolidation."""

    policy = Policy(Erased.WITH_PROJECT, Exported.NO)

    project = models.ForeignKey(Project, models.CASCADE)
    record = models.CharField(max_length=20)
