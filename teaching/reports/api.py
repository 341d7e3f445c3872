"""REST operations for portfolios."""

from learnmem.web.rest.operations import ApiRequest, operation
from learnmem.web.rest.parameters import Query
from learnmem.web.rules import Who
from teaching.reports.schemas import Portfolio, PortfolioQuery
from teaching.reports.services import portfolios


@operation(Who.READER)
def portfolio(request: ApiRequest, query: Query[PortfolioQuery]) -> Portfolio:
    """Read a child's portfolio for a period."""
    return portfolios.portfolio(request.auth, query)
