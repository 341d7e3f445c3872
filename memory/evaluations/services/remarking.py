"""Marking answers again, so that the evidence reads as if their key had always been right."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from dataclasses import asdict, replace
from datetime import datetime, timedelta

from django.db.models import Q

from learnmem.audit.services import Action, record_act
from learnmem.projects.models import Project
from learnmem.projects.services.access import lock_project
from learnmem.projects.services.goals import goals_of
from learnmem.vocabulary import WORK_KINDS, Assistance, Channel, Kind, RecordTag, most_help
from learnmem.workspaces.principal import Grant, Principal
from memory.corrections.services import amend
from memory.evaluations.schemas import Remarking
from memory.intake.services.linked_help import stamp_linked_help
from memory.intake.services.writer import writer_for
from memory.judgments.rules.help import SITTING
from memory.judgments.rules.standings import Tallies, help_received, tallies_after
from memory.judgments.services.evidence import Goals, event_of, evidence_of, kinds_of
from memory.records.models import Record
from memory.records.services.lookup import find_records

Changes = dict[str, dict[str, object]]
"""By record, its fields' new values."""


def mark_again(
    actor: Principal, project_id: str, remarkings: Sequence[Remarking], reason: str
) -> None:
    """Corrects these records, and the help stamped on later work that they alone account for."""
    with (
        lock_project(actor, project_id, Grant.CORRECT, Grant.AUTHOR) as access,
        writer_for(access.project) as writer,
    ):
        if not remarkings:
            return
        records = find_records(project_id, [each.record for each in remarkings], "record")
        changes = {each.record: _changes(records[each.record], each) for each in remarkings}
        for record_id, assistance in _restamped(access.project, list(records.values()), changes):
            changes.setdefault(record_id, {})["assistance"] = assistance
        for old in sorted(
            find_records(project_id, changes, "record").values(), key=lambda r: r.seq
        ):
            amend(writer, access, old, reason, **changes[old.id])
            record_act(actor, Action.CORRECTED, project_id, [old.id])


def _changes(record: Record, remarking: Remarking) -> dict[str, object]:
    is_attempt = record.kind == Kind.ATTEMPT
    marked = asdict(remarking) if is_attempt else {}
    changes = {name: value for name, value in marked.items() if name not in ("record", "is_moot")}
    if remarking.is_moot:
        no_help = Assistance.RETRY if is_attempt else Assistance.NONE
        return changes | {"signal": RecordTag.MOOT, "assistance": no_help, "rung": None}
    if record.signal == RecordTag.MOOT:  # the correction has been taken back
        versions = Record.objects.filter(lineage=record.lineage).exclude(signal=RecordTag.MOOT)
        return changes | dict(versions.values("signal", "assistance", "rung").latest("seq"))
    return changes


def _restamped(
    project: Project, remarked: Sequence[Record], changes: Changes
) -> Iterator[tuple[str, Assistance]]:
    """Yields the work whose stamp of help the changes alter, each with its new stamp.

    A stamp that the records do not account for stays: its help may since have been forgotten.
    """
    evidence, goals = evidence_of(project.id), goals_of(project.id)
    reached = list(evidence.filter(_near(remarked, SITTING)))
    records = list(evidence.filter(_near([*remarked, *reached], -SITTING)))
    changed = [_with(record, changes.get(record.id, {})) for record in records]
    since = min(each.occurred_at for each in remarked if each.occurred_at)
    before, after = _stamps(records, goals, since), _stamps(changed, goals, since)
    altered = [
        _with(record, {"assistance": after[record.id], "supersedes": None})
        for record in reached
        if record.id in after and record.assistance == before.get(record.id) != after[record.id]
    ]
    stamp_linked_help(project, altered, goals)
    for record in altered:
        if record.assistance != before[record.id]:
            yield record.id, Assistance(record.assistance or Assistance.UNKNOWN)


def _near(records: Sequence[Record], margin: timedelta) -> Q:
    """Returns a filter for the records' items and sessions, and a margin after or before each."""
    sittings: dict[object, list[datetime]] = defaultdict(list)
    for record in records:
        if record.occurred_at:
            sitting = record.session_id or record.occurred_at.date()
            sittings[sitting] += [record.occurred_at, record.occurred_at + margin]
    during = (Q(occurred_at__range=(min(times), max(times))) for times in sittings.values())
    items, sessions = {r.item for r in records}, {r.session_id for r in records}
    return Q(Q(item__in=items), Q(session__in=sessions), *during, _connector=Q.OR)


def _with(record: Record, changes: Mapping[str, object]) -> Record:
    changed = copy(record)
    for name, value in changes.items():
        setattr(changed, name, value)
    return changed


def _stamps(records: Sequence[Record], goals: Goals, since: datetime) -> dict[str, Assistance]:
    """Works out afresh the stamp of each piece of work that an activity has recorded since then."""
    stamped = {
        record.id
        for record in records
        if record.kind in WORK_KINDS and record.channel == Channel.ACTIVITY
        if record.occurred_at and record.occurred_at >= since and record.signal != RecordTag.MOOT
    }
    critiques = [record for record in records if record.kind == Kind.EVALUATION and record.step]

    def least(work: Record) -> Assistance:
        is_revision = any(c.step == work.step and c.first_seq < work.first_seq for c in critiques)
        return Assistance.HINT if is_revision else Assistance.NONE

    events = [
        replace(event_of(r, goals), assistance=least(r)) if r.id in stamped else event_of(r, goals)
        for r in records
    ]
    stamps = help_received(events, kinds_of(goals))
    for attempt in tallies_after(Tallies(), events, kinds_of(goals))[1]:
        stamps[attempt.event.id] = most_help(stamps[attempt.event.id], attempt.assistance)
    return {record_id: stamp for record_id, stamp in stamps.items() if record_id in stamped}
