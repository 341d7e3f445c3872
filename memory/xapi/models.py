"""The table of each Project's xAPI set-up."""

from django.db import models

from learnmem.policy import Erased, Exported, Policy
from learnmem.projects.models import Project


class Setup(models.Model):
    policy = Policy(Erased.WITH_PROJECT, Exported.NO)

    project = models.OneToOneField(Project, models.CASCADE, primary_key=True)
    actors = models.JSONField(default=list)
    people = models.JSONField(default=list)  # an HMAC for each actor whose statements were saved
    mappings = models.JSONField(default=list)
