"""Pages about the tutor: what it will and will not do, its transcripts, and its flags."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from learnmem.language_model.usage import has_model
from learnmem.web.pages import Visit, page
from learnmem.web.rules import ANY_GRANT, needs
from learnmem.workspaces.principal import Grant
from memory import service as memory
from teaching import service


@page("projects/<project>/tutor", ANY_GRANT)
def about_the_tutor(request: Visit, project: str) -> HttpResponse:
    uses_a_model = has_model() and request.project.model_consent
    return render(request, "teaching/tutor/about.html", {"uses_a_model": uses_a_model})


@page("projects/<project>/chats", needs(Grant.READ))
def chats(request: Visit, project: str) -> HttpResponse:
    context = {
        "chats": memory.list_chats(request.actor, project),
        "titles": {p.activity: p.title for p in service.list_progress(request.actor, project)},
        "flags": memory.project_flags(request.actor, project),
    }
    return render(request, "teaching/tutor/chats.html", context)


@page("projects/<project>/chats/<session>", needs(Grant.READ))
def chat(request: Visit, project: str, session: str) -> HttpResponse:
    flags = [f for f in memory.project_flags(request.actor, project) if f.session == session]
    context = {
        "transcript": service.transcript(request.actor, project, session),
        "flags": flags,
        "flagged": {message for flag in flags for message in flag.messages},
    }
    return render(request, "teaching/tutor/transcript.html", context)


@page("projects/<project>/flags/<flag>", needs(Grant.READ), "GET POST")
def flag(request: Visit, project: str, flag: str) -> HttpResponse:
    actor = request.actor
    if request.method == "POST":
        memory.see_flag(actor, project, flag)
        messages.success(request, _("Noted. It stays on the timeline."))
        return redirect("chats", project)
    signal = memory.get_record(actor, project, flag).signal  # more may have come since the link
    for shown in (each for each in memory.project_flags(actor, project) if each.signal is signal):
        words = [memory.get_record(actor, project, each) for each in shown.messages[-50:]]
        lines = memory.helplines(actor, project, is_life=shown.is_urgent)
        context = {"flag": shown, "words": words, "helplines": lines}
        return render(request, "teaching/tutor/flagged.html", context)
    messages.success(request, _("Someone has already seen this. It stays on the timeline."))
    return redirect("chats", project)
