"""Reads judged tries as they were saved, with no replay."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db.models import Q, QuerySet

from learnmem.vocabulary import Audience
from memory.judgments.models import JudgedTry
from memory.judgments.rules.events import Try
from memory.judgments.services.checkpoints import try_json
from memory.judgments.services.replay import caught_up


@contextmanager
def judged_tries(project_id: str, audience: Audience) -> Iterator[QuerySet[JudgedTry]]:
    """Yields the audience's tries in the rules' order. Read them, and only read, in the block."""
    with caught_up(project_id, audience) as fold:
        yield JudgedTry.objects.filter(**fold.owner).order_by("at", "id")


def tries_of(
    project_id: str, audience: Audience, *filters: Q, latest: int | None = None
) -> list[Try]:
    """Returns the tries that match, or the `latest` of them, oldest first."""
    with judged_tries(project_id, audience) as rows:
        found = rows.filter(*filters).reverse().values_list("data", flat=True)[:latest]
        return [try_json.validate_json(data) for data in reversed(list(found))]
