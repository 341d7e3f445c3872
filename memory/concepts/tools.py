"""MCP tools for concepts."""

from learnmem.mcp.registry import Effect, ProjectId, tool
from learnmem.web.rules import needs_any
from learnmem.workspaces.principal import Grant, Principal
from memory.concepts.schemas import ConceptChanges, ConceptQuery, Concepts, ConceptsChanged
from memory.concepts.services import changes, concepts


@tool("Read a learner's concepts", needs_any(Grant.READ, Grant.LEARN), Effect.READS)
def concepts_read(actor: Principal, project: ProjectId, given: ConceptQuery) -> Concepts:
    """For someone learning to code: each concept with their own estimate, struggles,
    breakthroughs, misconceptions and weak prerequisites, beside the `level` that evidence supports.
    Nothing that is for adults only is in it.
    """
    return concepts.read_concepts(actor, project, given, as_learner=True)


@tool("Save a learner's own reports", needs_any(Grant.OBSERVE, Grant.LEARN), Effect.ADDS_ONCE)
def concepts_change(actor: Principal, project: ProjectId, given: ConceptChanges) -> ConceptsChanged:
    """Save changes to concepts, all or none. They are the learner's own words, so show them first
    and call this only once the learner has agreed. Give the lesson and its `place`, and never
    pasted code or output. `add` also needs the author grant.
    """
    return changes.change_concepts(actor, project, given)
