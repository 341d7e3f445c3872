"""REST routes for the code mentor."""

from learnmem.web.rest.operations import Call, operation
from learnmem.web.rules import Who, needs, needs_any
from learnmem.workspaces.principal import Grant
from memory.shapes import ConceptChanges, ConceptsChanged
from teaching import service
from teaching.shapes import CommandVerdict, MentorChat, MentorMessage, ShellCommand


@operation(needs_any(Grant.READ, Grant.LEARN))
def get_mentor_chat(request: Call, project: str, session: str) -> MentorChat:
    """Read the talk with the code mentor. It is empty once the session has closed."""
    return service.get_mentor_chat(request.auth, project, session)


@operation(needs(Grant.LEARN))
def ask_mentor(request: Call, project: str, session: str, body: MentorMessage) -> MentorChat:
    """Write to the code mentor, paste a command's output, or ask for the updates it proposes."""
    return service.ask_mentor(request.auth, project, session, body)


@operation(needs(Grant.LEARN))
def confirm_mentor(
    request: Call, project: str, session: str, body: ConceptChanges
) -> ConceptsChanged:
    """Save the updates that the learner agrees to, and close the session."""
    return service.confirm_mentor(request.auth, project, session, body)


@operation(Who.MEMBER)
def check_command(request: Call, body: ShellCommand) -> CommandVerdict:
    """Say whether a shell command is known only to read. It is not run."""
    return service.check_command(request.auth, body)
