"""The page that lists people, invites adults and resets passwords."""

from django import forms
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _

from learnmem import inviting
from learnmem.web.pages import Form, Visit, page, posted_id
from learnmem.web.rules import Who
from learnmem.workspaces.people import get_person, list_people
from learnmem.workspaces.principal import Role
from learnmem.workspaces.shapes import IssuedLink, NewInvitation

ROLES = {Role.LEARNER: _("Learner"), Role.ADULT: _("Parent or teacher"), Role.ADMIN: _("Admin")}


class InvitationForm(Form):
    name = forms.CharField(label=_("Their name"), max_length=200)
    role = forms.ChoiceField(
        label=_("What may they see?"),
        choices=[
            (Role.ADULT, _("Their own Projects and classes, and what is shared with them")),
            (Role.ADMIN, _("Everything, as an admin. This suits the other parent")),
        ],
        initial=Role.ADULT,
        widget=forms.RadioSelect,
    )


@page("people", Who.ADMIN, "GET POST")
def people(request: Visit) -> HttpResponse:
    actor, form = request.actor, InvitationForm(request)
    if invitation := posted_id(request, "withdraw"):
        inviting.withdraw_invitation(actor, invitation)
        return redirect("people")
    if form.is_valid():
        with form.showing_refusals():
            link = inviting.invite(actor, NewInvitation(**form.cleaned_data))
            return _show(request, link, form.cleaned_data["name"], is_invitation=True)
    return form.page(
        request,
        "people.html",
        everyone=[(p, ROLES[p.role]) for p in list_people(actor) if not p.has_card_only],
        invitations=inviting.list_invitations(actor),
    )


@page("people/<person>/reset", Who.ADMIN, "POST")
def reset_password(request: Visit, person: str) -> HttpResponse:
    link = inviting.reset_link(request.actor, person)
    return _show(request, link, get_person(request.actor, person).name, is_invitation=False)


def _show(request: Visit, link: IssuedLink, name: str, *, is_invitation: bool) -> HttpResponse:
    context = {"url": request.build_absolute_uri(link.path), "name": name}
    return render(request, "link.html", context | {"is_invitation": is_invitation})
