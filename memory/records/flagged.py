"""Which of the tutor's flags still await an adult."""

from collections.abc import Collection
from datetime import datetime, timedelta

from django.db.models import Exists, Max, OuterRef, QuerySet

from learnmem import clock
from memory.records.models import Mention, Record
from memory.vocabulary import Signal, Status

FLAGS = (Signal.DISTRESS, Signal.ABUSE)
PAUSE = timedelta(minutes=15)


def open_flags_in(projects: Collection[str]) -> QuerySet[Record]:
    seen = Mention.objects.filter(target=OuterRef("lineage"), record__signal=Signal.SEEN)
    raised = Record.objects.filter(project__in=projects, status=Status.ACTIVE, signal__in=FLAGS)
    return raised.filter(~Exists(seen))


def paused_until(project_id: str) -> datetime | None:
    recent = open_flags_in([project_id]).filter(
        signal=Signal.ABUSE, occurred_at__gt=clock.now() - PAUSE
    )
    latest: datetime | None = recent.aggregate(at=Max("occurred_at"))["at"]
    return latest + PAUSE if latest else None
