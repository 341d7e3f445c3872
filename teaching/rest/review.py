"""REST routes for embedded review and proposals."""

from ninja import Query

from learnmem.shapes import Listing, Paging
from learnmem.web.rest import Call, listing, route
from learnmem.web.rules import needs, needs_any
from learnmem.workspaces.principal import Grant
from teaching import service
from teaching.shapes import Agenda, Decision, ProposalInfo, ReviewPlan


@route("GET", "/projects/{project}/activities/{activity}/agenda", needs(Grant.READ))
def next_agenda(request: Call, project: str, activity: str) -> Agenda:
    """How a session would open now: its checks, teaching mode and example, each with its reason."""
    return service.next_agenda(request.auth, project, activity)


@route("GET", "/projects/{project}/review-plan", needs(Grant.READ))
def review_plan(request: Call, project: str) -> ReviewPlan:
    """What sessions will check, what to try together, and how many minutes review has added."""
    return service.review_plan(request.auth, project)


@route("GET", "/projects/{project}/proposals", needs_any(Grant.READ, Grant.MANAGE))
def list_proposals(request: Call, project: str, paging: Query[Paging]) -> Listing[ProposalInfo]:
    """List the proposals for more review than the cap, newest first."""
    return listing(request, service.list_proposals(request.auth, project), paging)


@route("POST", "/projects/{project}/proposals/{proposal}/decision", needs(Grant.MANAGE))
def decide(request: Call, project: str, proposal: str, body: Decision) -> ProposalInfo:
    """Accept or decline a proposal."""
    return service.decide(request.auth, project, proposal, body)
