"""The base of every table whose rows have a public id."""

import secrets

from django.db import models

from learnmem import clock


def new_id() -> str:
    return secrets.token_hex(10)


class Row(models.Model):
    id = models.CharField(primary_key=True, max_length=20, default=new_id, editable=False)
    created_at = models.DateTimeField(default=clock.now)

    class Meta:
        abstract = True
