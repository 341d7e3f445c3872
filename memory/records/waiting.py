"""Which open work awaits a mark. It is noted at each write, so that reading it takes no search."""

from collections.abc import Collection

from django.db.models import Exists, OuterRef, QuerySet

from memory.records.lookup import IN_AN_ACTIVITY, active
from memory.records.models import Mention, Record
from memory.vocabulary import WORK_KINDS, Kind, Status


def awaiting_a_mark(projects: Collection[str]) -> QuerySet[Record]:
    waiting = Record.objects.filter(project__in=projects, awaits_mark=True)
    return waiting.order_by("occurred_at", "id")


def note_what_waits(project_id: str) -> None:
    """The latest work on each step, if it has no mark or critique. The caller holds the lock."""
    work = active(project_id).filter(IN_AN_ACTIVITY, kind__in=WORK_KINDS, rubric__isnull=False)
    same_step = {name: OuterRef(name) for name in ("activity", "step", "kind")}
    newer = work.filter(first_seq__gt=OuterRef("first_seq"), **same_step)
    answered = Mention.objects.filter(
        target=OuterRef("lineage"),
        record__kind=Kind.EVALUATION,
        record__status=Status.ACTIVE,
        record__step__isnull=False,
    )
    awaiting_a_mark([project_id]).update(awaits_mark=False)
    work.filter(~Exists(answered), ~Exists(newer)).update(awaits_mark=True)
