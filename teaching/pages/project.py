"""An adult's overview of one Project, and what they can decide from it."""

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from learnmem.errors import Invalid
from learnmem.projects import goals
from learnmem.rows import new_id
from learnmem.web.pages import KeyedForm, Visit, page
from learnmem.web.rules import ANY_GRANT, needs
from learnmem.workspaces.principal import Grant
from memory import service as memory
from memory.shapes import Observation, RecordQuery
from memory.vocabulary import Assistance, Kind, Outcome, Theme
from teaching import service
from teaching.shapes import Decision, ProposalStatus, QueueQuery

PROFILE = RecordQuery(theme=Theme.PROFILE, timeline=True)
OTHER_DOORS = {Grant.LEARN: "learner_home", Grant.AUTHOR: "plan", Grant.MANAGE: "project_settings"}
"""Where the Project opens for someone who may not read its record."""
RESULTS = {
    "alone": (Outcome.CORRECT, Assistance.NONE),
    "helped": (Outcome.CORRECT, Assistance.HINT),
    "not_yet": (Outcome.INCORRECT, Assistance.UNKNOWN),
}


class TogetherForm(KeyedForm):
    goal = forms.CharField()
    result = forms.ChoiceField(choices=[(name, name) for name in RESULTS])


@page("projects/<project>", ANY_GRANT)
def project(request: Visit, project: str) -> HttpResponse:
    actor, grants = request.actor, request.project.grants
    if Grant.READ not in grants:
        door = next((name for grant, name in OTHER_DOORS.items() if grant in grants), None)
        return redirect(door, project) if door else render(request, "teaching/project.html")
    states = memory.goal_states(actor, project)
    latest = RecordQuery(theme=Theme.SESSION, timeline=True, limit=2)
    context = {
        "goals": list(zip(goals.list_goals(actor, project), states, strict=False)),
        "titles": {state.goal: state.title for state in states},
        "activities": [
            (
                each,
                service.next_agenda(actor, project, each.activity)
                if each.started and not each.finished
                else None,
            )
            for each in service.list_progress(actor, project)
        ],
        "profile": memory.list_records(actor, project, PROFILE).results,
        "everywhere": [each for each in memory.global_records(actor) if each.project != project],
        "flags": memory.project_flags(actor, project),
        "critiques": memory.held_critiques(actor, [project]),
        "disputes": memory.open_disputes(actor, project),
        "summaries": memory.list_records(actor, project, latest),
        "review": service.review_plan(actor, project),
        "proposals": [
            p for p in service.list_proposals(actor, project) if p.status is ProposalStatus.OPEN
        ],
        "to_mark": service.marking_queue(actor, QueueQuery(project=project)),
        "nonce": new_id(),
    }
    return render(request, "teaching/project.html", context)


@page("projects/<project>/proposals/<proposal>", needs(Grant.MANAGE), "POST")
def decide(request: Visit, project: str, proposal: str) -> HttpResponse:
    accept = "accept" in request.POST
    service.decide(request.actor, project, proposal, Decision(accept=accept))
    said = (
        _("The next session will include them.")
        if accept
        else _("Sessions stay as short as they are.")
    )
    messages.success(request, said)
    return redirect("project", project)


@page("projects/<project>/together", needs(Grant.OBSERVE), "POST")
def tried_together(request: Visit, project: str) -> HttpResponse:
    form = TogetherForm(request)
    if not form.is_valid():
        raise Invalid(_("Say how it went."))
    outcome, assistance = RESULTS[form.cleaned_data["result"]]
    report = Observation(
        key=form.key_for_content(),
        kind=Kind.ATTEMPT,
        goals=[form.cleaned_data["goal"]],
        outcome=outcome,
        assistance=assistance,
        text=_("Tried together."),
    )
    memory.observe(request.actor, project, report)
    messages.success(request, _("Noted, as your report."))
    return redirect("project", project)
