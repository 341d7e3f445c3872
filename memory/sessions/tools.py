"""MCP tools for sessions."""

from typing import Annotated

from pydantic import Field

from learnmem.mcp.registry import Effect, ProjectId, tool
from learnmem.schemas import Id
from learnmem.web.rules import needs_any
from learnmem.workspaces.principal import Grant, Principal
from memory.sessions.schemas import ClosedSession, Closing
from memory.sessions.services import sessions

SessionId = Annotated[Id, Field(description="The id that session_open gave.")]


@tool("Close a session", needs_any(Grant.OBSERVE, Grant.LEARN), Effect.ADDS_ONCE)
def session_close(
    actor: Principal, project: ProjectId, session: SessionId, given: Closing
) -> ClosedSession:
    """End the sitting, so that it is summarized. It also closes by itself after 30 idle minutes."""
    return sessions.close_session(actor, project, session, given)
