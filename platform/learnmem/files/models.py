"""The table of stored files."""

from django.db import models

from learnmem.policy import Erased, Exported, Policy
from learnmem.rows import Row


class Blob(Row):
    """Its id is its name in the storage. It outlives its last user until the file has gone."""

    policy = Policy(Erased.WHEN_UNUSED, Exported.WHOLE)

    media_type = models.CharField(max_length=40)
    is_arriving = models.BooleanField(default=True)
