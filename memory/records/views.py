"""Pages that show the record: the timeline, a goal's evidence, and one record's reasons."""

from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy as _

from learnmem.projects.services.alignment import standards_of
from learnmem.projects.services.goals import get_goal
from learnmem.vocabulary import DERIVED_KINDS, EVIDENCE_KINDS, Kind
from learnmem.web.files import file_response
from learnmem.web.pages import PageRequest, page
from learnmem.web.rules import needs_any
from learnmem.workspaces.principal import Grant
from memory.records.schemas import RecordPage, RecordQuery
from memory.records.services import records
from memory.retrieval.schemas.search import SearchQuery
from memory.retrieval.services import across_projects, goals, periods, search

TO_LOOK = needs_any(Grant.READ, Grant.LEARN)
PAGE_SIZE, FOUND_SHOWN = 40, 20
TRIES_DRAWN = 120
VIEWS = {
    "": (_("Everything"), tuple(Kind)),
    "work": (_("Work"), EVIDENCE_KINDS),
    "notes": (_("Notes"), (Kind.NOTE, Kind.MESSAGE, Kind.SELF_REPORT)),
    "guesses": (_("Guesses"), DERIVED_KINDS),
}


@page(TO_LOOK)
def timeline(request: PageRequest, project: str) -> HttpResponse:
    show = request.GET.get("show", "")
    _label, kinds = VIEWS.get(show, VIEWS[""])
    asked, found = request.GET.get("q", "").strip()[:2000], None
    if asked:
        query = SearchQuery(q=asked, limit=FOUND_SHOWN, kind=",".join(kinds) if show else None)
        found = search.search(request.actor, project, query, as_learner=_as_learner(request))
    context = {
        "asked": asked,
        "found": found,
        "page": None if asked else _records(request, kind=",".join(kinds)),
        "views": [(name, label) for name, (label, _kinds) in VIEWS.items()],
        "show": show,
    }
    return render(request, "records/timeline.html", context)


@page(TO_LOOK)
def goal(request: PageRequest, project: str, goal: str) -> HttpResponse:
    state = goals.goal_state(request.actor, project, goal, as_learner=_as_learner(request))
    linked = [] if _as_learner(request) else across_projects.linked_states(request.actor, project)
    kinds = ",".join([*EVIDENCE_KINDS, Kind.SELF_REPORT, Kind.NOTE])
    tries = periods.goal_tries(request.actor, project, goal, as_learner=_as_learner(request))
    context = {
        "tries": tries[-TRIES_DRAWN:],
        "earlier_tries": len(tries[:-TRIES_DRAWN]),
        "has_reports": not all(each.is_observed for each in tries[-TRIES_DRAWN:]),
        "goal": get_goal(request.actor, project, goal),
        "standards": standards_of(request.actor, project, goal),
        "state": state,
        "guesses": _records(request, goal=goal, kind=Kind.INFERENCE, after="0"),
        "linked": [each for each in linked if each.goal == goal],
        "page": _records(request, goal=goal, kind=kinds),
    }
    return render(request, "records/goal.html", context)


@page(TO_LOOK)
def record(request: PageRequest, project: str, record: str) -> HttpResponse:
    trace = records.trace_record(request.actor, project, record, as_learner=_as_learner(request))
    goals = [get_goal(request.actor, project, goal) for goal in trace.record.goals]
    return render(request, "records/record.html", {**dict(trace), "goals": goals})


@page(TO_LOOK)
def record_file(request: PageRequest, project: str, record: str, file: str) -> HttpResponse:
    as_learner = _as_learner(request)
    return file_response(
        request, records.record_file(request.actor, project, record, file, as_learner=as_learner)
    )


def _as_learner(request: PageRequest) -> bool:
    return Grant.READ not in request.project.grants


def _records(request: PageRequest, **filters: str) -> RecordPage:
    query = RecordQuery.model_validate(
        {
            "timeline": True,
            "limit": PAGE_SIZE,
            "after": request.GET.get("after", 0),
            **filters,
        }
    )
    return records.list_records(
        request.actor, request.project.id, query, as_learner=_as_learner(request)
    )
