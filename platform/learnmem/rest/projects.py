"""REST routes for Projects, their shares, and classes."""

from learnmem.projects import classes, directory, links, sharing
from learnmem.projects.shapes import (
    ClassChanges,
    ClassInfo,
    LinkInfo,
    NewClass,
    NewLink,
    NewProject,
    NewShare,
    ProjectChanges,
    ProjectInfo,
    PupilChanges,
    ShareInfo,
)
from learnmem.shapes import Listing, Paging
from learnmem.web.rest.operations import Call, operation
from learnmem.web.rest.pagination import listing
from learnmem.web.rest.parameters import Query
from learnmem.web.rules import ANY_GRANT, Who, needs
from learnmem.workspaces.principal import Grant


@operation(Who.MEMBER)
def list_projects(request: Call, paging: Query[Paging]) -> Listing[ProjectInfo]:
    """List your Projects, with the grants that you hold on each."""
    return listing(request, directory.list_projects(request.auth), paging)


@operation(Who.ADULT, status=201)
def create_project(request: Call, body: NewProject) -> ProjectInfo:
    """Create a Project."""
    return directory.create_project(request.auth, body)


@operation(ANY_GRANT)
def get_project(request: Call, project: str) -> ProjectInfo:
    """Read a Project."""
    return directory.get_project(request.auth, project)


@operation(needs(Grant.MANAGE))
def change_project(request: Call, project: str, body: ProjectChanges) -> ProjectInfo:
    """Change a Project's settings."""
    return directory.change_project(request.auth, project, body)


@operation(needs(Grant.MANAGE))
def list_shares(request: Call, project: str, paging: Query[Paging]) -> Listing[ShareInfo]:
    """List who has access, besides the admins."""
    return listing(request, sharing.list_shares(request.auth, project), paging)


@operation(needs(Grant.MANAGE))
def share_project(request: Call, project: str, body: NewShare) -> ShareInfo:
    """Set the grants that one person holds."""
    return sharing.share_project(request.auth, project, body)


@operation(needs(Grant.MANAGE))
def list_links(request: Call, project: str, paging: Query[Paging]) -> Listing[LinkInfo]:
    """List the same learner's other Projects."""
    return listing(request, links.list_links(request.auth, project), paging)


@operation(needs(Grant.MANAGE), status=201)
def link_projects(request: Call, project: str, body: NewLink) -> LinkInfo:
    """Make another Project the same learner's. You need `manage` on both."""
    return links.link_projects(request.auth, project, body)


@operation(needs(Grant.MANAGE), status=204)
def unlink_projects(request: Call, project: str, other: str) -> None:
    """Split two Projects, as two children's."""
    links.unlink_projects(request.auth, project, other)


@operation(Who.ADULT)
def list_classes(request: Call, paging: Query[Paging]) -> Listing[ClassInfo]:
    """List your classes."""
    return listing(request, classes.list_classes(request.auth), paging)


@operation(Who.ADULT, status=201)
def create_class(request: Call, body: NewClass) -> ClassInfo:
    """Create a class."""
    return classes.create_class(request.auth, body)


@operation(Who.ADULT)
def get_class(request: Call, school_class: str) -> ClassInfo:
    """Read a class."""
    return classes.get_class(request.auth, school_class)


@operation(Who.ADULT)
def change_class(request: Call, school_class: str, body: ClassChanges) -> ClassInfo:
    """Rename a class, archive it, or bring it back."""
    return classes.change_class(request.auth, school_class, body)


@operation(Who.ADULT)
def change_pupil(request: Call, school_class: str, pupil: str, body: PupilChanges) -> ClassInfo:
    """Say that a pupil has left the class, or has come back. `pupil` is their Project's id."""
    return classes.change_pupil(request.auth, school_class, pupil, body)
