"""The table of vetoes: conclusions that an adult has rejected, reworded, hidden or deleted."""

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
