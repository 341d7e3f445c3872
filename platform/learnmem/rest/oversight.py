"""REST routes for the audit trail, and for use of the language model."""

from ninja import Query

from learnmem.language_model.usage import Usage, usage_today
from learnmem.projects import history
from learnmem.projects.history import ActInfo
from learnmem.shapes import Listing, Paging
from learnmem.web.rest import Call, route, windowed
from learnmem.web.rules import Who, needs
from learnmem.workspaces.principal import Grant


@route("GET", "/audit", Who.ADMIN)
def workspace_history(request: Call, paging: Query[Paging]) -> Listing[ActInfo]:
    """Who corrected, forgot, exported or shared anything in the workspace, newest first."""
    return windowed(request, history.workspace_history(request.auth, paging), paging)


@route("GET", "/projects/{project}/audit", needs(Grant.MANAGE))
def project_history(request: Call, project: str, paging: Query[Paging]) -> Listing[ActInfo]:
    """The same, for one Project."""
    return windowed(request, history.project_history(request.auth, project, paging), paging)


@route("GET", "/projects/{project}/model-usage", needs(Grant.MANAGE))
def model_usage(request: Call, project: str) -> Usage:
    """What the Project has spent on the language model today."""
    return usage_today(request.auth, project)
