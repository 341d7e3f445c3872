"""A class's grid, what it is assigned, and its settings."""

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _

from learnmem.pages import fields
from learnmem.projects import classes
from learnmem.projects.shapes import ClassChanges, NewClass
from learnmem.web.files import served
from learnmem.web.pages import Form, Visit, page
from learnmem.web.rules import Who
from memory import service as memory
from teaching import service
from teaching.shapes import AsSheet, Assignment, Grid, GridRow


class NameForm(Form):
    name = forms.CharField(label=_("Name of the class"), max_length=200)


class ClassForm(NameForm):
    timezone = fields.time_zone(guess=True)


@page("new-class", Who.ADULT, "GET POST")
def new_class(request: Visit) -> HttpResponse:
    form = ClassForm(request)
    if form.is_valid():
        with form.showing_refusals():
            group = classes.create_class(request.actor, NewClass(**form.cleaned_data))
            return redirect("pupils", group.id)
    return form.page(request, "teaching/new_class.html")


@page("classes/<school_class>", Who.ADULT)
def school_class(request: Visit, school_class: str) -> HttpResponse:
    grid = service.class_grid(request.actor, school_class)
    assigned = request.group.templates
    units = service.list_templates(request.actor) if len(assigned) > 1 else []
    for unit in (each for each in units if each.id == request.GET.get("template")):
        grid = grid.only({goal.title for goal in unit.goals})
    context = {
        "units": [each for each in units if each.id in assigned],
        "grid": grid,
        "flags": memory.open_flags(request.actor, [row.project for row in grid.rows]),
        "calls": [(row, call) for row in grid.rows for call in row.calls_for_help],
        "stuck": _flagged(grid, "is_stuck"),
        "leaning": _flagged(grid, "leans_on_help"),
        "unseen": [row for row in grid.rows if row.is_unseen],
    }
    return render(request, "teaching/class/grid.html", context)


@page("classes/<school_class>/export", Who.ADULT)
def export_grid(request: Visit, school_class: str) -> HttpResponse:
    query = AsSheet(format=request.GET.get("format", "csv"))
    return served(request, service.export_grid(request.actor, school_class, query))


@page("classes/<school_class>/assign", Who.ADULT, "GET POST")
def assign(request: Visit, school_class: str) -> HttpResponse:
    if withdrawn := request.POST.get("withdraw"):
        service.withdraw_from_class(request.actor, school_class, withdrawn)
        messages.success(request, _("Withdrawn. Pupils who had begun keep it, and its goals stay."))
        return redirect("assign", school_class)
    if request.method == "POST":
        assignment = Assignment(template=request.POST.get("template", ""))
        service.assign_to_class(request.actor, school_class, assignment)
        messages.success(request, _("Every pupil now has it, and so will any who join later."))
        return redirect("school_class", school_class)
    templates = service.list_templates(request.actor)
    return render(request, "teaching/class/assign.html", {"templates": templates})


@page("classes/<school_class>/settings", Who.ADULT, "GET POST")
def class_settings(request: Visit, school_class: str) -> HttpResponse:
    form = NameForm(request, initial={"name": request.group.name})
    if archive := request.POST.get("archive"):
        changes = ClassChanges(is_archived=archive == "yes")
        classes.change_class(request.actor, school_class, changes)
        return redirect("home") if changes.is_archived else redirect("school_class", school_class)
    if form.is_valid():
        with form.showing_refusals():
            classes.change_class(request.actor, school_class, ClassChanges(**form.cleaned_data))
            messages.success(request, _("Saved."))
            return redirect("class_settings", school_class)
    return form.page(request, "teaching/class/settings.html")


def _flagged(grid: Grid, flag: str) -> list[tuple[str, list[tuple[GridRow, str]]]]:
    """By goal, the pupils whose cell has this flag."""
    columns = zip(grid.goals, *(row.cells for row in grid.rows), strict=True)
    found = (
        (title, [(r, c.goal) for r, c in zip(grid.rows, cells, strict=True) if getattr(c, flag, 0)])
        for title, *cells in columns
    )
    return [(title, pupils) for title, pupils in found if pupils]
