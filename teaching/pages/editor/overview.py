"""A draft at a glance: its outline, its evidence plan, and what needs attention."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.text import slugify
from django.utils.translation import gettext as _

from learnmem.projects import directory
from learnmem.web.files import YAML, download, served
from learnmem.web.pages import Visit, page
from learnmem.web.rules import Who
from learnmem.workspaces.principal import Grant
from teaching import service
from teaching.pages.editor.editing import DraftForm, Editing
from teaching.pages.editor.step_form import EXPECTS, KINDS, MOST_HELP, kind_of
from teaching.shapes import NewDraft, Step


@page("drafts/<draft>", Who.AUTHOR)
def draft(request: Visit, draft: str) -> HttpResponse:
    editing, report = Editing(request, draft), service.check_draft(request.actor, draft)
    content = editing.draft.content
    names = {step.id: step.title or step.prompt for step in content.steps}
    readable = [p for p in directory.list_projects(request.actor) if Grant.READ in p.grants]
    wanted = editing.draft.project or request.GET.get("learner")
    learner = next((project for project in readable if project.id == wanted), None)

    def row(step: Step) -> dict[str, object]:
        return {
            "step": step,
            "kind": KINDS[kind_of(step)],
            "expects": EXPECTS[step.expected],
            "help": MOST_HELP[min(rung for rung in MOST_HELP if rung >= step.most_help)],
            "goals": [content.goals[key].title for key in step.all_goals if key in content.goals],
        }

    context = {
        "problems": [(each, names.get(each.step)) for each in report.problems],
        "warnings": [(each, names.get(each.step)) for each in report.warnings],
        "parts": [(part, [row(step) for step in part.steps]) for part in content.milestones],
        "evidence": [
            (key, goal, [row(step) for step in content.steps if key in step.all_goals])
            for key, goal in content.goals.items()
        ],
        "kinds": KINDS,
        "learner": learner,
        "learners": [] if editing.draft.project else readable,
        "suggestions": service.suggest(request.actor, draft, learner.id) if learner else [],
        "titles": [goal.title for goal in content.goals.values()],
    }
    return render(request, "teaching/editor/draft.html", editing.context | context)


@page("drafts/<draft>/move", Who.AUTHOR, "POST")
def move_step(request: Visit, draft: str) -> HttpResponse:
    """From either end of its milestone, a step moves on into the neighbouring one."""
    editing = Editing(request, draft)
    step_id, by = (
        (request.POST["up"], -1) if "up" in request.POST else (request.POST.get("down", ""), 1)
    )
    part, place = editing.place_of(step_id)
    lists = [milestone["steps"] for milestone in editing.content["milestones"]]
    if 0 <= place + by < len(lists[part]):
        lists[part].insert(place + by, lists[part].pop(place))
    elif 0 <= part + by < len(lists):
        lists[part + by].insert(len(lists[part + by]) if by < 0 else 0, lists[part].pop(place))
    return editing.save(editing.draft.revision, f"step-{step_id}")


@page("drafts/<draft>/export", Who.AUTHOR)
def export_draft(request: Visit, draft: str) -> HttpResponse:
    name = slugify(service.get_draft(request.actor, draft).title, allow_unicode=True) or "template"
    return download(service.export_draft(request.actor, draft), f"{name}.yaml", YAML)


@page("drafts/<draft>/files/<handout>", Who.AUTHOR)
def draft_file(request: Visit, draft: str, handout: str) -> HttpResponse:
    return served(request, service.draft_file(request.actor, draft, handout))


@page("drafts/<draft>/copy", Who.AUTHOR, "POST")
def copy_draft(request: Visit, draft: str) -> HttpResponse:
    copy = service.start_draft(request.actor, NewDraft(draft=draft))
    messages.success(request, _("This is the copy. Publish it to use it with any learner."))
    return redirect("draft", copy.id)


@page("drafts/<draft>/delete", Who.AUTHOR, "GET POST")
def delete_draft(request: Visit, draft: str) -> HttpResponse:
    form = DraftForm(editing := Editing(request, draft), {})
    if form.is_valid():
        service.delete_draft(request.actor, draft)
        messages.success(request, _("The draft was deleted."))
        return (
            redirect("plan", editing.draft.project)
            if editing.draft.project
            else redirect("templates")
        )
    return form.shown("teaching/editor/delete.html")
