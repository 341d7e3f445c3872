"""The mentor's prompt and command check, for a coding agent that brings its own model."""

from learnmem.workspaces.principal import Principal
from memory import service as memory
from memory.service import ConceptQuery
from teaching.mentor.rules.shell import fault_in_command
from teaching.mentor.schemas import CommandVerdict, ShellCommand
from teaching.mentor.services.model_replies import PROMPTS, PROTOCOL

MOST_CONCEPTS = 60


def mentor_prompt(actor: Principal, project_id: str | None, concept: str | None) -> str:
    """Returns the mentor's prompt, with the learner's concepts if a Project is given."""
    parts = [PROTOCOL.read_text("utf-8"), (PROMPTS / "agent.txt").read_text("utf-8")]
    if concept:
        parts.append(f"They want to work on {memory.quoted(concept)}.\n")
    if project_id:
        held = memory.read_concepts(actor, project_id, ConceptQuery(), as_learner=True)
        wanted = (concept or "").casefold()
        concepts = sorted(held.concepts, key=lambda each: wanted not in each.name.casefold())
        still_open = [each for each in held.misconceptions if not each.resolved]
        entries = [
            each.model_dump(mode="json")
            for each in (*concepts[:MOST_CONCEPTS], *still_open[-MOST_CONCEPTS:])
        ]
        lines = "\n".join(map(memory.quoted, [{"profile": held.profile}, *entries]))
        parts.append(f"Their memory, in Project {project_id}:\n```data\n{lines}\n```\n")
    return "\n".join(parts)


def check_command(actor: Principal, given: ShellCommand) -> CommandVerdict:
    cause = fault_in_command(given.command)
    return CommandVerdict(is_read_only=cause is None, cause=cause)
