"""The page on which a learner critiques another's work."""

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _

from learnmem.web.files import served
from learnmem.web.pages import KeyedForm, Visit, page
from learnmem.web.rules import needs
from learnmem.workspaces.principal import Grant
from memory import service
from memory.shapes import Critique

LEARN = needs(Grant.LEARN)


class CritiqueForm(KeyedForm):
    text = forms.CharField(
        label=_("Your feedback"),
        help_text=_(
            "Be kind, be exact, be useful. Say one thing that works, and one thing to try."
        ),
        max_length=2000,
        widget=forms.Textarea({"rows": 5}),
    )


@page("projects/<project>/peer-work/<shown>", LEARN, "GET POST")
def peer_work(request: Visit, project: str, shown: str) -> HttpResponse:
    form = CritiqueForm(request)
    if form.is_valid():
        with form.showing_refusals():
            said = Critique(key=form.key_for_content(), text=form.cleaned_data["text"])
            service.critique(request.actor, project, shown, said)
            messages.success(request, _("Thank you. Your feedback has been passed on."))
            return redirect("project", project)
    work = service.get_shown(request.actor, project, shown)
    return form.page(request, "memory/peer_work.html", work=work)


@page("projects/<project>/peer-work/<shown>/files/<peer_file>", LEARN)
def peer_work_file(request: Visit, project: str, shown: str, peer_file: str) -> HttpResponse:
    return served(request, service.shown_file(request.actor, project, shown, peer_file))
