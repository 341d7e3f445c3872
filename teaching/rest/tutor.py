"""REST routes for the tutor: a turn, transcripts and flags."""

from learnmem.shapes import Listing, Paging
from learnmem.web.rest.operations import Call, operation
from learnmem.web.rest.pagination import listing
from learnmem.web.rest.parameters import Query
from learnmem.web.rules import needs, needs_any
from learnmem.workspaces.principal import Grant
from memory import service as memory
from memory.shapes import Chat, Flag, RecordInfo
from teaching import service
from teaching.shapes import Message, Replied, Transcript


@operation(needs(Grant.LEARN))
def message(request: Call, project: str, session: str, body: Message) -> Replied:
    """Say something to the tutor.

    A guess in it is marked and recorded as an attempt. The reply's help is recorded too.
    """
    return service.message(request.auth, project, session, body)


@operation(needs_any(Grant.READ, Grant.LEARN))
def transcript(request: Call, project: str, session: str) -> Transcript:
    """Read a session's chat, answers and hints, in order."""
    return service.transcript(request.auth, project, session)


@operation(needs(Grant.READ))
def list_chats(request: Call, project: str, paging: Query[Paging]) -> Listing[Chat]:
    """List the sessions in which the learner wrote to the tutor, latest first."""
    return listing(request, memory.list_chats(request.auth, project), paging)


@operation(needs(Grant.READ))
def list_flags(request: Call, project: str, paging: Query[Paging]) -> Listing[Flag]:
    """List the tutor's flags of distress and abuse that no adult has seen yet."""
    return listing(request, memory.project_flags(request.auth, project), paging)


@operation(needs(Grant.READ, Grant.CORRECT))
def see_flag(request: Call, project: str, flag: str) -> RecordInfo:
    """Say that a flag has been seen, which also ends the pause that abuse began."""
    return memory.see_flag(request.auth, project, flag)
