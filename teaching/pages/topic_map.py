"""The map of a Project's goals, and what builds on what."""

from collections.abc import Sequence
from itertools import pairwise

from django.http import HttpResponse
from django.shortcuts import render

from learnmem.projects.goals import list_goals
from learnmem.web.pages import Visit, page
from learnmem.web.rules import needs_any
from learnmem.workspaces.principal import Grant
from memory import service as memory
from teaching.rules import layout


@page("projects/<project>/map", needs_any(Grant.READ, Grant.LEARN))
def topic_map(request: Visit, project: str) -> HttpResponse:
    as_learner = Grant.READ not in request.project.grants
    builds_on = {goal.id: goal.prerequisites for goal in list_goals(request.actor, project)}
    states = {s.goal: s for s in memory.goal_states(request.actor, project, as_learner=as_learner)}
    drawings = layout.drawings(builds_on)
    drawn = {goal for drawing in drawings for goal in drawing.corners}
    context = {
        "drawings": [
            (
                drawing,
                [_path(arrow) for arrow in drawing.arrows],
                [
                    (states[goal], x, y, [states[each].title for each in builds_on[goal]])
                    for goal, (x, y) in sorted(drawing.corners.items(), key=lambda at: at[1][::-1])
                ],
            )
            for drawing in drawings
        ],
        "alone": [states[goal] for goal in builds_on if goal not in drawn],
        "size": {"width": layout.WIDTH, "height": layout.HEIGHT},
        "as_learner": as_learner,
    }
    return render(request, "teaching/topic_map.html", context)


def _path(points: Sequence[layout.Point]) -> str:
    """Curves that leave and arrive straight down. The last stops short, for the arrow's head."""
    *way, (end_x, end_y) = points
    curves = (
        f"C{x} {(y + to_y) // 2} {to_x} {(y + to_y) // 2} {to_x} {to_y}"
        for (x, y), (to_x, to_y) in pairwise([*way, (end_x, end_y - 10)])
    )
    return f"M{way[0][0]} {way[0][1]}{''.join(curves)}v8m-5-6 5 6 5-6"
