"""Pages for a concern: the child's caring reply, the reader's inbox, and the admin's settings."""

from contextlib import suppress

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _

from learnmem.accounts import can_mail
from learnmem.errors import NotFound
from learnmem.web.pages import UNSENT, Form, Visit, page, posted_id
from learnmem.web.rules import Who, needs
from learnmem.workspaces.people import list_people
from learnmem.workspaces.principal import Grant, Role
from memory import service
from memory.shapes import Care, Reader, Safeguarding, Screened


class SafeguardingForm(Form):
    contact = forms.TypedChoiceField(
        label=_("Safeguarding contact"),
        help_text=_(
            "Only they read words that may tell of harm by an adult. At home, choose someone who "
            "does not live with the child, or let the child choose."
        ),
        empty_value=None,
        required=False,
    )
    country = forms.ChoiceField(label=_("Country, for helplines"), required=False)


def care_in(request: Visit, reply: Screened) -> Care | None:
    """For a page to show. The browser's session keeps the id of what the child has yet to send."""
    if reply.care and reply.care.confidence:
        earlier = [
            each for each in request.session.get(UNSENT, []) if each != reply.care.confidence
        ]
        request.session[UNSENT] = [*earlier[-50:], reply.care.confidence]
    return reply.care


def caring_page(request: Visit, care: Care) -> HttpResponse:
    return render(request, "memory/heard.html", {"care": care})


@page("projects/<project>/tell", needs(Grant.LEARN), "POST")
def choose_reader(request: Visit, project: str) -> HttpResponse:
    """Earlier words may be about the very adult who is chosen now, so they go only if asked."""
    chosen, reader = Reader(person=request.POST.get("person", "")), None
    unsent, named = request.session.get(UNSENT, []), request.POST.get("confidence", "")
    for each in unsent if "earlier" in request.POST else {named} & {*unsent}:
        with suppress(NotFound):  # it is another Project's
            reader = service.choose_reader(request.actor, project, each, chosen)
            request.session[UNSENT] = [left for left in request.session[UNSENT] if left != each]
    if reader is None:
        raise NotFound(str(_("Nothing is waiting to be sent. You can write it again.")))
    sent = _(
        "I have sent it to %s, and to nobody else. They may not see it straight away, so go and "
        "find them if you can."
    )
    messages.success(request, sent % reader.name)
    return redirect("learner_home", project)


@page("confidences", Who.ADULT, "GET POST")
def confidences(request: Visit) -> HttpResponse:
    if request.method == "POST":
        if confidence := posted_id(request, "delete"):
            service.delete_confidence(request.actor, confidence)
            messages.success(request, _("Deleted."))
        for confidence in request.POST.getlist("seen"):
            service.see_confidence(request.actor, confidence.replace("\x00", "?"))
        return redirect("confidences")
    found = sorted(service.list_confidences(request.actor), key=lambda each: each.project)
    unread = {each.project for each in found if not each.seen_at}
    return render(
        request,
        "memory/confidences.html",
        {
            "confidences": found,
            "unread": unread,
            "closed": service.closed_confidences(request.actor),
        },
    )


@page("safeguarding", Who.ADMIN, "GET POST")
def safeguarding(request: Visit) -> HttpResponse:
    actor = request.actor
    form = SafeguardingForm(request, initial=dict(service.get_safeguarding(actor)))
    adults = [(each.id, each.name) for each in list_people(actor) if each.role is not Role.LEARNER]
    countries = sorted(service.countries().items(), key=lambda each: each[1])
    form.offer("contact", [("", _("The child chooses")), *adults])
    form.offer("country", [("", _("By time zone")), *countries])
    if form.is_valid():
        with form.showing_refusals():
            service.set_safeguarding(actor, Safeguarding(**form.cleaned_data))
            messages.success(request, _("Saved."))
            return redirect("safeguarding")
    return form.page(request, "memory/safeguarding.html", can_mail=can_mail())
