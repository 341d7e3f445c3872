"""A Project's plan: its goals and activities, and previewing them."""

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _

from learnmem.pages import fields
from learnmem.projects import goals
from learnmem.projects.shapes import GoalChanges, NewGoal
from learnmem.web.files import served
from learnmem.web.pages import Form, Visit, page
from learnmem.web.rules import ANY_GRANT, needs
from learnmem.workspaces.principal import Grant
from teaching import service
from teaching.pages.answering import previewing
from teaching.shapes import Assignment, NewDraft

AUTHOR = needs(Grant.AUTHOR)


class GoalForm(Form):
    title = forms.CharField(label=_("What should they be able to do?"), max_length=200)
    kind = fields.goal_kind()
    standard_codes = fields.StandardCodes()


class GoalChangeForm(GoalForm):
    expected_version = forms.IntegerField(widget=forms.HiddenInput)
    keeps_evidence = forms.BooleanField(
        label=_("Their earlier work still counts towards it"), required=False
    )


@page("projects/<project>/plan", AUTHOR, "GET POST")
def plan(request: Visit, project: str) -> HttpResponse:
    form = GoalForm(request)
    if form.is_valid():
        with form.showing_refusals():
            goals.create_goal(request.actor, project, NewGoal(**form.cleaned_data))
            messages.success(request, _("The goal was added."))
            return redirect("plan", project)
    activities = service.list_activities(request.actor, project)
    added = {activity.template for activity in activities}
    return form.page(
        request,
        "teaching/plan.html",
        goals=goals.list_goals(request.actor, project),
        activities=activities,
        drafts=[
            d for d in service.list_drafts(request.actor) if d.project == project and d.has_changes
        ],
        templates=[t for t in service.list_templates(request.actor) if t.id not in added],
    )


@page("projects/<project>/goals/<goal>/change", AUTHOR, "GET POST")
def change_goal(request: Visit, project: str, goal: str) -> HttpResponse:
    shown = goals.get_goal(request.actor, project, goal)
    now = {"expected_version": shown.version, "keeps_evidence": shown.counts_from == 1}
    form = GoalChangeForm(request, initial=dict(shown) | now)
    if form.is_valid():
        with form.showing_refusals():
            goals.change_goal(request.actor, project, goal, GoalChanges(**form.cleaned_data))
            messages.success(request, _("Saved."))
            return redirect("plan", project)
    return form.page(request, "teaching/change_goal.html", goal=shown)


@page("projects/<project>/activities", AUTHOR, "POST")
def add_activity(request: Visit, project: str) -> HttpResponse:
    service.assign(request.actor, project, Assignment(template=request.POST.get("template", "")))
    messages.success(request, _("The activity was added, with its goals."))
    return redirect("project", project)


@page("projects/<project>/activities/<activity>/edit", AUTHOR, "POST")
def edit_activity(request: Visit, project: str, activity: str) -> HttpResponse:
    draft = service.start_draft(request.actor, NewDraft(project=project, activity=activity))
    return redirect("draft", draft.id)


@page("projects/<project>/activities/<activity>/update", AUTHOR, "POST")
def update_activity(request: Visit, project: str, activity: str) -> HttpResponse:
    service.update_activity(request.actor, project, activity)
    messages.success(request, _("They now have the newest version. What they had done stays done."))
    return redirect("plan", project)


@page("projects/<project>/activities/<activity>/remove", AUTHOR, "GET POST")
def remove_activity(request: Visit, project: str, activity: str) -> HttpResponse:
    form, shown = Form(request), service.get_activity(request.actor, project, activity)
    if form.is_valid():
        with form.showing_refusals():
            service.remove_activity(request.actor, project, activity)
            messages.success(request, _("The activity was removed. Its goals stay."))
            return redirect("plan", project)
    return form.page(request, "teaching/remove_activity.html", activity=shown)


@page("projects/<project>/activities/<activity>/preview/<int:number>", AUTHOR, "GET POST")
def preview(request: Visit, project: str, activity: str, number: int) -> HttpResponse:
    shown = service.get_activity(request.actor, project, activity)
    context = previewing(
        request,
        shown,
        number,
        lambda trial: service.preview_answer(request.actor, project, activity, trial),
    )
    return render(request, "teaching/preview.html", {"base": "project_base.html", **context})


@page("projects/<project>/activities/<activity>/files/<handout>", ANY_GRANT)
def activity_file(request: Visit, project: str, activity: str, handout: str) -> HttpResponse:
    return served(request, service.activity_file(request.actor, project, activity, handout))
