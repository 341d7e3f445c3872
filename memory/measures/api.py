"""REST operations for measures."""

from learnmem.schemas import Listing, Paging
from learnmem.web.rest.operations import ApiRequest, operation
from learnmem.web.rest.pagination import listing
from learnmem.web.rest.parameters import Query
from learnmem.web.rules import needs
from learnmem.workspaces.principal import Grant
from memory.measures.rules import Trend
from memory.measures.schemas import Series
from memory.measures.services import series


@operation(needs(Grant.READ))
def list_trends(request: ApiRequest, project: str, paging: Query[Paging]) -> Listing[Trend]:
    """The trend of every series of measures, starting with the one measured last."""
    trends = series.list_trends(request.auth, project, paging.after + paging.limit + 1)
    return listing(request, trends, paging)


@operation(needs(Grant.READ))
def goal_measures(
    request: ApiRequest, project: str, goal: str, paging: Query[Paging]
) -> Listing[Series]:
    """A goal's series of measures, each with all its points."""
    return listing(request, series.goal_series(request.auth, project, goal), paging)


@operation(needs(Grant.LEARN))
def own_measures(
    request: ApiRequest, project: str, goal: str, paging: Query[Paging]
) -> Listing[Series]:
    """A goal's series of measures, as the learner sees them."""
    found = series.goal_series(request.auth, project, goal, as_learner=True)
    return listing(request, found, paging)
