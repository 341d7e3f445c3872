"""What the editor's pages share."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _

from learnmem.errors import Conflict, NotFound, Refusal
from learnmem.projects.directory import get_project
from learnmem.shapes import JsonObject
from learnmem.web.pages import Form, Visit
from teaching import service
from teaching.shapes import DraftChanges, DraftInfo, PlanKind


class Editing:
    """A draft, and a copy of its content for a page to change."""

    def __init__(self, request: Visit, draft_id: str) -> None:
        self.request = request
        self.draft: DraftInfo = service.get_draft(request.actor, draft_id)
        self.content = self.draft.content.model_dump(mode="json")
        self.is_course = self.draft.content.kind is PlanKind.COURSE
        if self.draft.project:
            request.project = get_project(request.actor, self.draft.project)

    @property
    def context(self) -> dict[str, object]:
        base = "project_base.html" if self.draft.project else "base.html"
        return {"draft": self.draft, "is_course": self.is_course, "base": base}

    def save(self, revision: int, anchor: str = "", confirmed: Sequence[str] = ()) -> HttpResponse:
        changes = DraftChanges(
            expected_revision=revision, content=self.content, confirmed=list(confirmed)
        )
        service.change_draft(self.request.actor, self.draft.id, changes)
        return redirect(reverse("draft", args=[self.draft.id], fragment=anchor or None))

    def milestone(self, number: str) -> JsonObject:
        return nth(self.content["milestones"], number)

    def place_of(self, step_id: str) -> tuple[int, int]:
        for part, milestone in enumerate(self.content["milestones"]):
            for place, step in enumerate(milestone["steps"]):
                if step["id"] == step_id:
                    return part, place
        raise NotFound(_("This step is not in the draft any more."))


def nth(listed: list[JsonObject], number: str) -> JsonObject:
    if number not in map(str, range(len(listed))):
        raise NotFound(_("This is not in the draft any more."))
    return listed[int(number)]


class DraftForm(Form):
    revision = forms.IntegerField(widget=forms.HiddenInput)

    def __init__(self, editing: Editing, initial: JsonObject, **options: Any) -> None:
        self.editing = editing
        super().__init__(
            editing.request, initial=initial | {"revision": editing.draft.revision}, **options
        )

    def clean(self) -> JsonObject:
        """A browser sends each line break as two characters."""
        for name, value in self.cleaned_data.items():
            self.cleaned_data[name] = (
                value.replace("\r\n", "\n") if isinstance(value, str) else value
            )
        return self.cleaned_data

    def shown(self, template: str, **context: object) -> HttpResponse:
        return self.page(self.editing.request, template, **self.editing.context, **context)

    def show(self, refusal: Refusal) -> None:
        if isinstance(refusal, Conflict) and refusal.field == "expected_revision":
            self.data = self.editing.request.POST.copy()
            self.data["revision"] = str(self.editing.draft.revision)
            refusal = Conflict(_("%s Save again to keep what you have here.") % refusal.cause)
        super().show(refusal)


def text_box(label: object, rows: int = 2, **options: Any) -> forms.CharField:
    widget = forms.Textarea({"rows": rows})
    return forms.CharField(label=str(label), widget=widget, **{"required": False, **options})


def line(label: object, max_length: int = 200, **options: Any) -> forms.CharField:
    return forms.CharField(
        label=str(label), max_length=max_length, **{"required": False, **options}
    )


def lines_of(text: str) -> list[str]:
    return [each.rstrip() for each in text.split("\n") if each.strip()]
