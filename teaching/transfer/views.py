"""Pages for exporting and importing a Project."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.text import slugify
from django.utils.translation import gettext_lazy as _

from learnmem.web.files import download, uploaded
from learnmem.web.pages import PageRequest, page
from learnmem.web.rules import Who, needs
from learnmem.workspaces.principal import Grant
from learnmem.workspaces.services import me
from teaching.transfer import services
from teaching.transfer.forms import ImportForm


@page(needs(Grant.READ, Grant.AUTHOR, Grant.MANAGE), "POST")
def export_project(request: PageRequest, project: str) -> HttpResponse:
    name = f"{slugify(request.project.full_title, allow_unicode=True)}-{timezone.localdate()}.zip"
    return download(services.export_project(request.actor, project), name)


@page(Who.ADULT, "GET POST")
def import_project(request: PageRequest) -> HttpResponse:
    form = ImportForm(request, files=request.FILES or None)
    if not request.actor.is_admin:
        del form.fields["vouch"]
    if not me(request.actor).retention_days:
        del form.fields["drop_expired"]
    if form.is_valid():
        with form.showing_refusals():
            upload = uploaded(form.cleaned_data.pop("file"))
            project = services.import_project(request.actor, upload, **form.cleaned_data)
            messages.success(request, _("Imported."))
            return redirect("project", project.id)
    return form.page(request, "transfer/import.html")
