"""Declaring a page, and running a form against a service."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import wraps
from typing import Any, cast

from django import forms
from django.contrib import auth
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import URLPattern, path
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods
from pydantic import ValidationError

from learnmem.children.entering import principal_of
from learnmem.errors import (
    Conflict,
    Forbidden,
    Invalid,
    NotFound,
    Refusal,
    TooLarge,
    TooMany,
    from_validation,
)
from learnmem.projects.classes import get_class
from learnmem.projects.directory import get_project
from learnmem.projects.shapes import ClassInfo, ProjectInfo
from learnmem.rows import new_id
from learnmem.web import rules
from learnmem.web.failures import failure
from learnmem.workspaces.models import Person
from learnmem.workspaces.principal import Principal

HANDED_TO = "handed_to"
"""The session key that names the Project whose learner holds this device."""
CARD = "card"
"""The session key of a child who signed in with one."""
UNSENT = "unsent"
"""The session key of what the child at this browser has confided, and has yet to send to anyone."""
DOOR = "learnmem_door"
"""The cookie by which a device remembers its family's or class's code."""

View = Callable[..., HttpResponseBase]
urlpatterns: list[URLPattern] = []


class Visit(HttpRequest):
    """A request for a page. `project` is set on the pages of a Project, and `group` of a class."""

    actor: Principal
    project: ProjectInfo
    group: ClassInfo


def page(route: str, rule: rules.Rule, methods: str = "GET") -> Callable[[View], View]:
    """The view's name is its URL's name."""

    def register(view: View) -> View:
        @require_http_methods(methods.replace("GET", "GET HEAD").split())
        @wraps(view)
        def guarded(request: Visit, **path_ids: str) -> HttpResponseBase:
            if actor := _actor(request):
                request.actor = actor
            elif rule is not rules.Who.PUBLIC:
                if request.path == "/" and DOOR in request.COOKIES:
                    return redirect("hello")
                return redirect_to_login(request.get_full_path() if "GET" in methods else "/")
            return _show(view, rule, request, path_ids)

        guarded.rule = rule  # type: ignore[attr-defined]
        urlpatterns.append(path(route, guarded, name=view.__name__))
        return view

    return register


def enter(request: HttpRequest, person: Person) -> None:
    """Nothing of the last person's session is left for the next."""
    request.session.flush()
    auth.login(request, person)


def posted_id(request: HttpRequest, name: str) -> str:
    """No id holds a NUL, and PostgreSQL refuses even to look for one."""
    return request.POST.get(name, "").replace("\x00", "?")


def address_of(request: HttpRequest) -> str:
    return str(request.META.get("REMOTE_ADDR"))


def _actor(request: HttpRequest) -> Principal | None:
    if not request.user.is_authenticated:
        return None
    if ticket := request.session.get(CARD):
        return principal_of(request.user, ticket)
    actor, project_id = request.user.principal(), request.session.get(HANDED_TO)
    return actor.handed_over(project_id) if project_id else actor


def _show(
    view: View, rule: rules.Rule, request: Visit, path_ids: dict[str, str]
) -> HttpResponseBase:
    try:
        if rule is not rules.Who.PUBLIC:
            rules.check(rule, request.actor, path_ids)  # since an empty form calls no service
        if "project" in path_ids:
            request.project = get_project(request.actor, path_ids["project"])
            timezone.activate(request.project.timezone)
        elif rule is rules.Who.ADULT and (
            class_id := path_ids.get("school_class") or request.GET.get("school_class")
        ):
            request.group = get_class(request.actor, class_id)
            timezone.activate(request.group.timezone)
        return view(request, **path_ids)
    except ValidationError as error:
        refusal: Refusal = from_validation(error.errors()[0])
    except Forbidden:
        refusal = Forbidden(_("You do not have permission to do that here."))
    except Refusal as error:
        names_an_id = any(id_ in error.cause for id_ in path_ids.values() if isinstance(id_, str))
        refusal = NotFound(_("It is not here any more.")) if names_an_id else error
    return failure(request, refusal.status, refusal.cause)


class Form(forms.Form):
    """A form lays out the fields and keeps the input. The service decides what is valid."""

    template_name = "form.html"
    status = 200

    def __init__(self, request: HttpRequest, **options: Any) -> None:
        data = request.POST if request.method == "POST" else None
        super().__init__(data, label_suffix="", **options)
        for field in self.fields.values():
            if isinstance(field.widget, forms.TextInput | forms.Textarea):
                field.widget.attrs["dir"] = "auto"

    def offer(self, name: str, choices: Sequence[tuple[str, object]]) -> None:
        cast(forms.ChoiceField, self.fields[name]).choices = choices

    @contextmanager
    def showing_refusals(self) -> Iterator[None]:
        try:
            yield
        except ValidationError as error:
            for each in error.errors():
                self.show(from_validation(each))
        except (Invalid, Conflict, NotFound, TooLarge, TooMany) as refusal:
            self.show(refusal)

    def page(self, request: HttpRequest, template: str, **context: object) -> HttpResponse:
        status = max(self.status, 400) if self.errors else 200
        return render(request, template, {"form": self, **context}, status=status)

    def show(self, refusal: Refusal) -> None:
        name = refusal.field.rpartition(".")[2].partition("[")[0]
        visible = name in self.fields and not self[name].is_hidden
        in_a_file = refusal.field.startswith("file.")  # where in it is then worth saying
        cause = str(refusal).removeprefix("file.") if in_a_file else refusal.cause
        self.add_error(name if visible and not in_a_file else None, cause)
        self.status = refusal.status


class KeyedForm(Form):
    """Sent twice, as by a double click, it writes once. Edited and sent again, it is new."""

    nonce = forms.CharField(initial=new_id, widget=forms.HiddenInput)

    def key_for_content(self) -> str:
        return hashlib.sha256(repr(sorted(self.cleaned_data.items())).encode()).hexdigest()
