"""REST routes for disputes."""

from learnmem.shapes import Listing, Paging
from learnmem.web.rest.operations import Call, operation
from learnmem.web.rest.pagination import listing
from learnmem.web.rest.parameters import Query
from learnmem.web.rules import needs
from learnmem.workspaces.principal import Grant
from memory import service
from memory.shapes import Disputed, DisputeInfo, DisputeReply, NewDispute, Receipt


@operation(needs(Grant.LEARN))
def dispute(request: Call, project: str, body: NewDispute) -> Disputed:
    """As the learner, dispute a record or a goal's level."""
    return service.dispute(request.auth, project, body)


@operation(needs(Grant.READ))
def open_disputes(request: Call, project: str, paging: Query[Paging]) -> Listing[DisputeInfo]:
    """List the disputes that await an adult."""
    return listing(request, service.open_disputes(request.auth, project), paging)


@operation(needs(Grant.CORRECT))
def answer_dispute(request: Call, project: str, dispute: str, body: DisputeReply) -> Receipt:
    """Answer a dispute, which closes it. The learner sees the reply."""
    return service.answer_dispute(request.auth, project, dispute, body)
