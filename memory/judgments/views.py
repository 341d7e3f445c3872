"""The page that shows a goal's level and the evidence for it."""

from django.http import HttpResponse
from django.shortcuts import render

from learnmem.projects.services.alignment import standards_of
from learnmem.projects.services.goals import get_goal
from learnmem.vocabulary import EVIDENCE_KINDS, Kind
from learnmem.web.pages import PageRequest, page
from memory.measures.plots import plot_of
from memory.measures.services.series import goal_series
from memory.records.views import READ_OR_LEARN, is_learner, timeline_page
from memory.retrieval.services import across_projects, goals, periods

TRIES_DRAWN, SERIES_DRAWN = 120, 12


@page(READ_OR_LEARN)
def goal(request: PageRequest, project: str, goal: str) -> HttpResponse:
    state = goals.goal_state(request.actor, project, goal, as_learner=is_learner(request))
    linked = [] if is_learner(request) else across_projects.linked_states(request.actor, project)
    kinds = ",".join([*EVIDENCE_KINDS, Kind.SELF_REPORT, Kind.NOTE])
    tries, earlier = periods.latest_tries(
        request.actor, project, goal, TRIES_DRAWN, as_learner=is_learner(request)
    )
    series = goal_series(request.actor, project, goal, as_learner=is_learner(request))
    context = {
        "plots": [plot_of(each) for each in series[:SERIES_DRAWN]],
        "unplotted": len(series[SERIES_DRAWN:]),
        "tries": tries,
        "earlier_tries": earlier,
        "has_reports": not all(each.is_observed for each in tries),
        "goal": get_goal(request.actor, project, goal),
        "standards": standards_of(request.actor, project, goal),
        "state": state,
        "guesses": timeline_page(request, goal=goal, kind=Kind.INFERENCE, after="0"),
        "linked": [each for each in linked if each.goal == goal],
        "page": timeline_page(request, goal=goal, kind=kinds),
    }
    return render(request, "judgments/goal.html", context)
