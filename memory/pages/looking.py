"""Pages that show the record: the timeline, a goal's evidence, and one record's reasons."""

from django.http import HttpResponse
from django.shortcuts import render

from learnmem.projects.goals import get_goal
from learnmem.web.pages import Visit, page
from learnmem.web.rules import needs_any
from learnmem.workspaces.principal import Grant
from memory import service
from memory.shapes import RecordPage, RecordQuery
from memory.vocabulary import EVIDENCE_KINDS, Kind, Status

TO_LOOK = needs_any(Grant.READ, Grant.LEARN)
PAGE_SIZE = 40


@page("projects/<project>/timeline", TO_LOOK)
def timeline(request: Visit, project: str) -> HttpResponse:
    return render(request, "memory/timeline.html", {"page": _records(request)})


@page("projects/<project>/goals/<goal>", TO_LOOK)
def goal(request: Visit, project: str, goal: str) -> HttpResponse:
    state = service.goal_state(request.actor, project, goal, as_learner=_as_learner(request))
    kinds = ",".join([*EVIDENCE_KINDS, Kind.SELF_REPORT, Kind.NOTE])
    context = {
        "goal": get_goal(request.actor, project, goal),
        "state": state,
        "page": _records(request, goal=goal, kind=kinds),
    }
    return render(request, "memory/goal.html", context)


@page("projects/<project>/records/<record>", TO_LOOK)
def record(request: Visit, project: str, record: str) -> HttpResponse:
    trace = service.trace_record(request.actor, project, record, as_learner=_as_learner(request))
    goals = [get_goal(request.actor, project, goal) for goal in trace.record.goals]
    return render(request, "memory/record.html", {**dict(trace), "goals": goals})


def _as_learner(request: Visit) -> bool:
    return Grant.READ not in request.project.grants


def _records(request: Visit, **filters: str) -> RecordPage:
    query = RecordQuery.model_validate(
        {
            "status": Status.ACTIVE,
            "newest_first": True,
            "limit": PAGE_SIZE,
            "after": request.GET.get("after", 0),
            **filters,
        }
    )
    return service.list_records(
        request.actor, request.project.id, query, as_learner=_as_learner(request)
    )
