"""REST routes for exporting and importing Projects."""

from django.http import HttpResponse
from ninja import File, Form, UploadedFile

from learnmem.projects.shapes import ProjectInfo
from learnmem.web.files import download, uploaded
from learnmem.web.rest import Call, route
from learnmem.web.rules import Who, needs
from learnmem.workspaces.principal import Grant
from teaching import service

TO_EXPORT = needs(Grant.READ, Grant.AUTHOR, Grant.MANAGE)


@route("GET", "/projects/{project}/export", TO_EXPORT, file="application/zip")
def export_project(request: Call, project: str) -> HttpResponse:
    """Export all of a Project, as a zip."""
    return download(service.export_project(request.auth, project), f"project-{project}.zip")


@route("POST", "/imports", Who.ADULT, status=201)
def import_project(
    request: Call,
    file: File[UploadedFile],
    vouch: Form[bool] = False,
    drop_expired: Form[bool] = False,
) -> ProjectInfo:
    """Import an exported Project as a new one.

    What it holds as observed comes in as reported, unless an admin sets `vouch`. A file with
    records past the workspace's retention period is refused, unless you set `drop_expired`.
    """
    return service.import_project(
        request.auth, uploaded(file), vouch=vouch, drop_expired=drop_expired
    )
