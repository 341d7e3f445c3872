"""MCP tools for saving records."""

from learnmem.mcp.registry import Effect, ProjectId, tool
from learnmem.web.rules import needs
from learnmem.workspaces.principal import Grant, Principal
from memory.intake.schemas import Receipt, Receipts
from memory.intake.services import observations
from memory.records.schemas import Batch, Observation


@tool("Record what happened", needs(Grant.OBSERVE), Effect.ADDS_ONCE)
def memory_observe(
    actor: Principal, project: ProjectId, given: Observation | Batch
) -> Receipt | Receipts:
    """Save one observation, which needs `key` and `kind`. Or give `observations` alone: up to 500,
    saved whole or not at all.

    For an answer: kind `attempt`, with `text`, `goals`, `outcome`, `item` and `assistance` (`none`
    only if there was no help). For a hint or an example that you gave: kind `help`, with the same
    `item` and `goals`, and a `method` such as "analogy". For a lasting fact: kind `note`, with a
    `topic`. For what the learner says of themselves: `self_report`. For your own guess:
    `inference`, with `cites`. With a `method` too, that is an experience of teaching. When a note
    or a guess is out of date, send the new one with its id as `supersedes`.

    Without the attest grant it counts as a report, and moves `reported_level`. The receipt's
    `notice` says why something did not count.
    """
    if isinstance(given, Batch):
        return observations.observe_batch(actor, project, given)
    return observations.observe(actor, project, given)
