"""MCP tools that need to know about activities."""

from learnmem.mcp.declaring import Effect, tool
from learnmem.tools import ProjectId
from learnmem.web.rules import needs_any
from learnmem.workspaces.principal import Grant, Principal
from memory.shapes import SessionInfo
from teaching import service
from teaching.shapes import NewSession


@tool("Open a session", needs_any(Grant.OBSERVE, Grant.LEARN), Effect.ADDS)
def session_open(actor: Principal, project: ProjectId, given: NewSession) -> SessionInfo:
    """Start one sitting. Pass its id as `session` in each observation, and end with session_close.

    Leave `activity` out, unless the learner is doing one of this platform's own activities.
    """
    return service.open_session(actor, project, given)
