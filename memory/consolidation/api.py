"""REST operations for summaries and inferences."""

from learnmem.schemas import Listing
from learnmem.web.rest.operations import ApiRequest, operation
from learnmem.web.rest.pagination import windowed
from learnmem.web.rest.parameters import Query
from learnmem.web.rules import Who
from memory.retrieval.schemas.context import InferenceQuery
from memory.retrieval.schemas.search import Sourced
from memory.retrieval.services import across_projects


@operation(Who.MEMBER)
def list_inferences(request: ApiRequest, query: Query[InferenceQuery]) -> Listing[Sourced]:
    """List what has been concluded, in every Project that you may read."""
    return windowed(request, across_projects.list_inferences(request.auth, query), query)
