"""REST routes for learners. Forgetting one is among the routes for erasure."""

from learnmem.projects import learners
from learnmem.projects.shapes import LearnerInfo, LearnerName
from learnmem.shapes import Listing, Paging
from learnmem.web.rest.operations import Call, operation
from learnmem.web.rest.pagination import listing
from learnmem.web.rest.parameters import Query
from learnmem.web.rules import Who


@operation(Who.ADULT)
def list_learners(request: Call, paging: Query[Paging]) -> Listing[LearnerInfo]:
    """List the children whose Projects you hold anything on, and those that you added."""
    return listing(request, learners.list_learners(request.auth), paging)


@operation(Who.ADULT, status=201)
def add_learner(request: Call, body: LearnerName) -> LearnerInfo:
    """Add a child. Give their id as a Project's `learner`."""
    return learners.add_learner(request.auth, body)


@operation(Who.ADULT)
def get_learner(request: Call, learner: str) -> LearnerInfo:
    """Read a learner."""
    return learners.get_learner(request.auth, learner)


@operation(Who.ADULT)
def rename_learner(request: Call, learner: str, body: LearnerName) -> LearnerInfo:
    """Rename a learner, in each of their Projects that you manage."""
    return learners.rename_learner(request.auth, learner, body)
