"""MCP tools for finding a Project and its goals."""

from learnmem.mcp.registry import Effect, ProjectId, tool
from learnmem.projects.schemas import GoalInfo, NewGoal, ProjectInfo
from learnmem.projects.services import directory, goals
from learnmem.schemas import Listing
from learnmem.web.rules import ANY_GRANT, Who, needs
from learnmem.workspaces.principal import Grant, Principal


@tool("List Projects", Who.MEMBER, Effect.READS)
def projects_list(actor: Principal) -> Listing[ProjectInfo]:
    """List the Projects that you can reach, with the grants that you hold on each. Start here.

    A Project is one learner's context, such as a year of maths. Every other tool takes its id.
    """
    return Listing(results=directory.list_projects(actor))


@tool("List goals", ANY_GRANT, Effect.READS)
def goals_list(actor: Principal, project: ProjectId) -> Listing[GoalInfo]:
    """List a Project's goals, for the ids that observations name. memory_context has levels."""
    return Listing(results=goals.list_goals(actor, project))


@tool("Create a goal", needs(Grant.AUTHOR), Effect.ADDS)
def goal_create(actor: Principal, project: ProjectId, given: NewGoal) -> GoalInfo:
    """Add one thing to be learned, such as "Compare unit rates". Look in goals_list first: calling
    this twice makes two goals.

    `kind` sets how it is reviewed: a `fact` is recalled, a `concept` explained, a `skill` used,
    and a `performance` (a piece, a stroke) practised at its weakest `item`.
    `importance` puts it sooner or later in review. `prerequisites` are ids of this Project's goals.
    """
    return goals.create_goal(actor, project, given)
