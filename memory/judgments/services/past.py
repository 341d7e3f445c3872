"""A Project's tallies as they stood at an earlier moment, from the checkpoint before it."""

from collections.abc import Collection
from datetime import datetime

from django.db.models import Q

from learnmem.vocabulary import Audience, Kind
from memory.judgments.rules.standings import Tallies, tallies_after
from memory.judgments.services.checkpoints import checkpoint_before, tallies_at_checkpoint
from memory.judgments.services.evidence import (
    evidence_after,
    evidence_of,
    first_affected,
    kinds_of,
    read_with_context,
    rows_of,
)
from memory.judgments.services.replay import caught_up


def tallies_at(
    project_id: str,
    audience: Audience,
    goals: Collection[str],
    moment: datetime,
    items: Collection[str] = (),
    *,
    with_later_marks: bool = False,
) -> Tallies:
    """Returns the tallies for these goals and items, from the records that had occurred by then.

    With `with_later_marks`, work from before the moment counts with the marks that it has now.
    """
    with caught_up(project_id, audience) as fold:
        known, before = evidence_of(project_id, audience), moment
        if not with_later_marks:
            # Checkpoints already hold what later records say about earlier ones.
            contested = known.filter(contests__isnull=False).values("contests")
            looks_back = Q(kind=Kind.EVALUATION) | Q(lineage__in=contested)
            later = rows_of(known.filter(looks_back, occurred_at__gt=moment))
            before = min(moment, first_affected(later) or moment)
            known = known.filter(occurred_at__lte=moment)
        start = checkpoint_before(fold, before)
        records = evidence_after(project_id, audience, start).filter(occurred_at__lte=moment)
        reading = read_with_context(project_id, rows_of(records), known)
        wanted = {*goals, *reading.goals}, {*items, *reading.items}
        tallies = tallies_at_checkpoint(fold, start, *wanted) if start else Tallies()
    return tallies_after(tallies, reading.events, kinds_of(reading.goals), reading.context)[0]
