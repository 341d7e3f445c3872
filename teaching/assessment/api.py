"""REST operations for work that a person marks."""

from learnmem.schemas import Listing
from learnmem.web.rest.operations import ApiRequest, operation
from learnmem.web.rest.pagination import listing
from learnmem.web.rest.parameters import Query
from learnmem.web.rules import Who, needs
from learnmem.workspaces.principal import Grant
from memory.service import RecordInfo
from teaching.assessment.schemas import NewMark, QueueQuery, SuggestedMark, WaitingWork, WorkInfo
from teaching.assessment.services import marks, queue, suggestions

TO_MARK = needs(Grant.READ, Grant.OBSERVE)


@operation(Who.MEMBER)
def marking_queue(request: ApiRequest, query: Query[QueueQuery]) -> Listing[WaitingWork]:
    """The work that waits for a mark or a critique, in the Projects that you may read."""
    return listing(request, queue.marking_queue(request.auth, query), query)


@operation(needs(Grant.READ))
def get_work(request: ApiRequest, project: str, work: str) -> WorkInfo:
    """A piece of open work by its record's id, with its rubric, earlier versions and marks."""
    return queue.get_work(request.auth, project, work)


@operation(TO_MARK)
def mark_work(request: ApiRequest, project: str, body: NewMark) -> Listing[RecordInfo]:
    """Mark work by its rubric, or critique it.

    It replaces your earlier marks on that work. A token's mark is a report, unless it has `attest`.
    """
    return Listing(results=marks.mark_work(request.auth, project, body))


@operation(TO_MARK)
def suggest_mark(request: ApiRequest, project: str, work: str) -> SuggestedMark:
    """Ask the language model for a mark. Nothing is saved."""
    return suggestions.suggest_mark(request.auth, project, work)
