"""An adult's pages for one Project: its overview, its plan, and previewing an activity."""

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _

from learnmem.errors import NotFound
from learnmem.pages import fields
from learnmem.projects import goals
from learnmem.projects.shapes import NewGoal
from learnmem.web.pages import Form, Visit, page
from learnmem.web.rules import ANY_GRANT, needs
from learnmem.workspaces.principal import Grant
from memory import service as memory
from memory.shapes import RecordQuery, ReviewQuery
from memory.vocabulary import Theme
from teaching import service
from teaching.pages.answering import places, typed
from teaching.shapes import Assignment, TrialAnswer

PROFILE = RecordQuery(theme=Theme.PROFILE, timeline=True)
OTHER_DOORS = {Grant.LEARN: "learner_home", Grant.AUTHOR: "plan", Grant.MANAGE: "project_settings"}
"""Where the Project opens for someone who may not read its record."""


class GoalForm(Form):
    title = forms.CharField(label=_("What should they be able to do?"), max_length=200)
    kind = fields.goal_kind()
    standard_codes = forms.CharField(
        label=_("Standards"),
        help_text=_("Codes such as 6.RP.A.3, with commas between."),
        required=False,
    )


@page("projects/<project>", ANY_GRANT)
def project(request: Visit, project: str) -> HttpResponse:
    actor, grants = request.actor, request.project.grants
    if Grant.READ not in grants:
        door = next((name for grant, name in OTHER_DOORS.items() if grant in grants), None)
        return redirect(door, project) if door else render(request, "teaching/project.html")
    states = memory.goal_states(actor, project)
    titles = {state.goal: state.title for state in states}
    latest = RecordQuery(theme=Theme.SESSION, timeline=True, limit=2)
    context = {
        "goals": list(zip(goals.list_goals(actor, project), states, strict=False)),
        "activities": service.list_progress(actor, project),
        "profile": memory.list_records(actor, project, PROFILE).results,
        "everywhere": [each for each in memory.global_records(actor) if each.project != project],
        "disputes": memory.open_disputes(actor, project),
        "summaries": memory.list_records(actor, project, latest),
        "review": [
            (titles[c.goal], c) for c in memory.review(actor, project, ReviewQuery()).results
        ],
    }
    return render(request, "teaching/project.html", context)


@page("projects/<project>/plan", needs(Grant.AUTHOR), "GET POST")
def plan(request: Visit, project: str) -> HttpResponse:
    form = GoalForm(request)
    if form.is_valid():
        with form.showing_refusals():
            codes = form.cleaned_data["standard_codes"].replace(",", " ").split()
            new = NewGoal(**form.cleaned_data | {"standard_codes": codes})
            goals.create_goal(request.actor, project, new)
            messages.success(request, _("The goal was added."))
            return redirect("plan", project)
    activities = service.list_activities(request.actor, project)
    added = {activity.template for activity in activities}
    return form.page(
        request,
        "teaching/plan.html",
        goals=goals.list_goals(request.actor, project),
        activities=activities,
        templates=[t for t in service.list_templates(request.actor) if t.id not in added],
    )


@page("projects/<project>/activities", needs(Grant.AUTHOR), "POST")
def add_activity(request: Visit, project: str) -> HttpResponse:
    service.assign(request.actor, project, Assignment(template=request.POST.get("template", "")))
    messages.success(request, _("The activity was added, with its goals."))
    return redirect("project", project)


@page(
    "projects/<project>/activities/<activity>/preview/<int:number>", needs(Grant.AUTHOR), "GET POST"
)
def preview(request: Visit, project: str, activity: str, number: int) -> HttpResponse:
    shown = service.get_activity(request.actor, project, activity)
    if not 1 <= number <= len(shown.steps):
        raise NotFound(_("This activity has no step %s.") % number)
    step, text, result = shown.steps[number - 1], typed(request), None
    if request.method == "POST":
        trial = TrialAnswer(step=step.id, text=text)
        result = service.preview_answer(request.actor, project, activity, trial)
    context = {
        "activity": shown,
        "number": number,
        "step": step,
        "text": text,
        "order": places(text, step.choices),
        "result": result,
    }
    return render(request, "teaching/preview.html", context)
