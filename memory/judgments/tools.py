"""MCP tools for levels and review dates."""

from learnmem.mcp.registry import Effect, ProjectId, tool
from learnmem.web.rules import needs
from learnmem.workspaces.principal import Grant, Principal
from memory.judgments.schemas import Review, ReviewQuery
from memory.retrieval.services import goals


@tool("See what is due for review", needs(Grant.READ), Effect.READS)
def memory_review(actor: Principal, project: ProjectId, given: ReviewQuery) -> Review:
    """The goals that are due, most pressing first, each with what to do, why and for how long.
    Ask before you help, and record the result with memory_observe.
    """
    return goals.review(actor, project, given)
