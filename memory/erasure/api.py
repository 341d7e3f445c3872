"""REST operations for forgetting."""

from learnmem.web.rest.operations import ApiRequest, operation
from learnmem.web.rest.parameters import Query
from learnmem.web.rules import Who, needs
from learnmem.workspaces.principal import Grant
from memory.erasure.schemas import (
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
from memory.erasure.services import goals, people, projects, receipts, records, retention


@operation(needs(Grant.FORGET))
def preview_forgetting(request: ApiRequest, project: str, body: Selection) -> WouldErase:
    """See what forgetting would erase."""
    return records.preview_forgetting(request.auth, project, body)


@operation(needs(Grant.FORGET))
def forget(request: ApiRequest, project: str, body: Forget) -> Forgotten:
    """Erase records or a session, with all that was derived from them."""
    return records.forget(request.auth, project, body)


@operation(needs(Grant.FORGET, Grant.MANAGE))
def preview_project(request: ApiRequest, project: str) -> Extent:
    """See what erasing a Project would take."""
    return projects.preview_project(request.auth, project)


@operation(needs(Grant.FORGET, Grant.MANAGE))
def erase_project(request: ApiRequest, project: str) -> ErasureReceipt:
    """Erase a Project and everything in it."""
    return projects.erase_project(request.auth, project)


@operation(needs(Grant.AUTHOR, Grant.FORGET))
def preview_goal(request: ApiRequest, project: str, goal: str) -> GoalExtent:
    """See what erasing a goal would take."""
    return goals.preview_goal(request.auth, project, goal)


@operation(needs(Grant.AUTHOR, Grant.FORGET))
def erase_goal(request: ApiRequest, project: str, goal: str) -> ErasureReceipt:
    """Erase a goal, with its titles, summaries and guesses. The work on it stays."""
    return goals.erase_goal(request.auth, project, goal)


@operation(needs(Grant.AUTHOR, Grant.FORGET))
def erase_earlier_titles(request: ApiRequest, project: str, goal: str) -> ErasureReceipt:
    """Erase the titles that a goal had before its present one."""
    return goals.erase_earlier_titles(request.auth, project, goal)


@operation(Who.ADULT)
def preview_learner(request: ApiRequest, learner: str) -> Extent:
    """See what forgetting a child would take."""
    return projects.preview_learner(request.auth, learner)


@operation(Who.ADULT)
def erase_learner(request: ApiRequest, learner: str) -> ErasureReceipt:
    """Forget a child, with their Projects, their cards, and their words in others' Projects.

    It takes `forget` and `manage` on every Project of theirs.
    """
    return projects.erase_learner(request.auth, learner)


@operation(Who.MEMBER)
def get_erasure(request: ApiRequest, erasure: str) -> ErasureReceipt:
    """Read the receipt for an erasure of yours, to see when it was verified."""
    return receipts.get_erasure(request.auth, erasure)


@operation(Who.ADMIN)
def preview_person(request: ApiRequest, person: str, query: Query[PersonErasure]) -> Extent:
    """See what erasing a person would take."""
    return people.preview_person(request.auth, person, query)


@operation(Who.ADMIN)
def erase_person(request: ApiRequest, person: str, query: Query[PersonErasure]) -> ErasureReceipt:
    """Erase a person, with their tokens, their notes, and the Projects whose learner they are."""
    return people.erase_person(request.auth, person, query)


@operation(Who.ADMIN)
def preview_workspace(request: ApiRequest) -> Extent:
    """See what erasing the workspace would take."""
    return projects.preview_workspace(request.auth)


@operation(Who.ADMIN)
def erase_workspace(request: ApiRequest, body: WorkspaceErasure) -> ErasureReceipt:
    """Erase the workspace, with all its people and Projects."""
    return projects.erase_workspace(request.auth, body)


@operation(Who.ADMIN)
def get_retention(request: ApiRequest) -> RetentionInfo:
    """Read how long records are kept."""
    return retention.get_retention(request.auth)


@operation(Who.ADMIN)
def preview_retention(request: ApiRequest, body: RetentionPeriod) -> RetentionInfo:
    """See how many records a retention period would erase."""
    return retention.get_retention(request.auth, body)


@operation(Who.ADMIN)
def set_retention(request: ApiRequest, body: RetentionPeriod) -> RetentionInfo:
    """Set how long records are kept."""
    return retention.set_retention(request.auth, body)
