"""Pages for raising and answering a dispute."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _

from learnmem.projects.services.goals import get_goal
from learnmem.web.care import care_in, caring_page
from learnmem.web.pages import PageRequest, page
from learnmem.web.rules import needs
from learnmem.workspaces.principal import Grant
from memory.disputes import services
from memory.disputes.forms import DisputeForm, ReplyForm
from memory.disputes.schemas import DisputeReply, NewDispute
from memory.records.services import records
from memory.retrieval.services.goals import goal_state


@page(needs(Grant.LEARN), "GET POST")
def dispute_record(request: PageRequest, project: str, record: str) -> HttpResponse:
    shown = records.get_record(request.actor, project, record, as_learner=True)
    return _dispute(request, {"record": record}, record=shown)


@page(needs(Grant.LEARN), "GET POST")
def dispute_goal(request: PageRequest, project: str, goal: str) -> HttpResponse:
    state = goal_state(request.actor, project, goal, as_learner=True)
    return _dispute(request, {"goal": goal}, state=state)


@page(needs(Grant.READ, Grant.CORRECT), "GET POST")
def answer_dispute(request: PageRequest, project: str, dispute: str) -> HttpResponse:
    form, trace = ReplyForm(request), records.trace_record(request.actor, project, dispute)
    if form.is_valid():
        with form.showing_refusals():
            reply = DisputeReply(key=form.key_for_content(), text=form.cleaned_data["text"])
            services.answer_dispute(request.actor, project, dispute, reply)
            messages.success(request, _("Your reply is in their record."))
            return redirect("project", project)
    goals = [get_goal(request.actor, project, goal) for goal in trace.record.goals]
    return form.page(request, "disputes/answer_dispute.html", goals=goals, **dict(trace))


def _dispute(request: PageRequest, target: dict[str, str], **context: object) -> HttpResponse:
    form = DisputeForm(request)
    if form.is_valid():
        with form.showing_refusals():
            new = NewDispute(key=form.key_for_content(), text=form.cleaned_data["text"], **target)
            if care := care_in(request, services.dispute(request.actor, request.project.id, new)):
                return caring_page(request, care)
            messages.success(request, _("Thank you. Your grown-up will see it and can reply here."))
            return redirect("timeline", request.project.id)
    return form.page(request, "disputes/dispute.html", **context)
