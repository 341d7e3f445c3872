"""REST routes for forgetting."""

from learnmem.web.rest.operations import Call, operation
from learnmem.web.rest.parameters import Query
from learnmem.web.rules import Who, needs
from learnmem.workspaces.principal import Grant
from memory import service
from memory.shapes import (
    ErasureReceipt,
    Extent,
    Forget,
    Forgotten,
    GoalExtent,
    PersonErasure,
    RetentionInfo,
    RetentionPeriod,
    Selection,
    WorkspaceErasure,
    WouldErase,
)


@operation(needs(Grant.FORGET))
def preview_forgetting(request: Call, project: str, body: Selection) -> WouldErase:
    """See what forgetting would erase."""
    return service.preview_forgetting(request.auth, project, body)


@operation(needs(Grant.FORGET))
def forget(request: Call, project: str, body: Forget) -> Forgotten:
    """Erase records or a session, with all that was derived from them."""
    return service.forget(request.auth, project, body)


@operation(needs(Grant.FORGET, Grant.MANAGE))
def preview_project(request: Call, project: str) -> Extent:
    """See what erasing a Project would take."""
    return service.preview_project(request.auth, project)


@operation(needs(Grant.FORGET, Grant.MANAGE))
def erase_project(request: Call, project: str) -> ErasureReceipt:
    """Erase a Project and everything in it."""
    return service.erase_project(request.auth, project)


@operation(needs(Grant.AUTHOR, Grant.FORGET))
def preview_goal(request: Call, project: str, goal: str) -> GoalExtent:
    """See what erasing a goal would take."""
    return service.preview_goal(request.auth, project, goal)


@operation(needs(Grant.AUTHOR, Grant.FORGET))
def erase_goal(request: Call, project: str, goal: str) -> ErasureReceipt:
    """Erase a goal, with its titles, summaries and guesses. The work on it stays."""
    return service.erase_goal(request.auth, project, goal)


@operation(needs(Grant.AUTHOR, Grant.FORGET))
def erase_earlier_titles(request: Call, project: str, goal: str) -> ErasureReceipt:
    """Erase the titles that a goal had before its present one."""
    return service.erase_earlier_titles(request.auth, project, goal)


@operation(Who.ADULT)
def preview_learner(request: Call, learner: str) -> Extent:
    """See what forgetting a child would take."""
    return service.preview_learner(request.auth, learner)


@operation(Who.ADULT)
def erase_learner(request: Call, learner: str) -> ErasureReceipt:
    """Forget a child, with their Projects, their cards, and their words in others' Projects.

    It takes `forget` and `manage` on every Project of theirs.
    """
    return service.erase_learner(request.auth, learner)


@operation(Who.MEMBER)
def get_erasure(request: Call, erasure: str) -> ErasureReceipt:
    """Read the receipt for an erasure of yours, to see when it was verified."""
    return service.get_erasure(request.auth, erasure)


@operation(Who.ADMIN)
def preview_person(request: Call, person: str, query: Query[PersonErasure]) -> Extent:
    """See what erasing a person would take."""
    return service.preview_person(request.auth, person, query)


@operation(Who.ADMIN)
def erase_person(request: Call, person: str, query: Query[PersonErasure]) -> ErasureReceipt:
    """Erase a person, with their tokens, their notes, and the Projects whose learner they are."""
    return service.erase_person(request.auth, person, query)


@operation(Who.ADMIN)
def preview_workspace(request: Call) -> Extent:
    """See what erasing the workspace would take."""
    return service.preview_workspace(request.auth)


@operation(Who.ADMIN)
def erase_workspace(request: Call, body: WorkspaceErasure) -> ErasureReceipt:
    """Erase the workspace, with all its people and Projects."""
    return service.erase_workspace(request.auth, body)


@operation(Who.ADMIN)
def get_retention(request: Call) -> RetentionInfo:
    """Read how long records are kept."""
    return service.get_retention(request.auth)


@operation(Who.ADMIN)
def preview_retention(request: Call, body: RetentionPeriod) -> RetentionInfo:
    """See how many records a retention period would erase."""
    return service.get_retention(request.auth, body)


@operation(Who.ADMIN)
def set_retention(request: Call, body: RetentionPeriod) -> RetentionInfo:
    """Set how long records are kept."""
    return service.set_retention(request.auth, body)
