"""The table of calls to the model. A row holds counts, and no prompt or reply."""

from django.db import models

from learnmem.policy import Erased, Exported, Policy
from learnmem.projects.models import Project
from learnmem.rows import Row


class ModelCall(Row):
    policy = Policy(Erased.WITH_PROJECT, Exported.NO)

    project = models.ForeignKey(Project, models.CASCADE)
    prompt = models.CharField(max_length=60)
    model = models.CharField(max_length=200)
    # Until the reply is in, these hold what was reserved for it.
    input_tokens = models.PositiveIntegerField()
    output_tokens = models.PositiveIntegerField()
    fault = models.CharField(max_length=20, null=True)

    class Meta:
        indexes = [models.Index("created_at", name="model_calls_by_time")]
