"""The context package: what matters most about a Project, within a budget of tokens."""

import math
from collections.abc import Iterable, Mapping, Sequence
from itertools import zip_longest

from django.db.models import Q
from django.utils.translation import gettext as _
from pydantic_core import to_json

from learnmem import clock
from learnmem.projects.goals import find_goal, goals_of
from learnmem.projects.models import Project
from learnmem.workspaces.principal import Grant, Principal
from memory.judgments.books import book_of
from memory.judgments.states import candidates_of, state_of
from memory.records.lookup import active, freshness_of, ledger_of
from memory.records.models import Record, Session
from memory.retrieval.elsewhere import global_records, linked_for, prompted_checks
from memory.retrieval.viewing import open_to_read
from memory.shapes import Context, ContextQuery, Excerpt, LogDetails, RecordInfo, State, Unknown
from memory.vocabulary import DERIVED_KINDS, OPEN_STAGES, Audience, Kind, Provenance, Theme, Topic

BYTES_PER_TOKEN = 3.5
CONSIDERED = 100
"""How many of the newest records of each part compete for room."""
EXCERPT_LENGTH = 600
FOR_THE_LEARNER = ("tutor", "tutoring", "learner")


def context(actor: Principal, project_id: str, query: ContextQuery) -> Context:
    access, audience = open_to_read(actor, project_id, wait=query.wait)
    if query.purpose in FOR_THE_LEARNER:
        audience = Audience.EVERYONE
    # Read first: the package then holds at least all that its freshness claims.
    freshness = freshness_of(ledger_of(access.project))
    goals = goals_of(project_id)
    if query.goal:
        focus = find_goal(project_id, query.goal)
        goals = {goal: goals[goal] for goal in (focus.id, *focus.prerequisites)}
    book, now = book_of(project_id, audience, goals), clock.now()
    states = [state_of(book, goal, now) for goal in goals.values()]
    if not query.goal:
        states.sort(key=lambda s: -s.last_seen_at.timestamp() if s.last_seen_at else 0)
    linked = linked_for(actor, project_id, goals, audience, Grant.READ)
    parts: dict[str, Sequence[object]] = {
        "unknowns": [unknown for state in states if (unknown := _unknown(state)).not_seen],
        "goals": states,
        "work_state": _work_state(project_id),
        **_records(access.project, query, audience, states),
        "next": [*candidates_of(book, goals, now), *prompted_checks(linked, goals, book)],
        "linked": linked,
        "workspace": [
            _excerpt(each.record).model_copy(update={"project": each.project})
            for each in global_records(actor, audience)
            if each.project != project_id
        ],
    }
    return _fit(Context(freshness=freshness), parts, query.budget)


def _unknown(state: State) -> Unknown:
    fields = ("level", "retention", "transfer")
    return Unknown(goal=state.goal, not_seen=[f for f in fields if getattr(state, f) == "unknown"])


def _work_state(project_id: str) -> list[object]:
    sessions = Session.objects.filter(project_id=project_id, work_state__isnull=False)
    return list(sessions.order_by("-active_at").values_list("work_state", flat=True)[:1])


def _records(
    project: Project, query: ContextQuery, audience: Audience, states: list[State]
) -> dict[str, list[Excerpt]]:
    everything = active(project.id, audience).order_by("-seq")
    on_goal = everything.filter(mention__target=query.goal) if query.goal else everything
    contrary = {record for state in states for each in state.conflicts for record in each.records}
    words = (query.q or "").casefold().split()

    def ranked(*found: Iterable[Record]) -> list[Excerpt]:
        def rank(record: Record) -> tuple[bool, bool, int, bool]:
            text = (record.text or "").casefold()
            return (
                record.id not in contrary,
                record.topic != Topic.INSTRUCTION,
                -sum(word in text for word in words),
                not (query.mode and record.mode == query.mode),
            )

        distinct = {record.id: record for records in found for record in records}
        return [_excerpt(record) for record in sorted(distinct.values(), key=rank)]

    notes = everything.filter(kind=Kind.NOTE)
    lasting = notes.exclude(topic=Topic.LOG).exclude(text=None)[:CONSIDERED]
    events = on_goal.exclude(kind__in=DERIVED_KINDS).exclude(
        Q(kind=Kind.NOTE) & ~Q(topic=Topic.LOG)
    )
    summaries = everything.filter(kind=Kind.SUMMARY)
    sessions = on_goal.filter(kind=Kind.SUMMARY).exclude(theme=Theme.GOAL)  # the states say that
    return {
        "evidence": ranked(everything.filter(id__in=contrary), events[:CONSIDERED]),
        "background": [*_own_background(project), *ranked(lasting)],
        "inferences": ranked(on_goal.filter(stage__in=OPEN_STAGES)[:CONSIDERED]),
        "summaries": ranked(summaries.filter(theme=Theme.PROFILE), sessions[:CONSIDERED]),
    }


def _own_background(project: Project) -> list[Excerpt]:
    own = Record(
        id=None,
        kind=Kind.NOTE,
        provenance=Provenance.REPORTED,
        occurred_at=project.created_at,
        text=project.background,
    )
    return [_excerpt(own)] if project.background else []


def _excerpt(record: Record | RecordInfo) -> Excerpt:
    excerpt = Excerpt(
        **{name: getattr(record, name) for name in Excerpt.model_fields.keys() - {"project"}}
    )
    if record.log:
        details = LogDetails.model_validate(record.log)
        minutes = details.minutes and _("%d minutes") % details.minutes
        said = (details.subject, minutes, details.reading, record.text)
        excerpt = excerpt.model_copy(update={"text": " · ".join(str(s) for s in said if s)})
    if excerpt.text and len(excerpt.text) > EXCERPT_LENGTH:
        return excerpt.model_copy(update={"text": excerpt.text[:EXCERPT_LENGTH] + "…"})
    return excerpt


def _tokens(value: object) -> int:
    return math.ceil((len(to_json(value)) + 1) / BYTES_PER_TOKEN)


def _fit(empty: Context, parts: Mapping[str, Sequence[object]], budget: int) -> Context:
    """Take one entry from each part in turn, so that no part can crowd out another."""
    left_out = {name: len(entries) for name, entries in parts.items() if entries}
    room = budget - _tokens(empty) - _tokens(left_out)
    kept: dict[str, list[object]] = {name: [] for name in parts}
    for turn in zip_longest(*parts.values()):
        for name, entry in zip(parts, turn, strict=True):
            if entry is not None and (cost := _tokens(entry)) <= room:
                room -= cost
                kept[name].append(entry)
                left_out[name] -= 1
    left_out = {name: count for name, count in left_out.items() if count}
    work_state = next(iter(kept.pop("work_state")), None)
    return empty.model_copy(
        update={**kept, "work_state": work_state, "left_out": left_out, "truncated": bool(left_out)}
    )
