"""The page on which a learner critiques another's work, and an adult's ruling on that."""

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
from memory.pages.safety import care_in, caring_page
from memory.shapes import Critique, CritiqueRuling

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
    form, care = CritiqueForm(request), None
    if form.is_valid():
        with form.showing_refusals():
            said = Critique(key=form.key_for_content(), text=form.cleaned_data["text"])
            if not (
                care := care_in(request, service.critique(request.actor, project, shown, said))
            ):
                messages.success(request, _("Thank you. A grown-up may read it before they do."))
                return redirect("project", project)
    if care and all(each.id != shown for each in service.shown_to(request.actor, project)):
        return caring_page(request, care)
    work = service.get_shown(request.actor, project, shown)
    return form.page(request, "memory/peer_work.html", work=work, care=care)


@page("projects/<project>/peer-work/<shown>/files/<peer_file>", LEARN)
def peer_work_file(request: Visit, project: str, shown: str, peer_file: str) -> HttpResponse:
    return served(request, service.shown_file(request.actor, project, shown, peer_file))


@page("projects/<project>/critiques/<critique>", needs(Grant.READ, Grant.MANAGE), "POST")
def rule_on_critique(request: Visit, project: str, critique: str) -> HttpResponse:
    ruling = CritiqueRuling(pass_on="pass_on" in request.POST)
    service.rule_on_critique(request.actor, project, critique, ruling)
    messages.success(request, _("Passed on.") if ruling.pass_on else _("They will not see it."))
    others = service.held_critiques(request.actor)
    return redirect("project", others[0].project if others else project)
