"""Pages for deleting. Each first names what will go."""

from django.http import HttpResponse
from django.shortcuts import redirect, render

from learnmem.web.pages import KeyedForm, Visit, page
from learnmem.web.rules import Who, needs
from learnmem.workspaces.principal import Grant
from memory import service
from memory.shapes import Forget, Selection


@page("projects/<project>/records/<record>/delete", needs(Grant.READ, Grant.FORGET), "GET POST")
def forget_record(request: Visit, project: str, record: str) -> HttpResponse:
    shown = service.get_record(request.actor, project, record)
    return _forget(request, Selection(records=[record]), record=shown)


@page("projects/<project>/sessions/<session>/delete", needs(Grant.FORGET), "GET POST")
def forget_session(request: Visit, project: str, session: str) -> HttpResponse:
    return _forget(request, Selection(session=session))


@page("projects/<project>/delete", needs(Grant.FORGET, Grant.MANAGE), "GET POST")
def erase_project(request: Visit, project: str) -> HttpResponse:
    if request.method == "POST":
        return redirect("erasure", service.erase_project(request.actor, project).id)
    extent = service.preview_project(request.actor, project)
    return render(request, "memory/erase_project.html", {"extent": extent})


@page("deleted/<erasure>", Who.MEMBER)
def erasure(request: Visit, erasure: str) -> HttpResponse:
    return render(
        request, "memory/erasure.html", {"receipt": service.get_erasure(request.actor, erasure)}
    )


def _forget(request: Visit, selection: Selection, **context: object) -> HttpResponse:
    form, project = KeyedForm(request), request.project.id
    if form.is_valid():
        forget = Forget(key=form.key_for_content(), **dict(selection))
        return redirect("erasure", service.forget(request.actor, project, forget).id)
    going = service.preview_forgetting(request.actor, project, selection)
    return form.page(request, "memory/forget.html", going=going.kinds.items(), **context)
