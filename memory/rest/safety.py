"""REST routes for safeguarding, and for what a child has confided."""

from learnmem.shapes import Listing, Paging
from learnmem.web.rest.operations import Call, operation
from learnmem.web.rest.pagination import listing
from learnmem.web.rest.parameters import Query
from learnmem.web.rules import Who, needs
from learnmem.workspaces.principal import Grant
from memory import service
from memory.shapes import Adult, Confided, Reader, Safeguarding


@operation(Who.ADMIN)
def get_safeguarding(request: Call) -> Safeguarding:
    """Read the safeguarding contact, and the country for helplines."""
    return service.get_safeguarding(request.auth)


@operation(Who.ADMIN)
def set_safeguarding(request: Call, body: Safeguarding) -> Safeguarding:
    """Set both."""
    return service.set_safeguarding(request.auth, body)


@operation(needs(Grant.LEARN))
def choose_reader(request: Call, project: str, unsent: str, body: Reader) -> Adult:
    """As the learner, choose who reads your words. `unsent` is a reply's `care.confidence`."""
    return service.choose_reader(request.auth, project, unsent, body)


@operation(Who.ADULT)
def list_confidences(request: Call, paging: Query[Paging]) -> Listing[Confided]:
    """List what children have confided to you. A token needs every grant but `attest`."""
    return listing(request, service.list_confidences(request.auth), paging)


@operation(Who.ADULT, status=204)
def see_confidence(request: Call, confidence: str) -> None:
    """Say that you have read one."""
    service.see_confidence(request.auth, confidence)


@operation(Who.ADULT, status=204)
def delete_confidence(request: Call, confidence: str) -> None:
    """Erase one."""
    service.delete_confidence(request.auth, confidence)
