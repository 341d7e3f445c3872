"""The home page, and starting a Project."""

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _

from learnmem.children.cards import add_to_card
from learnmem.pages import fields
from learnmem.projects import directory
from learnmem.projects.shapes import NewProject
from learnmem.web.pages import Form, Visit, page
from learnmem.web.rules import Who
from learnmem.workspaces import people
from teaching import service


class ProjectForm(Form):
    learner_name = forms.CharField(
        label=_("Who is it for?"),
        max_length=200,
        required=False,
        widget=forms.TextInput({"list": "children"}),
    )
    title = forms.CharField(
        label=_("Title"),
        help_text=_("A Project can hold one activity or a whole year, such as “Maths this year”."),
        max_length=200,
        required=False,
    )
    timezone = fields.time_zone(guess=True)


@page("", Who.MEMBER)
def home(request: Visit) -> HttpResponse:
    if not request.actor.is_adult:
        own = directory.list_projects(request.actor)
        if len(own) == 1:
            return redirect("project", own[0].id)
        return render(request, "teaching/own_projects.html", {"projects": own})
    seen = service.overview(request.actor)
    pupils = [pupil for each in seen.classes for pupil in each.school_class.projects]
    projects = {each.id: each for each in (*pupils, *(tile.project for tile in seen.projects))}
    context = {"me": people.me(request.actor), "seen": seen, "projects": projects}
    return render(request, "teaching/home.html", context)


@page("new-project", Who.ADULT, "GET POST")
def new_project(request: Visit) -> HttpResponse:
    actor = request.actor
    form, templates = ProjectForm(request), service.list_templates(actor)
    chosen = request.POST.get("template", templates[0].id)
    if form.is_valid():
        with form.showing_refusals():
            usual = next((each.title for each in templates if each.id == chosen), _("This year"))
            title = form.cleaned_data["title"] or str(usual)
            new = NewProject(**form.cleaned_data | {"title": title})
            project = service.start_project(actor, new, chosen)
            if add_to_card(actor, project.id):
                messages.success(request, _("%s’s sign-in card opens this too.") % project.name)
            return redirect("project", project.id)
    children = {p.learner_name for p in directory.list_projects(actor) if not p.school_class}
    return form.page(
        request,
        "teaching/new_project.html",
        templates=templates,
        chosen=chosen,
        children=sorted(children - {""}),
    )
