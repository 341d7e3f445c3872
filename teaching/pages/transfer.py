"""Pages for exporting and importing a Project."""

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.text import slugify
from django.utils.translation import gettext_lazy as _

from learnmem.web.files import download, uploaded
from learnmem.web.pages import Form, Visit, page
from learnmem.web.rules import Who, needs
from learnmem.workspaces.people import me
from learnmem.workspaces.principal import Grant
from teaching import service


class ImportForm(Form):
    file = forms.FileField(label=_("The exported file"))
    vouch = forms.BooleanField(
        label=_("I vouch for this file"),
        help_text=_("Work that was seen on the other server then counts as seen here."),
        required=False,
    )
    drop_expired = forms.BooleanField(
        label=_("Import it without the records that are too old to be kept here"), required=False
    )


@page("projects/<project>/export", needs(Grant.READ, Grant.AUTHOR, Grant.MANAGE), "POST")
def export_project(request: Visit, project: str) -> HttpResponse:
    name = f"{slugify(request.project.full_title, allow_unicode=True)}-{timezone.localdate()}.zip"
    return download(service.export_project(request.actor, project), name)


@page("import", Who.ADULT, "GET POST")
def import_project(request: Visit) -> HttpResponse:
    form = ImportForm(request, files=request.FILES or None)
    if not request.actor.is_admin:
        del form.fields["vouch"]
    if not me(request.actor).retention_days:
        del form.fields["drop_expired"]
    if form.is_valid():
        with form.showing_refusals():
            upload = uploaded(form.cleaned_data.pop("file"))
            project = service.import_project(request.actor, upload, **form.cleaned_data)
            messages.success(request, _("Imported."))
            return redirect("project", project.id)
    return form.page(request, "teaching/import.html")
