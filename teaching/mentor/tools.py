"""The code mentor's MCP tool and prompt."""

from learnmem.mcp.registry import Effect, prompt, tool
from learnmem.web.rules import Who
from learnmem.workspaces.principal import Principal
from teaching.mentor.schemas import CommandVerdict, ShellCommand
from teaching.mentor.services import agents


@tool("Check that a command only reads", Who.MEMBER, Effect.READS)
def command_check(actor: Principal, given: ShellCommand) -> CommandVerdict:
    """Before you ask a learner to run a shell command, check that it is known only to read, inside
    the current folder. It is not run. `cause` says what to change.
    """
    return agents.check_command(actor, given)


@prompt(
    "Code mentor",
    project="The learner's Project, whose memory then comes with the prompt.",
    concept="What they want to work on.",
)
def code_mentor(actor: Principal, project: str | None, concept: str | None) -> str:
    """Mentor someone through a codebase, from their memory, one read-only command at a time."""
    return agents.mentor_prompt(actor, project, concept)
