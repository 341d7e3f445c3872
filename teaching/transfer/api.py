"""REST operations for exporting and importing Projects."""

from django.http import HttpResponse

from learnmem.files.media import Upload
from learnmem.projects.schemas import ProjectInfo
from learnmem.web.files import download
from learnmem.web.rest.operations import ApiRequest, operation
from learnmem.web.rest.parameters import Form
from learnmem.web.rules import Who, needs
from learnmem.workspaces.principal import Grant
from teaching.transfer import services

TO_EXPORT = needs(Grant.READ, Grant.AUTHOR, Grant.MANAGE)


@operation(TO_EXPORT, file="application/zip")
def export_project(request: ApiRequest, project: str) -> HttpResponse:
    """Export all of a Project, as a zip."""
    return download(services.export_project(request.auth, project), f"project-{project}.zip")


@operation(Who.ADULT, status=201)
def import_project(
    request: ApiRequest,
    file: Upload,
    vouch: Form[bool] = False,
    drop_expired: Form[bool] = False,
) -> ProjectInfo:
    """Import an exported Project as a new one.

    What it holds as observed comes in as reported, unless an admin sets `vouch`. A file with
    records past the workspace's retention period is refused, unless you set `drop_expired`.
    """
    return services.import_project(
        request.auth, file.content, vouch=vouch, drop_expired=drop_expired
    )
