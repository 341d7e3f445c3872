"""The context package: what matters most about a Project, within a budget of tokens."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence

from pydantic_core import to_json

from learnmem import clock
from learnmem.projects.schemas import GoalInfo
from learnmem.projects.services.access import Access
from learnmem.projects.services.goals import find_goal, goals_of
from learnmem.vocabulary import Audience
from learnmem.workspaces.principal import Grant, Principal
from memory.judgments.schemas import State
from memory.judgments.services.states import candidates_of, state_of
from memory.judgments.services.tallies import tallies_of
from memory.measures.services.trends import trends_of
from memory.records.models import Record, Session
from memory.records.services.audiences import audience_for, open_to_read
from memory.records.services.lookup import freshness_of, ledger_of
from memory.retrieval.schemas.context import Context, ContextQuery, Excerpt, Unknown
from memory.retrieval.services.across_projects import linked_for, prompted_checks, shared_with
from memory.retrieval.services.excerpts import excerpt_of, records_for
from memory.retrieval.services.hits import ParsedQuery

BYTES_PER_TOKEN = 3.5
ITEMS_NAMED = 5
EVIDENCE_NAMED = 10
MOST_TRENDS = 60
TRIES_TO_FIT = 5
"""After so many of a part's entries were too long, the rest are left out unread."""
FAVOURED = {
    **dict.fromkeys(("tutor", "tutoring"), ("evidence", "inferences", "experience", "background")),
    **dict.fromkeys(("plan", "planning"), ("background", "goals", "next")),
    "review": ("next", "goals"),
    "report": ("goals", "summaries"),
}
"""By purpose, the parts that get twice the turns when room is shared out."""
KEPT_FIRST = ("unknowns", "contrary")
LISTED_AS = {"contrary": "evidence", "shared": "background", "experience": "inferences"}
"""The parts that take turns of their own, and are then listed with another."""


def context(
    actor: Principal, project_id: str, query: ContextQuery, *, as_learner: bool = False
) -> Context:
    access, audience = open_to_read(actor, project_id, as_learner=as_learner, wait=query.wait)
    audience = audience_for(query.purpose, audience)
    # Read first: the package then holds at least all that its freshness claims.
    ledger = ledger_of(access.project)
    question = ParsedQuery(query.q) if query.q else None
    empty = Context(
        freshness=freshness_of(ledger), searched=question.searched([ledger]) if question else None
    )
    goals = goals_of(project_id)
    if query.goal:
        focus = find_goal(project_id, query.goal)
        goals = {goal: goals[goal] for goal in (focus.id, *focus.prerequisites)}
    tallies, now = tallies_of(project_id, audience, goals), clock.now()
    grant = Grant.LEARN if as_learner else Grant.READ
    linked = linked_for(actor, access.project, goals, audience, grant)
    due = [*candidates_of(tallies, goals, now), *prompted_checks(linked, goals, tallies)]
    states = [state_of(tallies, goal, now) for goal in goals.values()]
    if not query.goal:
        needing_review = {candidate.goal for candidate in due}
        states.sort(
            key=lambda state: _priority(state, goals[state.goal], question, needing_review),
            reverse=True,
        )
    records, has_more = records_for(access.project, ledger, query, question, audience, states)
    shared = [] if as_learner else _from_other_projects(access, audience)
    parts: dict[str, Sequence[object]] = {
        "unknowns": [unknown for state in states if (unknown := _unknown(state)).not_seen],
        "goals": [_trimmed(state) for state in states],
        "work_state": [] if as_learner else _last_work_state(project_id),
        "measures": trends_of(project_id, audience, goals if query.goal else None, MOST_TRENDS),
        **records,
        "next": due,
        "linked": [each.model_copy(update={"state": _trimmed(each.state)}) for each in linked],
        "shared": [each for each in shared if not each.global_for],
        "workspace": [each for each in shared if each.global_for],
    }
    empty = empty.model_copy(update={"left_out": dict.fromkeys(sorted(has_more), 1)})
    return _fit_to_budget(
        empty, parts, query.budget, FAVOURED.get((query.purpose or "").casefold(), ())
    )


def _priority(
    state: State, goal: GoalInfo, question: ParsedQuery | None, due: set[str]
) -> tuple[float, ...]:
    seen = state.last_seen_at.timestamp() if state.last_seen_at else 0
    return (
        question.overlap_with(state.title) if question else 0,
        bool(state.conflicts),
        state.goal in due,
        goal.importance,
        seen,
    )


def _trimmed(state: State) -> State:
    cut = {name: getattr(state, name)[-EVIDENCE_NAMED:] for name in ("evidence", "set_apart")}
    few = {"conflicts": state.conflicts[-3:], "items": state.items[:ITEMS_NAMED]}
    return state.model_copy(update=cut | few)


def _unknown(state: State) -> Unknown:
    fields = ("level", "retention", "transfer")
    return Unknown(goal=state.goal, not_seen=[f for f in fields if getattr(state, f) == "unknown"])


def _last_work_state(project_id: str) -> list[object]:
    sessions = Session.objects.filter(project_id=project_id, work_state__isnull=False)
    return list(sessions.order_by("-active_at").values_list("work_state", flat=True)[:1])


def _from_other_projects(access: Access, audience: Audience) -> list[Excerpt]:
    return [
        excerpt_of(each.record).model_copy(
            update=each.model_dump(include={"project", "project_title"})
        )
        for each in shared_with(access, audience)
    ]


def _tokens(value: object) -> int:
    text = to_json(value)
    escaped = 5 * (text.count(b"<") + text.count(b"`"))  # as the Markdown will have them
    return math.ceil((len(text) + escaped + 1) / BYTES_PER_TOKEN)


def _fit_to_budget(
    empty: Context, parts: Mapping[str, Sequence[object]], budget: int, favoured: Sequence[str]
) -> Context:
    """Fills the package up to the budget. The parts take turns, so none crowds out another."""

    def listed_as(name: str) -> str:
        return LISTED_AS.get(name, name)

    def turn(name: str, place: int) -> tuple[float, bool]:
        return place / (2 if name in favoured else 1), name not in KEPT_FIRST

    left_out = dict(empty.left_out)
    for name, entries in parts.items():
        if entries:
            left_out[listed_as(name)] = left_out.get(listed_as(name), 0) + len(entries)
    room = budget - _tokens(empty) - _tokens(left_out)
    kept: dict[str, list[object]] = {name: [] for name in parts}
    misses: Counter[str] = Counter()
    places = [(name, place) for name, entries in parts.items() for place in range(len(entries))]
    for name, place in sorted(places, key=lambda each: turn(*each)):
        if misses[name] == TRIES_TO_FIT:
            continue
        entry = parts[name][place]
        if isinstance(entry, Record):
            entry = excerpt_of(entry).model_copy(update={"contrary": name == "contrary" or None})
        if (cost := _tokens(entry)) > room:
            misses[name] += 1
            continue
        room -= cost
        kept[name].append(entry)
        left_out[listed_as(name)] -= 1
    left_out = {name: count for name, count in left_out.items() if count}
    kept["evidence"] = [*kept.pop("contrary"), *kept["evidence"]]
    kept["background"] += kept.pop("shared")
    kept["inferences"] += kept.pop("experience")
    work_state = next(iter(kept.pop("work_state")), None)
    return empty.model_copy(
        update={**kept, "work_state": work_state, "left_out": left_out, "truncated": bool(left_out)}
    )
