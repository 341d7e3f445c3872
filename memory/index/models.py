"""Tables for search. They cover active records only, and can be rebuilt from the records."""

from typing import Any

import numpy as np
import pgvector.django
from django.db import models
from django.db.backends.base.base import BaseDatabaseWrapper

from learnmem.policy import Erased, Exported, Policy
from learnmem.projects.models import Project
from memory.records.models import Record

SCALE = 127
"""SQLite keeps a byte for each dimension, which moves a cosine by about 0.002."""


class VectorField(pgvector.django.VectorField):
    """pgvector's column, with a blob in its place on SQLite.

    There pgvector would store text, which is twenty times the size and is parsed at every search.
    """

    def db_type(self, connection: BaseDatabaseWrapper) -> str:
        return "blob" if connection.vendor == "sqlite" else super().db_type(connection)

    def get_db_prep_value(
        self, value: Any, connection: BaseDatabaseWrapper, prepared: bool = False
    ) -> Any:
        if connection.vendor == "sqlite":
            return np.round(np.asarray(value) * SCALE).astype(np.int8).tobytes()
        return super().get_db_prep_value(value, connection, prepared)

    def from_db_value(self, value: Any, expression: Any, connection: BaseDatabaseWrapper) -> Any:
        if connection.vendor == "sqlite":
            return (np.frombuffer(value, np.int8) / SCALE).tolist()
        return super().from_db_value(value, expression, connection)


class Wording(models.Model):
    """A record's search terms. The database keeps its full-text index in step with this table.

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
    """A record's embedding."""

    policy = Policy(Erased.WITH_PROJECT, Exported.REBUILT, is_backed_up=False)

    record = models.OneToOneField(Record, models.CASCADE)
    project = models.ForeignKey(Project, models.CASCADE, db_index=False)
    position = models.PositiveIntegerField()
    vector = VectorField()  # of any length, so that a change of model needs no migration

    class Meta:
        indexes = [models.Index("project", "position", name="meanings_in_order")]
