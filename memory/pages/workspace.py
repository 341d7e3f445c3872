"""An admin's pages: how long records are kept, and removing a person or the whole workspace."""

from django import forms
from django.contrib import auth, messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _

from learnmem.web.pages import Form, Visit, page
from learnmem.web.rules import Who
from learnmem.workspaces import people
from learnmem.workspaces.principal import Role
from memory import service
from memory.pages.deleting import extent_in_words
from memory.shapes import ErasureReceipt, PersonErasure, RetentionPeriod, WorkspaceErasure


class RetentionForm(Form):
    days = forms.IntegerField(
        label=_("Days to keep a record"),
        help_text=_(
            "Leave it empty to keep records until someone deletes them. "
            "Levels, progress, and a portfolio’s hours and samples of work rest only on the "
            "records that are kept. Older work can then no longer be logged or imported."
        ),
        required=False,
    )


class PersonForm(Form):
    keep_reports = forms.BooleanField(
        label=_("Keep their notes and comments too, without their name"), required=False
    )


class WorkspaceForm(Form):
    name = forms.CharField(label=_("Type its name to confirm"), max_length=200)


@page("workspace", Who.ADMIN, "GET POST")
def workspace(request: Visit) -> HttpResponse:
    actor, past = request.actor, None
    form = RetentionForm(request, initial={"days": service.get_retention(actor).days})
    if form.is_valid():
        with form.showing_refusals():
            retention = RetentionPeriod(**form.cleaned_data)
            past = service.get_retention(actor, retention)
            if not past.records_past_it or request.POST.get("confirmed") == str(retention.days):
                service.set_retention(actor, retention)
                messages.success(request, _("Saved."))
                return redirect("workspace")
    context = {"me": people.me(actor), "past": past, "shared": service.global_records(actor)}
    hours = past.minutes_past_it / 60 if past else 0
    return form.page(request, "memory/workspace.html", hours=hours, **context)


@page("people/<person>/remove", Who.ADMIN, "GET POST")
def erase_person(request: Visit, person: str) -> HttpResponse:
    actor, form = request.actor, PersonForm(request)
    shown = people.get_person(actor, person)
    if shown.role is Role.LEARNER:
        del form.fields["keep_reports"]
    if form.is_valid():
        with form.showing_refusals():
            receipt = service.erase_person(actor, person, PersonErasure(**form.cleaned_data))
            is_self = person == actor.person_id
            return _farewell(request, receipt) if is_self else redirect("erasure", receipt.id)
    extent = service.preview_person(actor, person, PersonErasure())
    context = extent_in_words(request, extent)
    return form.page(request, "memory/erase_person.html", person=shown, **context)


@page("workspace/delete", Who.ADMIN, "GET POST")
def erase_workspace(request: Visit) -> HttpResponse:
    actor, form = request.actor, WorkspaceForm(request)
    if form.is_valid():
        with form.showing_refusals():
            return _farewell(
                request, service.erase_workspace(actor, WorkspaceErasure(**form.cleaned_data))
            )
    context = {"me": people.me(actor), "extent": service.preview_workspace(actor)}
    return form.page(request, "memory/erase_workspace.html", **context)


def _farewell(request: Visit, receipt: ErasureReceipt) -> HttpResponse:
    auth.logout(request)
    del request.actor
    return render(request, "memory/erasure.html", {"receipt": receipt})
