"""Evaluations give their outcome to the work that they cite."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from learnmem.vocabulary import WORK_KINDS, Form, Kind, Outcome
from memory.judgments.rules.events import Disagreement, DisagreementKind, Event, Verdict, in_order


def apply_marks(events: Sequence[Event], context: Sequence[Event] = ()) -> list[Event]:
    """`context` holds marks on these events, and records that they contest, from other times."""
    known = {event.id: event for event in (*context, *events)}.values()
    by_lineage = {event.lineage: event for event in known}
    marks: dict[str, list[Event]] = defaultdict(list)
    for event in known:
        if event.kind is Kind.EVALUATION and event.outcome is not Outcome.UNGRADED:
            for lineage in event.about:
                marks[lineage].append(event)
    marked: list[Event] = []
    for given in events:
        contested = by_lineage.get(given.contests) if given.contests else None
        event = _contesting(given, contested) if contested else given
        if event.kind in WORK_KINDS and event.lineage in marks and event.form is not Form.TEAM:
            marked += _with_verdicts(event, in_order(marks[event.lineage]))
        else:
            marked.append(event)
    return marked


def _with_verdicts(work: Event, marks: list[Event]) -> Iterator[Event]:
    """Yields the work with its trusted verdicts, and a reported copy with any others."""
    trusted_verdicts, reported, disagreements = [], [], list(work.disagreements)
    for goal in sorted({*work.goals, *(g for m in marks for g in m.goals)} - {*work.set_apart}):
        own = [work] if work.has_own_outcome and goal in work.goals else []
        relevant = [m for m in marks if goal in (m.goals or m.set_apart or work.goals)]
        if len(_opinions(own + relevant)) > 1:
            records = tuple(each.id for each in own + relevant)
            disagreements.append((goal, Disagreement(DisagreementKind.MARKERS, records)))
        trusted = [m for m in relevant if m.observed or m.by_adult or not work.observed]
        if own or trusted:
            trusted_verdicts.append(_verdict(goal, own, trusted))
        elif relevant:
            reported.append(_verdict(goal, [], relevant))
    work = work if work.has_own_outcome else replace(work, form=Form.EXPLANATION)
    goals = tuple(sorted({*work.goals, *(verdict.goal for verdict in trusted_verdicts)}))
    yield replace(
        work, goals=goals, marked=tuple(trusted_verdicts), disagreements=tuple(disagreements)
    )
    if reported:
        goals = tuple(verdict.goal for verdict in reported)
        copy = replace(work, observed=False, set_apart=(), disagreements=())
        yield replace(copy, goals=goals, marked=tuple(reported))


def _opinions(marks: list[Event]) -> set[Outcome]:
    """Returns the markers' outcomes. One marker's marks on several criteria count as the lowest."""
    opinions: set[Outcome] = set()
    for source in {mark.source for mark in marks}:
        own_marks = [mark for mark in marks if mark.source == source]
        outcomes = {mark.outcome for mark in own_marks}
        by_criteria = len({mark.rubric for mark in own_marks} - {""}) == len(own_marks)
        opinions |= {min(outcomes, key=lambda each: each.rank)} if by_criteria else outcomes
    return opinions


def _verdict(goal: str, own: list[Event], marks: list[Event]) -> Verdict:
    """While markers disagree, the less favourable mark stands."""
    lowest = min(own + marks, key=lambda each: each.outcome.rank)
    return Verdict(goal, lowest.outcome, lowest.source, tuple(mark.id for mark in marks))


def _contesting(report: Event, observed: Event) -> Event:
    """Returns the report with its disagreement. One that says nothing new counts for no more.

    A disagreement lasts until the observed record is corrected to say the same as the report.
    """
    disagreement = Disagreement(DisagreementKind.CONTESTED, (observed.id, report.id))
    raised = tuple((goal, disagreement) for goal in sorted({*observed.goals, *report.goals}))
    if _judged_fields(observed) != _judged_fields(report):
        return replace(report, disagreements=raised)
    raised = raised if observed.id == observed.lineage else ()
    return Event(report.id, Kind.EVALUATION, report.at, goals=(), disagreements=raised)


def _judged_fields(event: Event) -> tuple[object, ...]:
    return (event.goals, event.item, event.outcome, event.assistance, event.setting, event.at)
