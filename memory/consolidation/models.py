"""The table that keeps a deleted or rejected conclusion from coming back."""

from django.db import models

from learnmem.projects.models import Project


class Veto(models.Model):
    """An adult has overruled what was concluded about `subject` from the records up to `seq`."""

    project = models.ForeignKey(Project, models.CASCADE, db_index=False)
    subject = models.CharField(max_length=120)
    seq = models.PositiveIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint("project", "subject", name="one_veto_each")]
