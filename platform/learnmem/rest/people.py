"""REST routes for people."""

from ninja import Query

from learnmem.shapes import Listing, Paging
from learnmem.web.rest import Call, listing, route
from learnmem.web.rules import Who
from learnmem.workspaces import people
from learnmem.workspaces.shapes import Me, NewPerson, PersonInfo


@route("GET", "/me", Who.MEMBER)
def me(request: Call) -> Me:
    """Who issued this token, and in which workspace."""
    return people.me(request.auth)


@route("GET", "/people", Who.ADULT)
def list_people(request: Call, paging: Query[Paging]) -> Listing[PersonInfo]:
    """List the workspace's people."""
    return listing(request, people.list_people(request.auth), paging)


@route("POST", "/people", Who.ADMIN, status=201)
def add_person(request: Call, body: NewPerson) -> PersonInfo:
    """Add a person."""
    return people.add_person(request.auth, body)


@route("GET", "/people/{person}", Who.ADULT)
def get_person(request: Call, person: str) -> PersonInfo:
    """Read a person."""
    return people.get_person(request.auth, person)
