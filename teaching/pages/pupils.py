"""A class's list of pupils, and adding to it with a preview."""

from collections import Counter

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from learnmem.errors import Invalid
from learnmem.projects import classes
from learnmem.projects.shapes import PupilChanges
from learnmem.web.files import uploaded
from learnmem.web.pages import Form, Visit, page, posted_id
from learnmem.web.rules import Who
from teaching import service
from teaching.shapes import NewPupils, RowStatus


class RosterForm(Form):
    names = forms.CharField(
        label=_("Type or paste their names"),
        help_text=_("One to a line. “Last, First” works too."),
        widget=forms.Textarea({"rows": 6}),
        required=False,
    )
    file = forms.FileField(
        label=_("Or choose a file"),
        help_text=_("A CSV, an Excel workbook or a OneRoster zip. Passwords in it are ignored."),
        required=False,
    )


@page("classes/<school_class>/pupils", Who.ADULT, "GET POST")
def pupils(request: Visit, school_class: str) -> HttpResponse:
    actor, form = request.actor, RosterForm(request, files=request.FILES or None)
    if pupil := posted_id(request, "left") or posted_id(request, "back"):
        changes = PupilChanges(has_left="left" in request.POST)
        classes.change_pupil(actor, school_class, pupil, changes)
        return redirect("pupils", school_class)
    if form.is_valid():
        with form.showing_refusals():
            names, file = form.cleaned_data["names"], form.cleaned_data["file"]
            if "roster" in request.POST:
                return _go_on(request, NewPupils.model_validate_json(request.POST["roster"]))
            if bool(names) == bool(file):
                raise Invalid(str(_("Either give some names or choose a file.")), "names")
            found = service.pupils_in(actor, school_class, names or uploaded(file))
            return _preview(request, NewPupils(pupils=found))
    return form.page(request, "teaching/class/pupils.html")


def _preview(request: Visit, roster: NewPupils) -> HttpResponse:
    """The page carries the rows, so nothing of the file is kept unless it is confirmed."""
    asked = roster.model_copy(update={"preview": True})
    enrolment = service.enrol(request.actor, request.group.id, asked)
    context = {
        "enrolment": enrolment,
        "counts": dict(Counter(row.status.value for row in enrolment.rows)),
        "section": roster.section,
        "roster": roster.model_dump_json(exclude_defaults=True),
    }
    return render(request, "teaching/class/roster.html", context)


def _go_on(request: Visit, roster: NewPupils) -> HttpResponse:
    if "add" not in request.POST or roster.names:
        section = request.POST.get("section", "")
        return _preview(request, NewPupils(pupils=roster.pupils, section=section))
    actor, class_id = request.actor, request.group.id
    rows = service.enrol(actor, class_id, roster.model_copy(update={"preview": True})).rows
    shown = [p for p in roster.pupils if not roster.section or roster.section in p.sections]
    ticked = set(request.POST.getlist("row"))
    chosen = [
        pupil
        for place, (pupil, row) in enumerate(zip(shown, rows, strict=True))
        if row.status is RowStatus.KNOWN or (row.status is RowStatus.NEW and str(place) in ticked)
    ]
    done = service.enrol(actor, class_id, NewPupils(pupils=chosen)).rows if chosen else []
    added = sum(row.status is RowStatus.NEW for row in done)
    messages.success(
        request, ngettext("%d pupil was added.", "%d pupils were added.", added) % added
    )
    return redirect("pupils", class_id)
