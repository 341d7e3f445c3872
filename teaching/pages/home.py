"""The home page, and starting a Project."""

from collections import Counter

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _

from learnmem.backups.downloads import backup_status
from learnmem.children.cards import has_card
from learnmem.errors import Invalid
from learnmem.names import plain
from learnmem.pages import fields
from learnmem.projects import directory
from learnmem.projects.learners import list_learners
from learnmem.projects.shapes import NewProject
from learnmem.web.pages import Form, Visit, page
from learnmem.web.rules import Who
from learnmem.workspaces import people
from learnmem.workspaces.principal import Grant
from learnmem.workspaces.shapes import Me
from memory import service as memory
from teaching import service


class ProjectForm(Form):
    learner = forms.TypedChoiceField(
        label=_("Who is it for?"), widget=forms.RadioSelect, empty_value=None, required=False
    )
    learner_name = forms.CharField(label=_("Who is it for?"), max_length=200, required=False)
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
    me = people.me(request.actor)
    context = {"me": me, "seen": seen, "projects": projects}
    return render(request, "teaching/home.html", context | _for_them_alone(request, me))


@page("new-project", Who.ADULT, "GET POST")
def new_project(request: Visit) -> HttpResponse:
    actor = request.actor
    form, templates = ProjectForm(request), service.list_templates(actor)
    chosen, children = request.POST.get("template", templates[0].id), _children(request)
    form.offer("learner", [*children.items(), ("", _("Someone new"))])
    if children:
        form.fields["learner_name"].label = _("If it is someone new, their name")
    if form.is_valid():
        with form.showing_refusals():
            usual = next((each.title for each in templates if each.id == chosen), _("This year"))
            title = form.cleaned_data["title"] or str(usual)
            given = form.cleaned_data | {"title": title}
            typed, picked = given["learner_name"], children.get(given["learner"])
            if typed and picked and not plain(picked).startswith(plain(typed)):
                cause = _("You chose %s. Clear this name, or choose “Someone new”.") % picked
                raise Invalid(cause, "learner_name")
            new = NewProject(**given | ({"learner_name": ""} if given["learner"] else {}))
            project = service.start_project(actor, new, chosen)
            namesakes = [e for e in list_learners(actor) if plain(e.name) == plain(project.name)]
            if has_card(actor, project.id):
                messages.success(request, _("%s’s sign-in card opens this too.") % project.name)
            elif new.learner_name and len(namesakes) > 1:
                said = _("There is another %s here. If it is the same child, say so in Settings.")
                messages.warning(request, said % project.name)
            return redirect("project", project.id)
    return form.page(
        request,
        "teaching/new_project.html",
        templates=templates,
        chosen=chosen,
        has_children=bool(children),
    )


def _children(request: Visit) -> dict[str, str]:
    """Those outside the actor's classes. Two of one name are told apart by their Projects."""
    own = {
        each.id: each.title
        for each in directory.list_projects(request.actor)
        if Grant.MANAGE in each.grants and not each.school_class
    }
    found = [e for e in list_learners(request.actor) if not e.projects or own.keys() & e.projects]
    names = Counter(plain(each.name) for each in found)
    return {
        each.id: each.name
        if names[plain(each.name)] == 1
        else f"{each.name} ({', '.join(own[p] for p in each.projects if p in own)})"
        for each in found
    }


def _for_them_alone(request: Visit, me: Me) -> dict[str, object]:
    actor = request.actor
    confidences = memory.list_confidences(actor)
    return {
        "has_confidences": bool(confidences),
        "has_unread": any(not each.seen_at for each in confidences),
        "backup": backup_status(actor) if actor.is_admin and not me.is_sample else None,
    }
