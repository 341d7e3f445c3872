"""Pages for review and proposals."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from learnmem.errors import Invalid
from learnmem.vocabulary import Kind
from learnmem.web.pages import PageRequest, page
from learnmem.web.rules import needs
from learnmem.workspaces.principal import Grant
from memory import service as memory
from memory.service import Observation
from teaching.review.forms import RESULTS, TogetherForm
from teaching.review.schemas import Decision
from teaching.review.services import proposals


@page(needs(Grant.MANAGE), "POST")
def decide(request: PageRequest, project: str, proposal: str) -> HttpResponse:
    accept = "accept" in request.POST
    proposals.decide(request.actor, project, proposal, Decision(accept=accept))
    said = (
        _("The next session will include them.")
        if accept
        else _("Sessions stay as short as they are.")
    )
    messages.success(request, said)
    return redirect("project", project)


@page(needs(Grant.OBSERVE), "POST")
def tried_together(request: PageRequest, project: str) -> HttpResponse:
    form = TogetherForm(request)
    if not form.is_valid():
        raise Invalid(_("Say how it went."))
    outcome, assistance = RESULTS[form.cleaned_data["result"]]
    report = Observation(
        key=form.key_for_content(),
        kind=Kind.ATTEMPT,
        goals=[form.cleaned_data["goal"]],
        item=form.cleaned_data["item"],
        outcome=outcome,
        assistance=assistance,
        text=_("Tried together."),
    )
    memory.observe(request.actor, project, report)
    messages.success(request, _("Noted, as your report."))
    return redirect("project", project)
