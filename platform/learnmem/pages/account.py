"""Pages for an adult's own account, and for a forgotten password."""

from django import forms
from django.contrib import auth, messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _

from learnmem import accounts
from learnmem.pages import fields
from learnmem.web.pages import Form, Visit, address_of, page
from learnmem.web.rules import Who
from learnmem.workspaces import people
from learnmem.workspaces.shapes import AccountChanges


class AccountForm(Form):
    name = forms.CharField(label=_("Your name"), max_length=200)
    email = fields.email()
    password = fields.new_password(label=_("A new password"), required=False)
    current_password = fields.current_password(label=_("Your present password, to confirm"))


class ForgotForm(Form):
    who = forms.CharField(label=_("Your username or e-mail address"), max_length=254)


@page("account", Who.ADULT, "GET POST")
def account(request: Visit) -> HttpResponse:
    actor = request.actor
    form = AccountForm(request, initial={"name": actor.name, "email": accounts.own_email(actor)})
    if form.is_valid():
        with form.showing_refusals():
            changes = AccountChanges(**form.cleaned_data)
            person = accounts.change_account(actor, changes, address_of(request))
            auth.update_session_auth_hash(request, person)
            messages.success(request, _("Saved."))
            return redirect("account")
    return form.page(request, "account.html", me=people.me(actor))


@page("forgot", Who.PUBLIC, "GET POST")
def forgot_password(request: Visit) -> HttpResponse:
    form, can_mail = ForgotForm(request), accounts.can_mail()
    if can_mail and form.is_valid():
        with form.showing_refusals():
            site = request.build_absolute_uri("/")
            accounts.mail_reset_link(form.cleaned_data["who"], site, address_of(request))
            return render(request, "forgot.html", {"sent": True})
    return form.page(request, "forgot.html", can_mail=can_mail)
