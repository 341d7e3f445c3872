"""MCP tools for forgetting."""

from learnmem.mcp.registry import Effect, ProjectId, tool
from learnmem.web.rules import needs
from learnmem.workspaces.principal import Grant, Principal
from memory.erasure.schemas import Forget, Forgotten
from memory.erasure.services import records


@tool("Erase records for good", needs(Grant.FORGET), Effect.DESTROYS)
def memory_forget(actor: Principal, project: ProjectId, given: Forget) -> Forgotten:
    """Erase `records`, or a whole `session`, with all that was derived from them. It cannot be
    undone, so do it only when the user asks. To mend a mistake, use memory_correct.
    """
    return records.forget(actor, project, given)
