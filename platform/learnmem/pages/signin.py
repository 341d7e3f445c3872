"""Pages for signing in and out, one-time links, and handing a device to a learner."""

from django import forms
from django.contrib import auth
from django.http import HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext_lazy as _

from learnmem import accounts, inviting
from learnmem.pages import fields
from learnmem.web.pages import HANDED_TO, UNSENT, Form, Visit, address_of, enter, page
from learnmem.web.rules import Who, needs
from learnmem.workspaces import people, signin
from learnmem.workspaces.models import OneTimeLink, Person
from learnmem.workspaces.principal import Grant, Role
from learnmem.workspaces.shapes import NewPerson, NewWorkspace


class SignInForm(Form):
    username = fields.username()
    password = fields.current_password()


class SetUpForm(Form):
    workspace = forms.CharField(label=_("Name of your family or school"), max_length=200)
    name = forms.CharField(label=_("Your name"), max_length=200)
    username = fields.username()
    password = fields.new_password()
    email = fields.email()


class NewPasswordForm(Form):
    password = fields.new_password()
    keep_tokens = forms.BooleanField(
        label=_("Keep my connected apps working"),
        help_text=_(
            "Otherwise they lose their access. Keep them only if nobody else had your old password."
        ),
        required=False,
    )


class TakeBackForm(Form):
    password = fields.current_password()


@page("sign-in", Who.PUBLIC, "GET POST")
def sign_in(request: Visit) -> HttpResponse:
    form = SignInForm(request)
    if form.is_valid():
        with form.showing_refusals():
            person = signin.check_password(**form.cleaned_data, address=address_of(request))
            wanted = request.GET.get("next", "")
            is_local = wanted.startswith("/") and wanted.isprintable()
            safe = is_local and url_has_allowed_host_and_scheme(wanted, None)
            return _enter(request, person, wanted if safe else "/")
    return form.page(request, "sign_in.html", needs_first_owner=signin.needs_first_owner())


@page("sign-out", Who.PUBLIC, "POST")
def sign_out(request: Visit) -> HttpResponse:
    auth.logout(request)
    return redirect("sign_in")


@page("welcome/<secret>", Who.PUBLIC, "GET POST")
def one_time_link(request: Visit, secret: str) -> HttpResponse:
    link = signin.find_link(secret)
    form = (NewPasswordForm if link.person else SetUpForm)(request, initial={"name": link.name})
    if link.inviter:
        del form.fields["workspace"]
    if link.person and not accounts.would_revoke_tokens(link.person):
        del form.fields["keep_tokens"]
    if not accounts.can_mail():
        form.fields.pop("email", None)
    if form.is_valid():
        with form.showing_refusals():
            return _enter(request, _follow(link, dict(form.cleaned_data)), "/")
    return form.page(request, "welcome.html", link=link)


@page("projects/<project>/hand-over", needs(Grant.LEARN), "POST")
def hand_over(request: Visit, project: str) -> HttpResponse:
    if request.actor.is_signed_in_adult:
        request.session[HANDED_TO] = project
    return redirect("learner_home", project)


@page("take-back", Who.MEMBER, "GET POST")
def take_back(request: Visit) -> HttpResponse:
    if HANDED_TO not in request.session:
        return redirect("home")
    form, me = TakeBackForm(request), people.me(request.actor).person
    if form.is_valid():
        with form.showing_refusals():
            signin.check_password(me.username, form.cleaned_data["password"], address_of(request))
            request.session.pop(UNSENT, None)
            return redirect("project", request.session.pop(HANDED_TO))
    return form.page(request, "take_back.html", me=me)


def _enter(request: Visit, person: Person, destination: str) -> HttpResponse:
    enter(request, person)
    return HttpResponseRedirect(destination)


def _follow(link: OneTimeLink, data: dict[str, str]) -> Person:
    if link.person:
        return accounts.set_password_by_link(
            link, data["password"], keep_tokens=bool(data.get("keep_tokens"))
        )
    if link.inviter:
        return inviting.join_by_link(link, **data)
    name = data.pop("workspace")
    return signin.set_up_by_link(
        link, NewWorkspace(name=name, owner=NewPerson(role=Role.ADMIN, **data))
    )
