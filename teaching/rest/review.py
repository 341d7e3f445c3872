"""REST routes for embedded review and proposals."""

from learnmem.shapes import Listing, Paging
from learnmem.web.rest.operations import Call, operation
from learnmem.web.rest.pagination import listing
from learnmem.web.rest.parameters import Query
from learnmem.web.rules import needs, needs_any
from learnmem.workspaces.principal import Grant
from teaching import service
from teaching.shapes import Agenda, Decision, ProposalInfo, ReviewPlan


@operation(needs(Grant.READ))
def next_agenda(request: Call, project: str, activity: str) -> Agenda:
    """How a session would open now: its checks, teaching mode and example, each with its reason."""
    return service.next_agenda(request.auth, project, activity)


@operation(needs(Grant.READ))
def review_plan(request: Call, project: str) -> ReviewPlan:
    """What sessions will check, what to try together, and how many minutes review has added."""
    return service.review_plan(request.auth, project)


@operation(needs_any(Grant.READ, Grant.MANAGE))
def list_proposals(request: Call, project: str, paging: Query[Paging]) -> Listing[ProposalInfo]:
    """List the proposals for more review than the cap, newest first."""
    return listing(request, service.list_proposals(request.auth, project), paging)


@operation(needs(Grant.MANAGE))
def decide(request: Call, project: str, proposal: str, body: Decision) -> ProposalInfo:
    """Accept or decline a proposal."""
    return service.decide(request.auth, project, proposal, body)
