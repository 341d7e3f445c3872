"""Teaching's MCP tools, and the code mentor's prompt."""

from learnmem.mcp.declaring import Effect, prompt, tool
from learnmem.tools import ProjectId
from learnmem.web.rules import Who, needs_any
from learnmem.workspaces.principal import Grant, Principal
from memory.shapes import SessionInfo
from teaching import service
from teaching.shapes import CommandVerdict, NewSession, ShellCommand


@tool("Open a session", needs_any(Grant.OBSERVE, Grant.LEARN), Effect.ADDS)
def session_open(actor: Principal, project: ProjectId, given: NewSession) -> SessionInfo:
    """Start one sitting. Pass its id as `session` in each observation, and end with session_close.

    Leave `activity` out, unless the learner is doing one of this platform's own activities.
    """
    return service.open_session(actor, project, given)


@tool("Check that a command only reads", Who.MEMBER, Effect.READS)
def command_check(actor: Principal, given: ShellCommand) -> CommandVerdict:
    """Before you ask a learner to run a shell command, check that it is known only to read, inside
    the current folder. It is not run. `cause` says what to change.
    """
    return service.check_command(actor, given)


@prompt(
    "Code mentor",
    project="The learner's Project, whose memory then comes with the prompt.",
    concept="What they want to work on.",
)
def code_mentor(actor: Principal, project: str | None, concept: str | None) -> str:
    """Mentor someone through a codebase, from their memory, one read-only command at a time."""
    return service.mentor_prompt(actor, project, concept)
