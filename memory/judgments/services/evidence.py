"""Turns records into the events that the rules read."""

from collections.abc import Iterable, Mapping

from django.db.models import QuerySet

from learnmem.projects.schemas import GoalInfo
from learnmem.text.labels import label_in
from learnmem.vocabulary import (
    EVIDENCE_KINDS,
    Assistance,
    Audience,
    Channel,
    Form,
    GoalKind,
    Kind,
    Outcome,
    Provenance,
    RecordTag,
)
from memory.judgments.rules.difficulty import Difficulty
from memory.judgments.rules.events import Event, Try
from memory.judgments.rules.standings import Tallies, tallies_after
from memory.records.models import Record
from memory.records.services.lookup import active

Goals = Mapping[str, GoalInfo]


def evidence_of(project_id: str, audience: Audience = Audience.ADULTS) -> QuerySet[Record]:
    return (
        active(project_id, audience)
        .filter(kind__in=EVIDENCE_KINDS)
        .defer("text", "question", "files")
    )


def kinds_of(goals: Goals) -> dict[str, GoalKind]:
    return {goal.id: goal.kind for goal in goals.values()}


def events_of(records: Iterable[Record], goals: Goals) -> list[Event]:
    return [event_of(record, goals) for record in records]


def tally_records(records: Iterable[Record], goals: Goals) -> tuple[Tallies, list[Try]]:
    """Judges these records from scratch, without the saved tallies."""
    return tallies_after(Tallies(), events_of(records, goals), kinds_of(goals))


def event_of(record: Record, goals: Goals) -> Event:
    assert record.occurred_at is not None  # noqa: S101 (only a tombstone has none)
    counting = [g for g in record.goals if record.goal_versions[g] >= goals[g].counts_from]
    return Event(
        id=record.id,
        kind=Kind(record.kind),
        at=record.occurred_at,
        goals=tuple(counting),
        set_apart=tuple(goal for goal in record.goals if goal not in counting),
        observed=record.provenance == Provenance.OBSERVED,
        outcome=Outcome((record.signal != RecordTag.MOOT and record.outcome) or Outcome.UNGRADED),
        assistance=Assistance(record.assistance or Assistance.UNKNOWN),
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
