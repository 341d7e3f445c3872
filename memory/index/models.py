"""Tables for search. They hold current records alone, and are made again from them."""

from django.db import models
from django.db.backends.base.base import BaseDatabaseWrapper

from learnmem.policy import Erased, Exported, Policy
from learnmem.projects.models import Project
from memory.records.models import Record


class VectorField(models.Field):
    """Of any length, so that a change of model needs no migration."""

    def db_type(self, connection: BaseDatabaseWrapper) -> str:
        return "vector" if connection.vendor == "postgresql" else "blob"


class Wording(models.Model):
    """A record's terms. The database's full-text index follows this table by itself.

    On SQLite that takes triggers, which a migration that remakes the table must put back.
    """

    policy = Policy(Erased.WITH_PROJECT, Exported.REBUILT)

    record = models.OneToOneField(Record, models.CASCADE)
    project = models.ForeignKey(Project, models.CASCADE, db_index=False)
    position = models.PositiveIntegerField()  # the record's `first_seq`, which a correction keeps
    length = models.PositiveIntegerField()
    terms = models.TextField()

    class Meta:
        indexes = [models.Index("project", "position", name="wordings_in_order")]


class Meaning(models.Model):
    # Each database keeps a vector in its own way, so after a restore they are made again.
    policy = Policy(Erased.WITH_PROJECT, Exported.REBUILT, is_backed_up=False)

    record = models.OneToOneField(Record, models.CASCADE)
    project = models.ForeignKey(Project, models.CASCADE, db_index=False)
    position = models.PositiveIntegerField()
    vector = VectorField()

    class Meta:
        indexes = [models.Index("project", "position", name="meanings_in_order")]
