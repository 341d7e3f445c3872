"""MCP tools for correcting records."""

from learnmem.mcp.registry import Effect, ProjectId, tool
from learnmem.web.rules import needs
from learnmem.workspaces.principal import Grant, Principal
from memory.corrections import services
from memory.corrections.schemas import Correction
from memory.intake.schemas import Receipt


@tool("Correct a record", needs(Grant.CORRECT), Effect.DESTROYS)
def memory_correct(actor: Principal, project: ProjectId, given: Correction) -> Receipt:
    """Replace a wrong record by a new version with `changes`, or turn down an inference with
    `reject`. `expected_version` is the record's `version`, from memory_read. The old version stays
    in the history, the new one has a new id, and levels are worked out again.
    For a note or inference that was true and no longer is, change `valid_until`.

    Without the attest grant, a change to an observed record stands beside it as a conflict.
    """
    return services.correct(actor, project, given)
