"""Evaluations give their outcome to the work that they cite."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from memory.rules.events import Disagreement, Dispute, Event
from memory.vocabulary import WORK_KINDS, Form, Kind, Outcome

Disagreements = list[tuple[str, Disagreement]]
"""Each with the goal that it concerns."""


def apply_marks(events: Sequence[Event]) -> tuple[list[Event], Disagreements]:
    marks: dict[str, list[Event]] = defaultdict(list)
    for event in events:
        if event.kind is Kind.EVALUATION and event.outcome is not Outcome.UNGRADED:
            for lineage in event.about:
                marks[lineage].append(event)
    marked: list[Event] = []
    disagreements = _contested(events)
    for event in events:
        if event.kind is Kind.ARTIFACT:  # a product counts only once someone has marked it
            event = replace(event, outcome=Outcome.UNGRADED)
        if event.kind in WORK_KINDS and event.lineage in marks:
            its_marks = sorted(marks[event.lineage], key=lambda mark: mark.order)
            marked += _marked(event, its_marks, disagreements)
        else:
            marked.append(event)
    return marked, disagreements


def _marked(work: Event, marks: list[Event], disagreements: Disagreements) -> Iterator[Event]:
    """The work, once for each goal, with the outcome that stands for that goal."""
    own = [] if work.outcome is Outcome.UNGRADED else [work]
    form = work.form if own else Form.EXPLANATION
    if work.set_apart:
        yield replace(work, goals=(), outcome=Outcome.UNGRADED)
    for goal in sorted({*work.goals, *(g for m in marks for g in m.goals)} - {*work.set_apart}):
        relevant = [m for m in marks if goal in (m.goals or m.set_apart or work.goals)]
        given = own if goal in work.goals else []
        if len({verdict.outcome for verdict in given + relevant}) > 1:
            records = tuple(verdict.id for verdict in given + relevant)
            disagreements.append((goal, Disagreement(Dispute.MARKERS, records)))
        trusted = [m for m in relevant if m.observed or m.by_adult or not work.observed]
        standing = given + trusted or relevant
        if standing:
            # While markers disagree, the less favourable mark stands.
            lowest = min(standing, key=lambda verdict: verdict.outcome.rank)
            yield replace(
                work,
                goals=(goal,),
                set_apart=(),
                outcome=lowest.outcome,
                form=form,
                observed=work.observed and bool(given or trusted),
                source=lowest.source,
                marks=tuple(mark.id for mark in standing if mark is not work),
            )


def _contested(events: Sequence[Event]) -> Disagreements:
    """Reports that would change an observed record, until that record says the same."""
    by_lineage = {event.lineage: event for event in events}
    found: Disagreements = []
    for report in sorted((e for e in events if e.contests), key=lambda e: e.order):
        observed = by_lineage.get(report.contests)
        if observed and (observed.id == observed.lineage or _gist(observed) != _gist(report)):
            disagreement = Disagreement(Dispute.CONTESTED, (observed.id, report.id))
            found += [(goal, disagreement) for goal in sorted({*observed.goals, *report.goals})]
    return found


def _gist(event: Event) -> tuple[object, ...]:
    return (event.goals, event.outcome, event.assistance, event.setting, event.at)
