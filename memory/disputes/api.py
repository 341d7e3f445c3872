"""REST operations for disputes."""

from learnmem.schemas import Listing, Paging
from learnmem.web.rest.operations import ApiRequest, operation
from learnmem.web.rest.pagination import listing
from learnmem.web.rest.parameters import Query
from learnmem.web.rules import needs
from learnmem.workspaces.principal import Grant
from memory.disputes import services
from memory.disputes.schemas import Disputed, DisputeReply, NewDispute
from memory.intake.schemas import Receipt
from memory.records.schemas import DisputeInfo


@operation(needs(Grant.LEARN))
def dispute(request: ApiRequest, project: str, body: NewDispute) -> Disputed:
    """As the learner, dispute a record or a goal's level."""
    return services.dispute(request.auth, project, body)


@operation(needs(Grant.READ))
def open_disputes(request: ApiRequest, project: str, paging: Query[Paging]) -> Listing[DisputeInfo]:
    """List the disputes that await an adult."""
    return listing(request, services.open_disputes(request.auth, project), paging)


@operation(needs(Grant.CORRECT))
def answer_dispute(request: ApiRequest, project: str, dispute: str, body: DisputeReply) -> Receipt:
    """Answer a dispute, which closes it. The learner sees the reply."""
    return services.answer_dispute(request.auth, project, dispute, body)
