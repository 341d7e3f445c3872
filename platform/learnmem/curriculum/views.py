"""Pages for importing, browsing and searching standards, and making a goal from one."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _

from learnmem.curriculum.forms import GoalForm, ImportForm
from learnmem.curriculum.schemas import FrameworkOptions, StandardQuery
from learnmem.curriculum.services import frameworks
from learnmem.curriculum.services.standards import get_standard, list_standards, standards_named
from learnmem.projects.schemas import FromStandard
from learnmem.projects.services import alignment
from learnmem.projects.services.directory import list_projects
from learnmem.web.files import uploaded
from learnmem.web.pages import PageRequest, page
from learnmem.web.rules import Who
from learnmem.workspaces.principal import Grant

PAGE_SIZE = 50


@page(Who.ADULT, "GET POST")
def standards(request: PageRequest) -> HttpResponse:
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
            unchanged = _("You had this already, so nothing has changed.")
            messages.success(request, _("Imported.") if info.is_new else unchanged)
            return redirect("framework", info.id)
    words = request.GET.get("q", "").strip()
    found = _page_of_standards(request, q=words) if words else {}
    return form.page(request, "curriculum/home.html", frameworks=known, q=words, **found)


@page(Who.ADULT)
def framework(request: PageRequest, framework: str) -> HttpResponse:
    context = {
        "framework": frameworks.get_framework(request.actor, framework),
        "touched": alignment.touched_goals(request.actor, framework),
        **_page_of_standards(request, framework=framework),
    }
    return render(request, "curriculum/framework.html", context)


@page(Who.ADMIN, "POST")
def delete_framework(request: PageRequest, framework: str) -> HttpResponse:
    frameworks.delete_framework(request.actor, framework)
    messages.success(request, _("Removed. Your goals keep their codes."))
    return redirect("standards")


@page(Who.ADULT, "GET POST")
def standard(request: PageRequest, standard: str) -> HttpResponse:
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
        "curriculum/standard.html",
        standard=shown,
        parent=get_standard(actor, shown.parent) if shown.parent else None,
        prerequisites=standards_named(actor, shown.prerequisite_codes).items(),
        chosen=chosen,
        has_projects=bool(projects),
        **_page_of_standards(request, parent=standard),
    )


def _page_of_standards(request: PageRequest, **filters: str) -> dict[str, object]:
    query = StandardQuery(limit=PAGE_SIZE, after=request.GET.get("after", 0), **filters)
    found = list_standards(request.actor, query)
    return {"found": found[:PAGE_SIZE], "more": len(found) > PAGE_SIZE and query.after + PAGE_SIZE}
