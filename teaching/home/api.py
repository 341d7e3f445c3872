"""REST operations for an adult's overview."""

from learnmem.web.rest.operations import ApiRequest, operation
from learnmem.web.rules import Who
from teaching.home import services
from teaching.home.schemas import Overview


@operation(Who.MEMBER)
def overview(request: ApiRequest) -> Overview:
    """What happened, what needs an adult, and what is next, in all that you may read."""
    return services.overview(request.auth)
