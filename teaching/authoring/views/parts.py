"""Editing a draft's description, its goals, its milestones and their materials."""

import secrets

from django import forms
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from learnmem.errors import Invalid
from learnmem.projects.services.goals import list_goals
from learnmem.schemas import JsonObject
from learnmem.web.files import upload_of
from learnmem.web.pages import PageRequest, page
from learnmem.web.rules import Who
from teaching.authoring.editor import line, lines_of, text_box
from teaching.authoring.forms.parts import AboutForm, DraftEditor, DraftForm, GoalForm, nth
from teaching.authoring.schemas import NewMaterial
from teaching.authoring.services import drafts
from teaching.library.schemas.templates import Template

FORM = "authoring/form.html"


@page(Who.AUTHOR, "GET POST")
def edit_about(request: PageRequest, draft: str) -> HttpResponse:
    editing = DraftEditor(request, draft)
    form = AboutForm(editing, editing.content)
    if form.is_valid():
        with form.showing_refusals():
            editing.content |= _without_revision(form)
            return editing.save(form.cleaned_data["revision"])
    return form.shown(FORM, heading=_("Title and description"))


@page(Who.AUTHOR, "GET POST")
def edit_goal(request: PageRequest, draft: str) -> HttpResponse:
    """`key` names one of the draft's goals, or one of the Project's to bring into it."""
    editing, key = DraftEditor(request, draft), request.GET.get("key") or secrets.token_hex(4)
    goals, project = editing.content["goals"], editing.draft.project
    own = {g.id: g for g in list_goals(request.actor, project)} if project else {}
    offered = own[key].model_dump(include={"title", "kind", "standard_codes"}) if key in own else {}
    form = GoalForm(editing, goals.get(key, offered))
    form.offer("prerequisites", [(k, goal["title"]) for k, goal in goals.items() if k != key])
    if not goals.keys() - {key}:
        del form.fields["prerequisites"]
    if form.is_valid():
        with form.showing_refusals():
            goals[key] = _without_revision(form)
            if "remove" in request.POST:
                editing.content = _without_goal(editing.draft.content, key)
            return editing.save(form.cleaned_data["revision"], "goals")
    titles = {goal["title"] for goal in goals.values()}
    return form.shown(
        "authoring/goal.html",
        heading=_("A goal"),
        removal=key in goals and _("Remove this goal"),
        others=[] if key in (*goals, *own) else [g for g in own.values() if g.title not in titles],
    )


@page(Who.AUTHOR, "GET POST")
def edit_milestone(request: PageRequest, draft: str) -> HttpResponse:
    editing = DraftEditor(request, draft)
    parts = editing.content["milestones"]
    if "n" not in request.GET:
        parts.append({"objectives": [], "steps": []})
    number = request.GET.get("n", str(len(parts) - 1))
    part = editing.milestone(number)
    form = DraftForm(
        editing, part | {"objectives": "\n".join(part["objectives"]), "place": int(number)}
    )
    form.fields |= _milestone_fields(is_course=editing.is_course, count=len(parts))
    if form.is_valid():
        with form.showing_refusals():
            data = _without_revision(form)
            place = data.pop("place")
            del parts[int(number)]
            if "remove" not in request.POST or part["steps"]:
                parts.insert(place, part | data | {"objectives": lines_of(data["objectives"])})
            return editing.save(form.cleaned_data["revision"], f"part-{place}")
    removable = "n" in request.GET and not part["steps"]
    heading = _("A lesson") if editing.is_course else _("A milestone")
    return form.shown(FORM, heading=heading, removal=removable and _("Remove it"))


@page(Who.AUTHOR, "GET POST")
def edit_material(request: PageRequest, draft: str) -> HttpResponse:
    editing, number = DraftEditor(request, draft), request.GET.get("part", "0")
    materials = editing.milestone(number)["materials"]
    old = nth(materials, request.GET["n"]) if "n" in request.GET else None
    form = DraftForm(editing, old or {}, files=request.FILES or None)
    form.fields |= _material_fields(is_new=old is None)
    if form.is_valid():
        with form.showing_refusals():
            data = _without_revision(form)
            if file := data.pop("file", None):
                new = NewMaterial(milestone=int(number), **data)
                drafts.add_file(request.actor, draft, new, upload_of(file))
                return redirect(reverse("draft", args=[draft], fragment=f"part-{number}"))
            if old and "remove" in request.POST:
                materials.remove(old)
            elif not (data["text"] or data["url"] or (old and old["file"])):
                raise Invalid(gettext("Add some text, a link or a file."))
            elif old:
                old |= data
            else:
                materials.append(data)
            return editing.save(form.cleaned_data["revision"], f"part-{number}")
    return form.shown(
        FORM, heading=_("Something to read or look at"), removal=old and _("Remove it")
    )


def _milestone_fields(*, is_course: bool, count: int) -> dict[str, forms.Field]:
    places = [(index, index + 1) for index in range(count)]
    return {
        "title": line(_("Title")),
        "objectives": text_box(_("What they will learn"), 3, help_text=_("One to a line.")),
        "introduction": text_box(_("The lesson"), 12, help_text=_("It is shown after any warm-up."))
        if is_course
        else text_box(_("Set the scene"), 5, help_text=_("It is shown with the first step.")),
        "adult_notes": text_box(
            _("Notes for grown-ups"), 3, help_text=_("The learner never sees these.")
        ),
        "place": forms.TypedChoiceField(
            label=_("Its place in the order"), choices=places, coerce=int
        ),
    }


def _material_fields(*, is_new: bool) -> dict[str, forms.Field]:
    listed: dict[str, forms.Field] = {
        "title": line(_("Title"), required=True),
        "text": text_box(_("Text"), 8),
        "url": line(_("A link"), 2000, help_text=_("Starting with https://")),
    }
    file = forms.FileField(
        label=_("A file"),
        help_text=_("A PDF, a photo or a recording, up to 25 MB."),
        required=False,
    )
    return listed | {"file": file} if is_new else listed


def _without_revision(form: DraftForm) -> JsonObject:
    return {name: value for name, value in form.cleaned_data.items() if name != "revision"}


def _without_goal(content: Template, key: str) -> JsonObject:
    kept = content.with_goals({each: each for each in content.goals if each != key}).model_dump()
    kept["goals"].pop(key, None)
    for goal in kept["goals"].values():
        goal["prerequisites"] = [each for each in goal["prerequisites"] if each != key]
    return kept
