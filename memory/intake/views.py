"""The pages for adding a note, and for replacing a note or a guess with one."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _

from learnmem.vocabulary import Kind
from learnmem.web.pages import PageRequest, page
from learnmem.web.rules import needs
from learnmem.workspaces.principal import Grant
from memory.intake.forms import NoteForm, ReplacementForm
from memory.intake.services import observations
from memory.records.schemas import RecordInfo, RecordQuery
from memory.records.services import records


@page(needs(Grant.OBSERVE), "GET POST")
def add_note(request: PageRequest, project: str) -> HttpResponse:
    form = NoteForm(request, _guesses(request))
    if form.is_valid():
        with form.showing_refusals():
            observations.observe(request.actor, project, form.note())
            messages.success(request, _("Saved."))
            return redirect("project", project)
    return form.page(request, "intake/add_note.html")


@page(needs(Grant.READ, Grant.OBSERVE), "GET POST")
def replace(request: PageRequest, project: str, record: str) -> HttpResponse:
    old = records.get_record(request.actor, project, record)
    nearby = [
        guess
        for guess in _guesses(request)
        if not (old.goals and guess.goals) or set(old.goals) & set(guess.goals)
    ]
    form = ReplacementForm(request, nearby, old)
    if form.is_valid():
        with form.showing_refusals():
            receipt = observations.observe(request.actor, project, form.replacement())
            return redirect("record", project, receipt.id)
    return form.page(request, "intake/replace.html", record=old)


def _guesses(request: PageRequest) -> list[RecordInfo]:
    if Grant.READ not in request.project.grants:
        return []
    query = RecordQuery(kind=Kind.INFERENCE, timeline=True, limit=50)
    return records.list_records(request.actor, request.project.id, query).results
