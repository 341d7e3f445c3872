"""REST operations for levels and review dates."""

from learnmem.schemas import Listing, Paging
from learnmem.web.rest.operations import ApiRequest, operation
from learnmem.web.rest.pagination import listing, windowed
from learnmem.web.rest.parameters import Query
from learnmem.web.rules import needs
from learnmem.workspaces.principal import Grant
from memory.judgments.schemas import Review, ReviewQuery, State, TryInfo
from memory.retrieval.schemas.states import AsOf, StateQuery
from memory.retrieval.services import goals, periods


@operation(needs(Grant.READ))
def goal_state(request: ApiRequest, project: str, goal: str, query: Query[StateQuery]) -> State:
    """What the evidence supports about a goal, and why."""
    return goals.goal_state(request.auth, project, goal, query)


@operation(needs(Grant.READ))
def goal_states(
    request: ApiRequest, project: str, query: Query[AsOf], paging: Query[Paging]
) -> Listing[State]:
    """The state of every goal."""
    return listing(request, goals.goal_states(request.auth, project, query), paging)


@operation(needs(Grant.READ))
def review(request: ApiRequest, project: str, query: Query[ReviewQuery]) -> Review:
    """The goals that are due for review, most pressing first."""
    return goals.review(request.auth, project, query)


@operation(needs(Grant.READ))
def goal_attempts(
    request: ApiRequest, project: str, goal: str, paging: Query[Paging]
) -> Listing[TryInfo]:
    """List a goal's marked attempts, oldest first, each as alone, helped or missed."""
    return windowed(request, periods.goal_tries(request.auth, project, goal, paging), paging)


@operation(needs(Grant.LEARN))
def own_states(
    request: ApiRequest, project: str, query: Query[AsOf], paging: Query[Paging]
) -> Listing[State]:
    """The state of every goal, as the learner sees it."""
    return listing(
        request, goals.goal_states(request.auth, project, query, as_learner=True), paging
    )


@operation(needs(Grant.LEARN))
def own_attempts(
    request: ApiRequest, project: str, goal: str, paging: Query[Paging]
) -> Listing[TryInfo]:
    """A goal's marked attempts, as the learner sees them."""
    tries = periods.goal_tries(request.auth, project, goal, paging, as_learner=True)
    return windowed(request, tries, paging)
