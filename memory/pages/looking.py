"""Pages that show the record: the timeline, a goal's evidence, and one record's reasons."""

from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy as _

from learnmem.projects.alignment import standards_of
from learnmem.projects.goals import get_goal
from learnmem.web.files import served
from learnmem.web.pages import Visit, page
from learnmem.web.rules import needs_any
from learnmem.workspaces.principal import Grant
from memory import service
from memory.shapes import RecordPage, RecordQuery, SearchQuery
from memory.vocabulary import DERIVED_KINDS, EVIDENCE_KINDS, Kind

TO_LOOK = needs_any(Grant.READ, Grant.LEARN)
PAGE_SIZE, FOUND_SHOWN = 40, 20
TRIES_DRAWN = 120
VIEWS = {
    "": (_("Everything"), tuple(Kind)),
    "work": (_("Work"), EVIDENCE_KINDS),
    "notes": (_("Notes"), (Kind.NOTE, Kind.MESSAGE, Kind.SELF_REPORT)),
    "guesses": (_("Guesses"), DERIVED_KINDS),
}


@page("projects/<project>/timeline", TO_LOOK)
def timeline(request: Visit, project: str) -> HttpResponse:
    show = request.GET.get("show", "")
    _label, kinds = VIEWS.get(show, VIEWS[""])
    asked, found = request.GET.get("q", "").strip()[:2000], None
    if asked:
        query = SearchQuery(q=asked, limit=FOUND_SHOWN, kind=",".join(kinds) if show else None)
        found = service.search(request.actor, project, query, as_learner=_as_learner(request))
    context = {
        "asked": asked,
        "found": found,
        "page": None if asked else _records(request, kind=",".join(kinds)),
        "views": [(name, label) for name, (label, _kinds) in VIEWS.items()],
        "show": show,
    }
    return render(request, "memory/timeline.html", context)


@page("projects/<project>/goals/<goal>", TO_LOOK)
def goal(request: Visit, project: str, goal: str) -> HttpResponse:
    state = service.goal_state(request.actor, project, goal, as_learner=_as_learner(request))
    linked = [] if _as_learner(request) else service.linked_states(request.actor, project)
    kinds = ",".join([*EVIDENCE_KINDS, Kind.SELF_REPORT, Kind.NOTE])
    tries = service.goal_tries(request.actor, project, goal, as_learner=_as_learner(request))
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
    return render(request, "memory/goal.html", context)


@page("projects/<project>/records/<record>", TO_LOOK)
def record(request: Visit, project: str, record: str) -> HttpResponse:
    trace = service.trace_record(request.actor, project, record, as_learner=_as_learner(request))
    goals = [get_goal(request.actor, project, goal) for goal in trace.record.goals]
    return render(request, "memory/record.html", {**dict(trace), "goals": goals})


@page("projects/<project>/records/<record>/files/<file>", TO_LOOK)
def record_file(request: Visit, project: str, record: str, file: str) -> HttpResponse:
    as_learner = _as_learner(request)
    return served(
        request, service.record_file(request.actor, project, record, file, as_learner=as_learner)
    )


def _as_learner(request: Visit) -> bool:
    return Grant.READ not in request.project.grants


def _records(request: Visit, **filters: str) -> RecordPage:
    query = RecordQuery.model_validate(
        {
            "timeline": True,
            "limit": PAGE_SIZE,
            "after": request.GET.get("after", 0),
            **filters,
        }
    )
    return service.list_records(
        request.actor, request.project.id, query, as_learner=_as_learner(request)
    )
