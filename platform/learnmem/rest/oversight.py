"""REST routes for the audit trail, failed jobs, and use of the language model."""

from learnmem.language_model.usage import Usage, usage_today
from learnmem.operations import oversight
from learnmem.operations.oversight import FailedJob, ProjectSpend
from learnmem.projects import history
from learnmem.projects.history import ActInfo
from learnmem.shapes import Listing, Paging
from learnmem.web.rest.operations import Call, operation
from learnmem.web.rest.pagination import listing, windowed
from learnmem.web.rest.parameters import Query
from learnmem.web.rules import Who, needs
from learnmem.workspaces.principal import Grant


@operation(Who.ADMIN)
def workspace_history(request: Call, paging: Query[Paging]) -> Listing[ActInfo]:
    """Who corrected, forgot, exported or shared anything in the workspace, newest first."""
    return windowed(request, history.workspace_history(request.auth, paging), paging)


@operation(needs(Grant.MANAGE))
def project_history(request: Call, project: str, paging: Query[Paging]) -> Listing[ActInfo]:
    """The same, for one Project."""
    return windowed(request, history.project_history(request.auth, project, paging), paging)


@operation(needs(Grant.MANAGE))
def model_usage(request: Call, project: str) -> Usage:
    """What the Project has spent on the language model today."""
    return usage_today(request.auth, project)


@operation(Who.ADMIN)
def model_spend(request: Call, paging: Query[Paging]) -> Listing[ProjectSpend]:
    """What each Project has spent on the language model in the last 30 days, the most first."""
    return listing(request, oversight.model_spend(request.auth), paging)


@operation(Who.ADMIN)
def failed_jobs(request: Call, paging: Query[Paging]) -> Listing[FailedJob]:
    """The workspace's jobs whose last try failed, newest first."""
    return windowed(request, oversight.failed_jobs(request.auth, paging), paging)


@operation(Who.ADMIN, status=204)
def retry_job(request: Call, job: str) -> None:
    """Run a failed job again, now."""
    oversight.retry_job(request.auth, job)
