"""Pages for importing, browsing and searching standards, and making a goal from one."""

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _

from learnmem.curriculum import frameworks
from learnmem.curriculum.shapes import FrameworkOptions, StandardQuery
from learnmem.curriculum.standards import get_standard, list_standards, standards_named
from learnmem.pages import fields
from learnmem.projects import alignment
from learnmem.projects.directory import list_projects
from learnmem.projects.shapes import FromStandard
from learnmem.web.files import uploaded
from learnmem.web.pages import Form, Visit, page
from learnmem.web.rules import Who
from learnmem.workspaces.principal import Grant

PAGE_SIZE = 50


class ImportForm(Form):
    file = forms.FileField(label=_("A file of standards"), help_text=_("CASE JSON, CSV or xlsx."))
    replaces = forms.ChoiceField(label=_("It is a new version of"), required=False)


class GoalForm(Form):
    project = forms.ChoiceField(label=_("Project"))
    title = forms.CharField(
        label=_("The goal, in words a child could read"),
        max_length=200,
        widget=forms.Textarea({"rows": 3}),
    )
    kind = fields.goal_kind()


@page("standards", Who.ADULT, "GET POST")
def standards(request: Visit) -> HttpResponse:
    actor, form = request.actor, ImportForm(request, files=request.FILES or None)
    known = frameworks.list_frameworks(actor)
    form.offer("replaces", [("", _("Work it out")), *((each.id, each.title) for each in known)])
    if not known:
        del form.fields["replaces"]
    if form.is_valid():
        with form.showing_refusals():
            file, replaces = form.cleaned_data["file"], form.cleaned_data.get("replaces") or None
            info = frameworks.import_framework(
                actor, uploaded(file), file.name, FrameworkOptions(replaces=replaces)
            )
            messages.success(
                request,
                _("Imported.")
                if info.is_new
                else _("You had this already, so nothing has changed."),
            )
            return redirect("framework", info.id)
    words = request.GET.get("q", "").strip()
    return form.page(
        request,
        "standards/home.html",
        frameworks=known,
        q=words,
        **(_found(request, q=words) if words else {}),
    )


@page("frameworks/<framework>", Who.ADULT)
def framework(request: Visit, framework: str) -> HttpResponse:
    context = {
        "framework": frameworks.get_framework(request.actor, framework),
        "touched": alignment.touched_goals(request.actor, framework),
        **_found(request, framework=framework),
    }
    return render(request, "standards/framework.html", context)


@page("frameworks/<framework>/remove", Who.ADMIN, "POST")
def delete_framework(request: Visit, framework: str) -> HttpResponse:
    frameworks.delete_framework(request.actor, framework)
    messages.success(request, _("Removed. Your goals keep their codes."))
    return redirect("standards")


@page("standards/<standard>", Who.ADULT, "GET POST")
def standard(request: Visit, standard: str) -> HttpResponse:
    actor = request.actor
    shown = get_standard(actor, standard)
    projects = [p for p in list_projects(actor) if Grant.AUTHOR in p.grants]
    form = GoalForm(request, initial={"title": alignment.suggested_title(shown)})
    form.offer("project", [(project.id, project.full_title) for project in projects])
    chosen = request.POST.getlist("prerequisites")
    if form.is_valid():
        with form.showing_refusals():
            data = dict(form.cleaned_data)
            project = data.pop("project")
            alignment.goal_from_standard(
                actor, project, FromStandard(standard=standard, prerequisites=chosen, **data)
            )
            messages.success(request, _("The goal was added."))
            return redirect("plan", project)
    return form.page(
        request,
        "standards/standard.html",
        standard=shown,
        parent=get_standard(actor, shown.parent) if shown.parent else None,
        prerequisites=standards_named(actor, shown.prerequisite_codes).items(),
        chosen=chosen,
        has_projects=bool(projects),
        **_found(request, parent=standard),
    )


def _found(request: Visit, **filters: str) -> dict[str, object]:
    query = StandardQuery.model_validate(
        {"limit": PAGE_SIZE, "after": request.GET.get("after", 0), **filters}
    )
    found = list_standards(request.actor, query)
    return {"found": found[:PAGE_SIZE], "more": len(found) > PAGE_SIZE and query.after + PAGE_SIZE}
