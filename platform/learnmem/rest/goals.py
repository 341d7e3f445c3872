"""REST routes for goals."""

from ninja import Query

from learnmem.projects import goals
from learnmem.projects.shapes import GoalChanges, GoalInfo, NewGoal
from learnmem.shapes import Listing, Paging
from learnmem.web.rest import Call, listing, route
from learnmem.web.rules import ANY_GRANT, needs
from learnmem.workspaces.principal import Grant


@route("GET", "/projects/{project}/goals", ANY_GRANT)
def list_goals(request: Call, project: str, paging: Query[Paging]) -> Listing[GoalInfo]:
    """List a Project's goals."""
    return listing(request, goals.list_goals(request.auth, project), paging)


@route("POST", "/projects/{project}/goals", needs(Grant.AUTHOR), status=201)
def create_goal(request: Call, project: str, body: NewGoal) -> GoalInfo:
    """Add a goal."""
    return goals.create_goal(request.auth, project, body)


@route("GET", "/projects/{project}/goals/{goal}", ANY_GRANT)
def get_goal(request: Call, project: str, goal: str) -> GoalInfo:
    """Read a goal, with its versions."""
    return goals.get_goal(request.auth, project, goal)


@route("PATCH", "/projects/{project}/goals/{goal}", needs(Grant.AUTHOR))
def change_goal(request: Call, project: str, goal: str, body: GoalChanges) -> GoalInfo:
    """Make a new version of a goal."""
    return goals.change_goal(request.auth, project, goal, body)
