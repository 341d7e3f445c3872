"""Reading a Project's measures."""

from collections.abc import Collection

from django.db.models import Q

from learnmem.projects.services.access import readable_projects
from learnmem.projects.services.goals import find_goal, goals_of
from learnmem.vocabulary import Audience
from learnmem.workspaces.principal import Principal
from memory.measures.rules import Trend
from memory.measures.schemas import Series
from memory.measures.services.figures import figures_in, measured, series_of, trend_of
from memory.measures.services.trends import saved_trends, trends_of
from memory.records.services.audiences import open_to_read


def list_trends(actor: Principal, project_id: str, most: int) -> list[Trend]:
    """Returns the Project's trends, starting with the one measured last."""
    _access, audience = open_to_read(actor, project_id)
    return trends_of(project_id, audience, None, most)


def latest_trends(actor: Principal, projects: Collection[str], most: int) -> list[Trend]:
    """Returns the trends that were measured last, in those of the Projects that may be read."""
    readable = readable_projects(actor, projects)
    seen = Q(audience=Audience.ADULTS) & ~Q(project__in=readable.as_onlooker)
    seen |= Q(audience=Audience.EVERYONE, project__in=readable.as_onlooker)
    return saved_trends(Q(project__in=readable) & seen, most)


def goal_series(
    actor: Principal, project_id: str, goal_id: str, *, as_learner: bool = False
) -> list[Series]:
    """Returns the goal's series with all their points, starting with the one measured last."""
    _access, audience = open_to_read(actor, project_id, as_learner=as_learner)
    goal = find_goal(project_id, goal_id)
    if not (records := measured(project_id, audience, [goal.id])):
        return []
    found = series_of(figures_in(records, goals_of(project_id)))
    series = [
        Series(trend=trend_of(figures), points=[figure.point for figure in figures])
        for place, figures in sorted(found.items())
        if place.goal == goal.id
    ]
    return sorted(series, key=lambda each: each.trend.latest.at, reverse=True)
