"""Memory's MCP tools."""

from typing import Annotated

from django.utils.translation import gettext as _
from pydantic import Field

from learnmem.errors import Invalid
from learnmem.mcp.declaring import Effect, Worded, tool
from learnmem.shapes import Id
from learnmem.tools import ProjectId
from learnmem.web.rules import Who, needs, needs_any
from learnmem.workspaces.principal import Grant, Principal
from memory import service
from memory.shapes import (
    Batch,
    ClosedSession,
    Closing,
    ConceptChanges,
    ConceptQuery,
    Concepts,
    ConceptsChanged,
    Context,
    ContextQuery,
    Correction,
    Forget,
    Forgotten,
    Found,
    FoundAnywhere,
    Observation,
    Receipt,
    Receipts,
    RecordInfo,
    RecordPage,
    RecordQuery,
    Review,
    ReviewQuery,
    SearchQuery,
    WideSearchQuery,
)

READ = needs(Grant.READ)
OneRecord = Annotated[Id | None, Field(description="A record's id. Leave it out for a list.")]
SessionId = Annotated[Id, Field(description="The id that session_open gave.")]


@tool("Read the context", READ, Effect.READS)
def memory_context(actor: Principal, project: ProjectId, given: ContextQuery) -> Context | Worded:
    """What matters most about the learner now, within a budget of tokens. Call it before you teach
    or plan. It gives adults' instructions, each goal's level and why, recent and contrary
    evidence, open guesses, what has not been seen yet, what is due, and where work stopped.

    `level` rests on observed work alone, and `reported_level` on what people and agents reported.
    `unknown` means not seen yet, never "cannot". An instruction outranks a guess.
    """
    package = service.context(actor, project, given)
    return Worded(package, service.as_markdown(package)) if given.format == "markdown" else package


@tool("Search the memory", READ, Effect.READS)
def memory_search(actor: Principal, project: ProjectId, given: SearchQuery) -> Found:
    """Find records by words and meaning, best first, for a question that memory_context leaves
    open, such as "where did she go wrong with fractions?". `kind: "note"` narrows it to notes and
    instructions, and `kind: "attempt"` to answers.

    Pass `purpose: "tutor"` if the learner will read what you write.
    """
    return service.search(actor, project, given)


@tool("Search every Project", Who.MEMBER, Effect.READS)
def workspace_search(actor: Principal, given: WideSearchQuery) -> FoundAnywhere:
    """As memory_search, over all the Projects that you may read. Each result names its Project.
    They may be different learners: do not carry what you find from one to another.
    """
    return service.search_workspace(actor, given)


@tool("Read records", READ, Effect.READS)
def memory_read(
    actor: Principal, project: ProjectId, given: RecordQuery, record: OneRecord = None
) -> RecordInfo | RecordPage:
    """Read one record whole, by the id that a state or another result cites. Without `record`, list
    records in order of arrival, or latest first with `timeline`.

    If a list's `next` is not null, pass it as `after` for more. A forgotten record has no content.
    """
    if record:
        if given.model_fields_set:
            raise Invalid(_("Give either a record or this."), min(given.model_fields_set))
        return service.get_record(actor, project, record)
    page = service.list_records(actor, project, given)
    return page.model_copy(update={"next": str(page.results[-1].seq) if page.has_more else None})


@tool("Record what happened", needs(Grant.OBSERVE), Effect.ADDS_ONCE)
def memory_observe(
    actor: Principal, project: ProjectId, given: Observation | Batch
) -> Receipt | Receipts:
    """Save one observation, which needs `key` and `kind`. Or give `observations` alone: up to 500,
    saved whole or not at all.

    For an answer: kind `attempt`, with `text`, `goals`, `outcome`, `item` and `assistance` (`none`
    only if there was no help). For a hint or an example that you gave: kind `help`, with the same
    `item` and `goals`. For a lasting fact: kind `note`, with a `topic`. For what the learner says
    of themselves: `self_report`. For your own guess: `inference`, with `cites`.

    Without the attest grant it counts as a report, and moves `reported_level`. The receipt's
    `notice` says why something did not count.
    """
    if isinstance(given, Batch):
        return service.observe_batch(actor, project, given)
    return service.observe(actor, project, given)


@tool("Correct a record", needs(Grant.CORRECT), Effect.DESTROYS)
def memory_correct(actor: Principal, project: ProjectId, given: Correction) -> Receipt:
    """Replace a wrong record by a new version with `changes`, or turn down an inference with
    `reject`. `expected_version` is the record's `version`, from memory_read. The old version stays
    in the history, the new one has a new id, and levels are worked out again.

    Without the attest grant, a change to an observed record stands beside it as a conflict.
    """
    return service.correct(actor, project, given)


@tool("Erase records for good", needs(Grant.FORGET), Effect.DESTROYS)
def memory_forget(actor: Principal, project: ProjectId, given: Forget) -> Forgotten:
    """Erase `records`, or a whole `session`, with all that was derived from them. It cannot be
    undone, so do it only when the user asks. To mend a mistake, use memory_correct.
    """
    return service.forget(actor, project, given)


@tool("See what is due for review", READ, Effect.READS)
def memory_review(actor: Principal, project: ProjectId, given: ReviewQuery) -> Review:
    """The goals that are due, most pressing first, each with what to do, why and for how long.
    Ask before you help, and record the result with memory_observe.
    """
    return service.review(actor, project, given)


@tool("Close a session", needs_any(Grant.OBSERVE, Grant.LEARN), Effect.ADDS_ONCE)
def session_close(
    actor: Principal, project: ProjectId, session: SessionId, given: Closing
) -> ClosedSession:
    """End the sitting, so that it is summarized. It also closes by itself after 30 idle minutes."""
    return service.close_session(actor, project, session, given)


@tool("Read a learner's concepts", needs_any(Grant.READ, Grant.LEARN), Effect.READS)
def concepts_read(actor: Principal, project: ProjectId, given: ConceptQuery) -> Concepts:
    """For someone learning to code: each concept with their own estimate, struggles,
    breakthroughs, misconceptions and weak prerequisites, beside the `level` that evidence supports.
    Nothing that is for adults only is in it.
    """
    return service.read_concepts(actor, project, given, as_learner=True)


@tool("Save a learner's own reports", needs_any(Grant.OBSERVE, Grant.LEARN), Effect.ADDS_ONCE)
def concepts_change(actor: Principal, project: ProjectId, given: ConceptChanges) -> ConceptsChanged:
    """Save changes to concepts, all or none. They are the learner's own words, so show them first
    and call this only once the learner has agreed. Give the lesson and its `place`, and never
    pasted code or output. `add` also needs the author grant.
    """
    return service.change_concepts(actor, project, given)
