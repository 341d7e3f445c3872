"""REST operations for the code mentor."""

from learnmem.web.rest.operations import ApiRequest, operation
from learnmem.web.rules import Who, needs, needs_any
from learnmem.workspaces.principal import Grant
from memory.service import ConceptChanges, ConceptsChanged
from teaching.mentor.schemas import CommandVerdict, MentorChat, MentorMessage, ShellCommand
from teaching.mentor.services import agents, turns


@operation(needs_any(Grant.READ, Grant.LEARN))
def get_mentor_chat(request: ApiRequest, project: str, session: str) -> MentorChat:
    """Read the talk with the code mentor. It is empty once the session has closed."""
    return turns.get_mentor_chat(request.auth, project, session)


@operation(needs(Grant.LEARN))
def ask_mentor(request: ApiRequest, project: str, session: str, body: MentorMessage) -> MentorChat:
    """Write to the code mentor, paste a command's output, or ask for the updates it proposes."""
    return turns.ask_mentor(request.auth, project, session, body)


@operation(needs(Grant.LEARN))
def confirm_mentor(
    request: ApiRequest, project: str, session: str, body: ConceptChanges
) -> ConceptsChanged:
    """Save the updates that the learner agrees to, and close the session."""
    return turns.confirm_mentor(request.auth, project, session, body)


@operation(Who.MEMBER)
def check_command(request: ApiRequest, body: ShellCommand) -> CommandVerdict:
    """Say whether a shell command is known only to read. It is not run."""
    return agents.check_command(request.auth, body)
