"""Pages for a teacher's class."""

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _

from learnmem.pages import fields
from learnmem.projects import directory
from learnmem.projects.shapes import NewClass, NewProject
from learnmem.web.pages import Form, Visit, page
from learnmem.web.rules import Who
from learnmem.workspaces.principal import Grant
from memory import service as memory
from teaching import service
from teaching.shapes import Assignment


class ClassForm(Form):
    name = forms.CharField(label=_("Name of the class"), max_length=200)


class PupilForm(Form):
    learner_name = forms.CharField(label=_("Name"), max_length=200)
    timezone = fields.time_zone(guess=True)


@page("new-class", Who.ADULT, "GET POST")
def new_class(request: Visit) -> HttpResponse:
    form = ClassForm(request)
    if form.is_valid():
        with form.showing_refusals():
            group = directory.create_class(request.actor, NewClass(**form.cleaned_data))
            return redirect("school_class", group.id)
    return form.page(request, "teaching/new_class.html")


@page("classes/<school_class>", Who.ADULT, "GET POST")
def school_class(request: Visit, school_class: str) -> HttpResponse:
    actor, form = request.actor, PupilForm(request)
    group = directory.get_class(actor, school_class)
    if form.is_valid():
        with form.showing_refusals():
            new = NewProject(title=group.name, school_class=group.id, **form.cleaned_data)
            directory.create_project(actor, new)
            return redirect("school_class", school_class)
    states = {
        pupil.id: {state.title: state for state in memory.goal_states(actor, pupil.id)}
        for pupil in group.projects
        if Grant.READ in pupil.grants
    }
    titles = list(dict.fromkeys(title for by_title in states.values() for title in by_title))
    return form.page(
        request,
        "teaching/class.html",
        group=group,
        titles=titles,
        rows=[(p, [states.get(p.id, {}).get(title) for title in titles]) for p in group.projects],
        templates=service.list_templates(actor),
    )


@page("classes/<school_class>/assign", Who.ADULT, "POST")
def assign(request: Visit, school_class: str) -> HttpResponse:
    group = directory.get_class(request.actor, school_class)
    assignment = Assignment(template=request.POST.get("template", ""))
    service.assign_to_class(request.actor, group.id, assignment)
    messages.success(request, _("Every pupil in the class now has it."))
    return redirect("school_class", school_class)
