"""REST operations for the audit trail."""

from learnmem.projects.schemas import ActInfo
from learnmem.projects.services import history
from learnmem.schemas import Listing, Paging
from learnmem.web.rest.operations import ApiRequest, operation
from learnmem.web.rest.pagination import windowed
from learnmem.web.rest.parameters import Query
from learnmem.web.rules import Who, needs
from learnmem.workspaces.principal import Grant


@operation(Who.ADMIN)
def workspace_history(request: ApiRequest, paging: Query[Paging]) -> Listing[ActInfo]:
    """Who corrected, forgot, exported or shared anything in the workspace, newest first."""
    return windowed(request, history.workspace_history(request.auth, paging), paging)


@operation(needs(Grant.MANAGE))
def project_history(request: ApiRequest, project: str, paging: Query[Paging]) -> Listing[ActInfo]:
    """Who corrected, forgot, exported or shared anything in one Project, newest first."""
    return windowed(request, history.project_history(request.auth, project, paging), paging)
