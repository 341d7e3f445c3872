"""Pages for what has been inferred across Projects, for disputes, and for a preference's reach."""

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _

from learnmem.projects.directory import list_projects
from learnmem.projects.goals import get_goal
from learnmem.web.pages import KeyedForm, Visit, page
from learnmem.web.rules import Who, needs
from learnmem.workspaces.principal import Grant
from memory import service
from memory.pages.safety import care_in, caring_page
from memory.shapes import DisputeReply, InferenceQuery, NewDispute, Reach
from memory.templatetags.remembered import STAGES, THEMES
from memory.vocabulary import Channel

SOURCES = {
    Channel.RULES: _("Rules"),
    Channel.MODEL: _("The language model"),
    Channel.TOKEN: _("A program"),
}


class DisputeForm(KeyedForm):
    text = forms.CharField(label=_("What is not right?"), widget=forms.Textarea({"rows": 3}))


class ReplyForm(KeyedForm):
    text = forms.CharField(label=_("Your reply"), widget=forms.Textarea({"rows": 3}))


@page("guesses", Who.ADULT)
def inferences(request: Visit) -> HttpResponse:
    chosen = {
        name: value for name in InferenceQuery.model_fields if (value := request.GET.get(name))
    }
    query = InferenceQuery.model_validate(chosen | {"limit": 30})
    found = service.list_inferences(request.actor, query)
    projects = {p.id: p for p in list_projects(request.actor) if Grant.READ in p.grants}
    filters = [
        ("project", _("Project"), _("All"), {id_: p.full_title for id_, p in projects.items()}),
        ("theme", _("About"), _("Any guess"), THEMES),
        ("stage", _("Confirmed?"), _("Any"), STAGES),
        ("channel", _("Made by"), _("Anything"), SOURCES),
    ]
    context = {
        "filters": [(name, *rest, chosen.get(name)) for name, *rest in filters],
        "query": query,
        "rows": [(projects[each.project], each.record) for each in found[: query.limit]],
        "more": len(found) > query.limit and query.after + query.limit,
    }
    return render(request, "memory/inferences.html", context)


@page("projects/<project>/records/<record>/dispute", needs(Grant.LEARN), "GET POST")
def dispute_record(request: Visit, project: str, record: str) -> HttpResponse:
    shown = service.get_record(request.actor, project, record, as_learner=True)
    return _dispute(request, {"record": record}, record=shown)


@page("projects/<project>/goals/<goal>/dispute", needs(Grant.LEARN), "GET POST")
def dispute_goal(request: Visit, project: str, goal: str) -> HttpResponse:
    state = service.goal_state(request.actor, project, goal, as_learner=True)
    return _dispute(request, {"goal": goal}, state=state)


@page("projects/<project>/disputes/<dispute>", needs(Grant.READ, Grant.CORRECT), "GET POST")
def answer_dispute(request: Visit, project: str, dispute: str) -> HttpResponse:
    form, trace = ReplyForm(request), service.trace_record(request.actor, project, dispute)
    if form.is_valid():
        with form.showing_refusals():
            reply = DisputeReply(key=form.key_for_content(), text=form.cleaned_data["text"])
            service.answer_dispute(request.actor, project, dispute, reply)
            messages.success(request, _("Your reply is in their record."))
            return redirect("project", project)
    goals = [get_goal(request.actor, project, goal) for goal in trace.record.goals]
    return form.page(request, "memory/answer_dispute.html", goals=goals, **dict(trace))


@page("projects/<project>/records/<record>/reach", needs(Grant.READ, Grant.MANAGE), "POST")
def set_reach(request: Visit, project: str, record: str) -> HttpResponse:
    service.set_reach(request.actor, project, record, Reach(is_global="everywhere" in request.POST))
    return redirect("record", project, record)


def _dispute(request: Visit, target: dict[str, str], **context: object) -> HttpResponse:
    form = DisputeForm(request)
    if form.is_valid():
        with form.showing_refusals():
            new = NewDispute(key=form.key_for_content(), text=form.cleaned_data["text"], **target)
            if care := care_in(request, service.dispute(request.actor, request.project.id, new)):
                return caring_page(request, care)
            messages.success(request, _("Thank you. Your grown-up will see it and can reply here."))
            return redirect("timeline", request.project.id)
    return form.page(request, "memory/dispute.html", **context)
