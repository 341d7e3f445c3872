"""The home page, and starting a Project."""

from django import forms
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _

from learnmem.pages import fields
from learnmem.projects import directory
from learnmem.projects.shapes import NewProject, ProjectInfo
from learnmem.web.pages import Form, Visit, page
from learnmem.web.rules import Who
from learnmem.workspaces import people
from learnmem.workspaces.principal import Grant
from memory import service as memory
from teaching import service
from teaching.shapes import QueueQuery


class ProjectForm(Form):
    learner_name = forms.CharField(label=_("Who is it for?"), max_length=200, required=False)
    title = forms.CharField(
        label=_("Title"),
        help_text=_("A Project can hold one activity or a whole year, such as “Maths this year”."),
        max_length=200,
    )
    timezone = fields.time_zone(guess=True)


@page("", Who.MEMBER)
def home(request: Visit) -> HttpResponse:
    actor = request.actor
    projects = directory.list_projects(actor)
    if len(projects) == 1 and not actor.is_adult:
        return redirect("project", projects[0].id)
    classes = directory.list_classes(actor) if actor.is_adult else []
    in_a_class = {project.id for group in classes for project in group.projects}
    tiles = [
        (p, memory.goal_states(actor, p.id) if Grant.READ in p.grants else [])
        for p in projects
        if p.id not in in_a_class
    ]
    proposing = service.projects_with_a_proposal(actor)
    context = {
        "me": people.me(actor),
        "tiles": tiles,
        "classes": classes,
        "waiting": _waiting(request, projects),
        "to_mark": len(service.marking_queue(actor, QueueQuery())),
        "proposing": [project for project in projects if project.id in proposing],
    }
    return render(request, "teaching/home.html", context)


@page("new-project", Who.ADULT, "GET POST")
def new_project(request: Visit) -> HttpResponse:
    form, templates = ProjectForm(request), service.list_templates(request.actor)
    chosen = request.POST.get("template", templates[0].id)
    if form.is_valid():
        with form.showing_refusals():
            project = service.start_project(request.actor, NewProject(**form.cleaned_data), chosen)
            return redirect("project", project.id)
    return form.page(request, "teaching/new_project.html", templates=templates, chosen=chosen)


def _waiting(request: Visit, projects: list[ProjectInfo]) -> list[tuple[ProjectInfo, str]]:
    by_id = {project.id: project for project in projects}
    return [
        (by_id[d.project], d.dispute.text or "") for d in memory.all_open_disputes(request.actor)
    ]
