"""REST operations for failed jobs and for use of the language model."""

from learnmem.operations.schemas import FailedJob, ProjectSpend
from learnmem.operations.services import background
from learnmem.schemas import Listing, Paging
from learnmem.web.rest.operations import ApiRequest, operation
from learnmem.web.rest.pagination import listing, windowed
from learnmem.web.rest.parameters import Query
from learnmem.web.rules import Who


@operation(Who.ADMIN)
def model_spend(request: ApiRequest, paging: Query[Paging]) -> Listing[ProjectSpend]:
    """What each Project has spent on the language model in the last 30 days, the most first."""
    return listing(request, background.model_spend(request.auth), paging)


@operation(Who.ADMIN)
def failed_jobs(request: ApiRequest, paging: Query[Paging]) -> Listing[FailedJob]:
    """The workspace's jobs whose last try failed, newest first."""
    return windowed(request, background.failed_jobs(request.auth, paging), paging)


@operation(Who.ADMIN, status=204)
def retry_job(request: ApiRequest, job: str) -> None:
    """Run a failed job again, now."""
    background.retry_job(request.auth, job)
