"""Pages for deleting. Each first names what will go."""

from django.http import HttpResponse
from django.shortcuts import redirect, render

from learnmem.projects.directory import list_projects
from learnmem.projects.goals import get_goal
from learnmem.projects.learners import get_learner
from learnmem.web.pages import KeyedForm, Visit, page
from learnmem.web.rules import Who, needs
from learnmem.workspaces.people import list_people
from learnmem.workspaces.principal import Grant
from memory import service
from memory.shapes import Extent, Forget, Selection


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
    return render(request, "memory/erase_project.html", extent_in_words(request, extent))


@page("projects/<project>/goals/<goal>/delete", needs(Grant.AUTHOR, Grant.FORGET), "GET POST")
def erase_goal(request: Visit, project: str, goal: str) -> HttpResponse:
    if request.method == "POST":
        erase = service.erase_earlier_titles if "titles" in request.POST else service.erase_goal
        return redirect("erasure", erase(request.actor, project, goal).id)
    shown = get_goal(request.actor, project, goal)
    context = {
        "goal": shown,
        "earlier": list(dict.fromkeys(v.title for v in shown.history if v.title != shown.title)),
        "extent": service.preview_goal(request.actor, project, goal),
    }
    return render(request, "memory/erase_goal.html", context)


@page("children/<learner>/forget", Who.ADULT, "GET POST")
def erase_learner(request: Visit, learner: str) -> HttpResponse:
    if request.method == "POST":
        return redirect("erasure", service.erase_learner(request.actor, learner).id)
    extent = service.preview_learner(request.actor, learner)
    context = {"learner": get_learner(request.actor, learner), **extent_in_words(request, extent)}
    return render(request, "memory/erase_learner.html", context)


@page("deleted/<erasure>", Who.MEMBER)
def erasure(request: Visit, erasure: str) -> HttpResponse:
    actor = request.actor
    receipt = service.get_erasure(actor, erasure)
    people = list_people(actor) if receipt.new_passwords and actor.is_adult else []
    context = {
        "receipt": receipt,
        "reprint": [each for each in list_projects(actor) if each.id in receipt.reprint],
        "new_passwords": [each for each in people if each.id in receipt.new_passwords],
    }
    return render(request, "memory/erasure.html", context)


def extent_in_words(request: Visit, extent: Extent) -> dict[str, object]:
    known = list_projects(request.actor)
    return {
        "extent": extent,
        "projects": [each for each in known if each.id in extent.projects],
        "copies": [each for each in known if each.id in extent.copies],
    }


def _forget(request: Visit, selection: Selection, **context: object) -> HttpResponse:
    form, project = KeyedForm(request), request.project.id
    if form.is_valid():
        chosen = dict(selection) | {"with_twins": "with_twins" in request.POST}
        forget = Forget(key=form.key_for_content(), **chosen)
        return redirect("erasure", service.forget(request.actor, project, forget).id)
    going = service.preview_forgetting(request.actor, project, selection)
    may_read = Grant.READ in request.project.grants
    twins = [service.get_record(request.actor, project, t) for t in going.twins[:20] if may_read]
    return form.page(
        request,
        "memory/forget.html",
        going=going,
        kinds=going.kinds.items(),
        twins=twins,
        **context,
    )
