"""REST operations for concerns, flags and confidences."""

from learnmem.schemas import Adult, Listing, Paging
from learnmem.web.rest.operations import ApiRequest, operation
from learnmem.web.rest.pagination import listing
from learnmem.web.rest.parameters import Query
from learnmem.web.rules import Who, needs
from learnmem.workspaces.principal import Grant
from memory.records.schemas import RecordInfo
from memory.safety.schemas import Confided, Flag, Reader, Safeguarding
from memory.safety.services import confidences, flags


@operation(Who.ADMIN)
def get_safeguarding(request: ApiRequest) -> Safeguarding:
    """Read the safeguarding contact, and the country for helplines."""
    return confidences.get_safeguarding(request.auth)


@operation(Who.ADMIN)
def set_safeguarding(request: ApiRequest, body: Safeguarding) -> Safeguarding:
    """Set the safeguarding contact, and the country for helplines."""
    return confidences.set_safeguarding(request.auth, body)


@operation(needs(Grant.LEARN))
def choose_reader(request: ApiRequest, project: str, unsent: str, body: Reader) -> Adult:
    """As the learner, choose who reads your words. `unsent` is a reply's `care.confidence`."""
    return confidences.choose_reader(request.auth, project, unsent, body)


@operation(Who.ADULT)
def list_confidences(request: ApiRequest, paging: Query[Paging]) -> Listing[Confided]:
    """List what children have confided to you. A token needs every grant but `attest`."""
    return listing(request, confidences.list_confidences(request.auth), paging)


@operation(Who.ADULT, status=204)
def see_confidence(request: ApiRequest, confidence: str) -> None:
    """Say that you have read a confidence."""
    confidences.see_confidence(request.auth, confidence)


@operation(Who.ADULT, status=204)
def delete_confidence(request: ApiRequest, confidence: str) -> None:
    """Erase a confidence."""
    confidences.delete_confidence(request.auth, confidence)


@operation(needs(Grant.READ))
def list_flags(request: ApiRequest, project: str, paging: Query[Paging]) -> Listing[Flag]:
    """List the tutor's flags of distress and abuse that no adult has seen yet."""
    return listing(request, flags.project_flags(request.auth, project), paging)


@operation(needs(Grant.READ, Grant.CORRECT))
def see_flag(request: ApiRequest, project: str, flag: str) -> RecordInfo:
    """Say that a flag has been seen, which also ends the pause that abuse began."""
    return flags.see_flag(request.auth, project, flag)
