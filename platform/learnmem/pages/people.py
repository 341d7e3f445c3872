"""The page that lists and adds people."""

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _

from learnmem.pages import fields
from learnmem.web.pages import Form, Visit, page
from learnmem.web.rules import Who
from learnmem.workspaces.people import add_person, list_people
from learnmem.workspaces.principal import Role
from learnmem.workspaces.shapes import NewPerson

ROLES = {Role.LEARNER: _("Learner"), Role.ADULT: _("Parent or teacher"), Role.ADMIN: _("Admin")}


class PersonForm(Form):
    name = forms.CharField(label=_("Name"), max_length=200)
    role = forms.ChoiceField(
        label=_("Role"),
        choices=list(ROLES.items()),
        help_text=_("An admin sees every Project. Others see only what is shared with them."),
    )
    username = fields.username()
    password = fields.new_password()


@page("people", Who.ADMIN, "GET POST")
def people(request: Visit) -> HttpResponse:
    form = PersonForm(request)
    if form.is_valid():
        with form.showing_refusals():
            add_person(request.actor, NewPerson(**form.cleaned_data))
            messages.success(request, _("Added. Share a Project with them from its settings."))
            return redirect("people")
    everyone = [(person, ROLES[person.role]) for person in list_people(request.actor)]
    return form.page(request, "people.html", everyone=everyone)
