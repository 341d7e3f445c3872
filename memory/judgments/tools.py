"""MCP tools for levels and review dates."""

from learnmem.mcp.registry import Effect, ProjectId, tool
from learnmem.workspaces.principal import Principal
from memory.judgments.schemas import ReviewQuery
from memory.retrieval.schemas.search import Review
from memory.retrieval.services import goals
from memory.retrieval.tools import READ


@tool("See what is due for review", READ, Effect.READS)
def memory_review(actor: Principal, project: ProjectId, given: ReviewQuery) -> Review:
    """The goals that are due, most pressing first, each with what to do, why and for how long.
    Ask before you help, and record the result with memory_observe.
    """
    return goals.review(actor, project, given)
