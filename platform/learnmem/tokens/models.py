"""The table of tokens. Only a hash of each is kept, and revoking one deletes its row."""

from django.db import models

from learnmem.policy import Erased, Exported, Policy
from learnmem.projects.models import Project
from learnmem.rows import Row
from learnmem.workspaces.models import Person


class Token(Row):
    policy = Policy(Erased.WITH_PERSON, Exported.NO)

    digest = models.CharField(max_length=64, unique=True)
    name = models.CharField(max_length=200)
    issuer = models.ForeignKey(Person, models.CASCADE)
    # A token made with another token is deleted with it, so revoking a leaked one ends both.
    parent = models.ForeignKey("self", models.CASCADE, null=True)
    grants = models.JSONField()
    all_projects = models.BooleanField()
    projects = models.ManyToManyField(Project)
    expires_at = models.DateTimeField()
