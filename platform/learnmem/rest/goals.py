"""REST routes for goals."""

from learnmem.projects import goals
from learnmem.projects.shapes import GoalChanges, GoalInfo, NewGoal
from learnmem.shapes import Listing, Paging
from learnmem.web.rest.operations import Call, operation
from learnmem.web.rest.pagination import listing
from learnmem.web.rest.parameters import Query
from learnmem.web.rules import ANY_GRANT, needs
from learnmem.workspaces.principal import Grant


@operation(ANY_GRANT)
def list_goals(request: Call, project: str, paging: Query[Paging]) -> Listing[GoalInfo]:
    """List a Project's goals."""
    return listing(request, goals.list_goals(request.auth, project), paging)


@operation(needs(Grant.AUTHOR), status=201)
def create_goal(request: Call, project: str, body: NewGoal) -> GoalInfo:
    """Add a goal."""
    return goals.create_goal(request.auth, project, body)


@operation(ANY_GRANT)
def get_goal(request: Call, project: str, goal: str) -> GoalInfo:
    """Read a goal, with its versions."""
    return goals.get_goal(request.auth, project, goal)


@operation(needs(Grant.AUTHOR))
def change_goal(request: Call, project: str, goal: str, body: GoalChanges) -> GoalInfo:
    """Make a new version of a goal."""
    return goals.change_goal(request.auth, project, goal, body)
