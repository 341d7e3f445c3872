"""Putting learners into teams."""

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _

from learnmem.errors import Invalid
from learnmem.projects import directory
from learnmem.web.pages import Form, Visit, page
from learnmem.web.rules import Who
from learnmem.workspaces.principal import Grant
from teaching import service
from teaching.shapes import NewTeam, TeamSplit


class TeamForm(Form):
    template = forms.ChoiceField(label=_("Activity"))
    projects = forms.MultipleChoiceField(
        label=_("Who works together?"),
        widget=forms.CheckboxSelectMultiple,
        required=False,
        help_text=_("Anyone who is already in a team for this activity moves to the new one."),
    )
    size = forms.IntegerField(
        label=_("Or split everyone at random, into teams of up to"),
        min_value=2,
        max_value=12,
        required=False,
    )

    def save(self, request: Visit) -> None:
        template, ticked, size = map(self.cleaned_data.get, ("template", "projects", "size"))
        if size:
            split = TeamSplit(template=template, size=size)
            service.split_into_teams(request.actor, request.group.id, split)
        elif ticked and len(ticked) > 1:
            service.make_team(request.actor, NewTeam(template=template, projects=ticked))
        else:
            raise Invalid(str(_("Tick two or more.")), "projects")


@page("teams", Who.ADULT, "GET POST")
def teams(request: Visit) -> HttpResponse:
    actor, class_id = request.actor, request.GET.get("school_class")
    group = request.group if class_id else None
    projects = group.projects if group else directory.list_projects(actor)
    names = {
        p.id: (group and p.learner_name) or p.full_title
        for p in projects
        if Grant.MANAGE in p.grants
    }
    titles = {each.id: each.title for each in service.list_templates(actor)}
    made = [team for team in service.list_teams(actor) if names.keys() & team.projects]
    last = made[-1].template if made else None
    form = TeamForm(request, initial={"template": request.GET.get("template", last)})
    form.offer("template", list(titles.items()))
    placed = {
        p for team in made if team.template == form["template"].value() for p in team.projects
    }
    in_one = _("%s (in a team)")
    form.offer(
        "projects", [(p, in_one % name if p in placed else name) for p, name in names.items()]
    )
    if not group:
        del form.fields["size"]
    for team in (team for team in made if team.id == request.POST.get("disband")):
        for member in team.projects:
            service.make_team(actor, NewTeam(template=team.template, projects=[member]))
        return redirect(request.get_full_path())
    if form.is_valid():
        with form.showing_refusals():
            form.save(request)
            messages.success(
                request, _("They each have the activity, and share what they make in it.")
            )
            return redirect(request.get_full_path())
    rows = [
        (t.id, titles.get(t.template, ""), sorted(names[p] for p in t.projects if p in names))
        for t in made
    ]
    return form.page(request, "teaching/teams.html", teams=rows)
