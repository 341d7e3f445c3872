"""REST operations for reading and closing sessions. The `learning` app opens them."""

from learnmem.schemas import Listing, Paging
from learnmem.web.rest.operations import ApiRequest, operation
from learnmem.web.rest.pagination import listing
from learnmem.web.rest.parameters import Query
from learnmem.web.rules import needs_any
from learnmem.workspaces.principal import Grant
from memory.sessions.schemas import ClosedSession, Closing, SessionInfo
from memory.sessions.services import sessions

TO_SEE = needs_any(Grant.READ, Grant.OBSERVE, Grant.LEARN)


@operation(TO_SEE)
def list_sessions(request: ApiRequest, project: str, paging: Query[Paging]) -> Listing[SessionInfo]:
    """List sessions."""
    return listing(request, sessions.list_sessions(request.auth, project), paging)


@operation(TO_SEE)
def get_session(request: ApiRequest, project: str, session: str) -> SessionInfo:
    """Read a session."""
    return sessions.get_session(request.auth, project, session)


@operation(needs_any(Grant.OBSERVE, Grant.LEARN))
def close_session(
    request: ApiRequest, project: str, session: str, body: Closing | None = None
) -> ClosedSession:
    """Close a session, so that a worker summarizes it."""
    return sessions.close_session(request.auth, project, session, body or Closing())
