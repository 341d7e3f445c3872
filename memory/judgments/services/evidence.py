"""Turns records into the events that the rules read."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import cast

from django.db.models import Exists, Min, OuterRef, QuerySet

from learnmem.databases.batches import batches
from learnmem.projects.schemas import GoalInfo
from learnmem.projects.services.goals import goals_of
from learnmem.text.labels import label_in
from learnmem.vocabulary import (
    EVIDENCE_KINDS,
    WORK_KINDS,
    Assistance,
    Audience,
    Channel,
    Form,
    GoalKind,
    Kind,
    Outcome,
    Provenance,
    RecordTag,
    Status,
)
from memory.judgments.rules.difficulty import Difficulty
from memory.judgments.rules.events import Event
from memory.records.models import Mention, Record
from memory.records.services.lookup import active

Goals = Mapping[str, GoalInfo]

BEGINNING = datetime.min.replace(tzinfo=UTC)
EVENT_FIELDS = (
    *("id", "kind", "occurred_at", "lineage", "first_seq", "about", "contests", "goal_versions"),
    *("provenance", "channel", "author_name", "session_id", "signal", "outcome", "assistance"),
    *("item", "setting", "form", "mistake", "method", "choices", "difficulty", "rubric"),
    "own_assistance",
)


@dataclass(frozen=True)
class Reading:
    """Some events, with all else that the rules need in order to read them."""

    events: Sequence[Event]
    goals: Goals
    context: Sequence[Event] = ()
    """The marks on them, and the records that they contest."""

    @property
    def items(self) -> set[str]:
        return {event.item for event in self.events if event.item}


def evidence_of(project_id: str, audience: Audience = Audience.ADULTS) -> QuerySet[Record]:
    return (
        active(project_id, audience)
        .filter(kind__in=EVIDENCE_KINDS)
        .defer("text", "question", "files")
    )


def evidence_after(
    project_id: str, audience: Audience, moment: datetime | None
) -> QuerySet[Record]:
    later = evidence_of(project_id, audience).filter(occurred_at__gt=moment or BEGINNING)
    return later.order_by("occurred_at")


def has_private_evidence(project_id: str) -> bool:
    return evidence_of(project_id).filter(audience=Audience.ADULTS).exists()


def rows_of(records: QuerySet[Record]) -> list[Record]:
    """Returns tuples that stand in for the records in `event_of`. They load much faster."""
    return cast(list[Record], list(records.values_list(*EVENT_FIELDS, named=True)))


def read_with_context(
    project_id: str, records: Sequence[Record], evidence: QuerySet[Record]
) -> Reading:
    """Returns the records' events, with the context that `evidence` has for them."""
    context: list[Record] = []
    work = {r.lineage: r.first_seq for r in records if r.kind in WORK_KINDS}
    marks = evidence.filter(kind=Kind.EVALUATION, seq__gt=min(work.values(), default=0))
    for lineages in batches(work) if marks.exists() else ():
        cites_it = Exists(Mention.objects.filter(record=OuterRef("id"), target__in=lineages))
        context += rows_of(marks.filter(cites_it))
    if contested := {record.contests for record in records if record.contests}:
        context += rows_of(evidence.filter(lineage__in=contested))
    goals = goals_of(project_id, {goal for r in (*records, *context) for goal in r.goal_versions})
    return Reading(events_of(records, goals), goals, events_of(context, goals))


def first_affected(changed: Collection[Record], added: Collection[Record] = ()) -> datetime | None:
    """Returns the earliest time whose reading depends on these records.

    A mark counts at the time of its work, and a report is read against the record it contests.
    """
    records = [*changed, *added]
    times = [record.occurred_at for record in records]
    current = Record.objects.filter(status=Status.ACTIVE, kind__in=EVIDENCE_KINDS)
    marked = {work for r in records if r.kind == Kind.EVALUATION for work in r.about}
    reports, own = current.filter(contests__isnull=False), {record.lineage for record in changed}
    for others in (
        *(current.filter(lineage__in=some) for some in batches(marked)),
        *(reports.filter(mention__target__in=some) for some in batches(own)),
    ):
        times.append(others.aggregate(at=Min("occurred_at"))["at"])
    return min(filter(None, times), default=None)


def kinds_of(goals: Goals) -> dict[str, GoalKind]:
    return {goal.id: goal.kind for goal in goals.values()}


def events_of(records: Iterable[Record], goals: Goals) -> list[Event]:
    return [event_of(record, goals) for record in records]


def event_of(record: Record, goals: Goals) -> Event:
    assert record.occurred_at is not None  # noqa: S101 (only a tombstone has none)
    named = sorted(record.goal_versions)
    counting = [g for g in named if record.goal_versions[g] >= goals[g].counts_from]
    return Event(
        id=record.id,
        kind=Kind(record.kind),
        at=record.occurred_at,
        goals=tuple(counting),
        set_apart=tuple(goal for goal in named if goal not in counting),
        observed=record.provenance == Provenance.OBSERVED,
        outcome=Outcome((record.signal != RecordTag.MOOT and record.outcome) or Outcome.UNGRADED),
        assistance=Assistance(record.assistance or Assistance.UNKNOWN),
        helped_elsewhere=bool(record.own_assistance),
        item=record.item or "",
        setting=(record.setting or "").casefold(),
        session=record.session_id or "",
        form=Form(record.form or Form.ANSWER),
        mistake="" if not record.mistake or label_in(record.mistake) else record.mistake,
        method=record.method or "",
        choices=record.choices or 0,
        difficulties=tuple((g, Difficulty(**d)) for g, d in (record.difficulty or {}).items()),
        rubric=record.rubric or "",
        source=record.author_name or "",
        by_adult=record.channel == Channel.ADULT,
        lineage=record.lineage,
        about=tuple(record.about),
        contests=record.contests or "",
    )
