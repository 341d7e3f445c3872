"""Pages about the tutor: what it will and will not do, its transcripts, and its flags."""

from django.http import HttpResponse
from django.shortcuts import render

from learnmem.llm.services import has_model
from learnmem.web.pages import PageRequest, page
from learnmem.web.rules import ANY_GRANT, needs
from learnmem.workspaces.principal import Grant
from memory import service as memory
from teaching.steps.services import list_progress
from teaching.tutor.services import transcripts


@page(ANY_GRANT)
def about_the_tutor(request: PageRequest, project: str) -> HttpResponse:
    uses_a_model = has_model() and request.project.model_consent
    return render(request, "tutor/about.html", {"uses_a_model": uses_a_model})


@page(needs(Grant.READ))
def chats(request: PageRequest, project: str) -> HttpResponse:
    context = {
        "chats": memory.list_chats(request.actor, project),
        "titles": {p.activity: p.title for p in list_progress(request.actor, project)},
        "flags": memory.project_flags(request.actor, project),
    }
    return render(request, "tutor/chats.html", context)


@page(needs(Grant.READ))
def chat(request: PageRequest, project: str, session: str) -> HttpResponse:
    flags = [f for f in memory.project_flags(request.actor, project) if f.session == session]
    context = {
        "transcript": transcripts.transcript(request.actor, project, session),
        "flags": flags,
        "flagged": {message for flag in flags for message in flag.messages},
    }
    return render(request, "tutor/transcript.html", context)
