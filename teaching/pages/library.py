"""The workspace's templates, and starting a draft."""

from django import forms
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.text import slugify
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from learnmem.errors import Invalid
from learnmem.language_model.usage import has_model
from learnmem.web.files import YAML, download, uploaded
from learnmem.web.pages import Form, Visit, page
from learnmem.web.rules import Who, needs
from learnmem.workspaces.principal import Grant
from teaching import service
from teaching.shapes import DraftInfo, NewDraft, PlanKind


class StartForm(Form):
    title = forms.CharField(label=_("What is it about?"), max_length=200, required=False)
    kind = forms.ChoiceField(
        label=_("What shape does it take?"),
        choices=[
            (PlanKind.PROJECT, _("A project: a big question, milestones, and something to make")),
            (PlanKind.COURSE, _("A course: lessons with a warm-up, a text and self-checks")),
        ],
        initial=PlanKind.PROJECT,
        widget=forms.RadioSelect,
        required=False,
    )
    file = forms.FileField(label=_("A template file (YAML)"), required=False)

    def start(self, request: Visit, project: str | None) -> DraftInfo:
        data, how = self.cleaned_data, request.POST.get("how")
        if how == "import":
            if not data["file"]:
                raise Invalid(gettext("Choose a file first."), "file")
            return service.import_template(request.actor, uploaded(data["file"]), project)
        if template := request.POST.get("template"):
            return service.start_draft(request.actor, NewDraft(project=project, template=template))
        if not data["title"]:
            raise Invalid(gettext("Say in a few words what it is about."), "title")
        topic = {"about" if how == "model" else "title": data["title"]}
        new = NewDraft(project=project, kind=data["kind"] or PlanKind.PROJECT, **topic)
        return service.start_draft(request.actor, new)


@page("templates", Who.ADULT)
def templates(request: Visit) -> HttpResponse:
    drafts = {each.id: each for each in service.list_drafts(request.actor) if not each.project}
    context = {
        "templates": [
            (each, drafts.get(each.id)) for each in service.list_templates(request.actor)
        ],
        "unpublished": [each for each in drafts.values() if not each.version],
    }
    return render(request, "teaching/templates.html", context)


@page("templates/<template>/export", Who.ADULT)
def export_template(request: Visit, template: str) -> HttpResponse:
    name = slugify(service.get_template(request.actor, template).title, allow_unicode=True)
    return download(
        service.export_template(request.actor, template), f"{name or 'template'}.yaml", YAML
    )


@page("new-template", Who.ADULT, "GET POST")
def new_template(request: Visit) -> HttpResponse:
    return _start(request, None, base="base.html")


@page("projects/<project>/new-activity", needs(Grant.AUTHOR), "GET POST")
def new_activity(request: Visit, project: str) -> HttpResponse:
    with_model = (
        has_model() and request.project.model_consent and Grant.READ in request.project.grants
    )
    return _start(request, project, base="project_base.html", with_model=with_model)


def _start(request: Visit, project: str | None, **context: object) -> HttpResponse:
    form = StartForm(request, files=request.FILES or None)
    if form.is_valid():
        with form.showing_refusals():
            return redirect("draft", form.start(request, project).id)
    return form.page(request, "teaching/new_draft.html", **context)
