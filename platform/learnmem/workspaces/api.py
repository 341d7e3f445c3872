"""REST operations for workspaces and their people."""

from learnmem.schemas import Listing, Paging
from learnmem.web.rest.operations import ApiRequest, operation
from learnmem.web.rest.pagination import listing
from learnmem.web.rest.parameters import Query
from learnmem.web.rules import Who
from learnmem.workspaces import services
from learnmem.workspaces.schemas import Me, NewPerson, PersonInfo


@operation(Who.MEMBER)
def me(request: ApiRequest) -> Me:
    """Who issued this token, and in which workspace."""
    return services.me(request.auth)


@operation(Who.ADULT)
def list_people(request: ApiRequest, paging: Query[Paging]) -> Listing[PersonInfo]:
    """List the workspace's people."""
    return listing(request, services.list_people(request.auth), paging)


@operation(Who.ADMIN, status=201)
def add_person(request: ApiRequest, body: NewPerson) -> PersonInfo:
    """Add a person."""
    return services.add_person(request.auth, body)


@operation(Who.ADULT)
def get_person(request: ApiRequest, person: str) -> PersonInfo:
    """Read a person."""
    return services.get_person(request.auth, person)
