"""The page for adding a note."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _

from learnmem.vocabulary import Audience, Kind
from learnmem.web.pages import PageRequest, page
from learnmem.web.rules import needs
from learnmem.workspaces.principal import Grant
from memory.intake.forms import NoteForm
from memory.intake.services import observations
from memory.records.schemas import Observation


@page(needs(Grant.OBSERVE), "GET POST")
def add_note(request: PageRequest, project: str) -> HttpResponse:
    form = NoteForm(request)
    if form.is_valid():
        with form.showing_refusals():
            data = form.cleaned_data
            note = Observation(
                key=form.key_for_content(),
                kind=Kind.NOTE,
                text=data["text"],
                topic=data["topic"],
                audience=Audience.ADULTS if data["private"] else Audience.EVERYONE,
            )
            observations.observe(request.actor, project, note)
            messages.success(request, _("Saved."))
            return redirect("project", project)
    return form.page(request, "intake/add_note.html")
