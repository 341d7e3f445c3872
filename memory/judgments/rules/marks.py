"""Evaluations give their outcome to the work that they cite."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from learnmem.vocabulary import WORK_KINDS, Form, Kind, Outcome
from memory.judgments.rules.events import Disagreement, Dispute, Event, Verdict, in_order

Disagreements = list[tuple[str, Disagreement]]
"""Each with the goal that it concerns."""


def apply_marks(events: Sequence[Event]) -> tuple[list[Event], Disagreements]:
    marks: dict[str, list[Event]] = defaultdict(list)
    for event in events:
        if event.kind is Kind.EVALUATION and event.outcome is not Outcome.UNGRADED:
            for lineage in event.about:
                marks[lineage].append(event)
    disagreements, idle = _contested(events)
    marked: list[Event] = []
    for event in (event for event in events if event.id not in idle):
        if event.kind in WORK_KINDS and event.lineage in marks and event.form is not Form.TEAM:
            marked += _marked(event, in_order(marks[event.lineage]), disagreements)
        else:
            marked.append(event)
    return marked, disagreements


def _marked(work: Event, marks: list[Event], disagreements: Disagreements) -> Iterator[Event]:
    """The work with the verdicts that stand. Those from a mere token go beside it."""
    stand, reported = [], []
    for goal in sorted({*work.goals, *(g for m in marks for g in m.goals)} - {*work.set_apart}):
        own = [work] if work.has_own_outcome and goal in work.goals else []
        relevant = [m for m in marks if goal in (m.goals or m.set_apart or work.goals)]
        if len(_opinions(own + relevant)) > 1:
            records = tuple(each.id for each in own + relevant)
            disagreements.append((goal, Disagreement(Dispute.MARKERS, records)))
        trusted = [m for m in relevant if m.observed or m.by_adult or not work.observed]
        if own or trusted:
            stand.append(_verdict(goal, own, trusted))
        elif relevant:
            reported.append(_verdict(goal, [], relevant))
    work = work if work.has_own_outcome else replace(work, form=Form.EXPLANATION)
    goals = tuple(sorted({*work.goals, *(verdict.goal for verdict in stand)}))
    yield replace(work, goals=goals, marked=tuple(stand))
    if reported:
        goals = tuple(verdict.goal for verdict in reported)
        yield replace(work, observed=False, goals=goals, set_apart=(), marked=tuple(reported))


def _opinions(marks: list[Event]) -> set[Outcome]:
    """One marker's marks on different criteria are one opinion: the lowest of them."""
    opinions: set[Outcome] = set()
    for source in {mark.source for mark in marks}:
        theirs = [mark for mark in marks if mark.source == source]
        outcomes = {mark.outcome for mark in theirs}
        by_criteria = len({mark.rubric for mark in theirs} - {""}) == len(theirs)
        opinions |= {min(outcomes, key=lambda each: each.rank)} if by_criteria else outcomes
    return opinions


def _verdict(goal: str, own: list[Event], marks: list[Event]) -> Verdict:
    """While markers disagree, the less favourable mark stands."""
    lowest = min(own + marks, key=lambda each: each.outcome.rank)
    return Verdict(goal, lowest.outcome, lowest.source, tuple(mark.id for mark in marks))


def _contested(events: Sequence[Event]) -> tuple[Disagreements, set[str]]:
    """Reports that would change an observed record, and those of them that add no evidence.

    The disagreement lasts until the record is corrected to say the same.
    """
    by_lineage = {event.lineage: event for event in events}
    found: Disagreements = []
    idle = set()
    for report in in_order(
        [event for event in events if event.contests and event.contests in by_lineage]
    ):
        observed = by_lineage[report.contests]
        if _gist(observed) == _gist(report):
            idle.add(report.id)
        if report.id not in idle or observed.id == observed.lineage:
            disagreement = Disagreement(Dispute.CONTESTED, (observed.id, report.id))
            found += [(goal, disagreement) for goal in sorted({*observed.goals, *report.goals})]
    return found, idle


def _gist(event: Event) -> tuple[object, ...]:
    return (event.goals, event.outcome, event.assistance, event.setting, event.at)
