"""Forms for starting and publishing a draft, and for its description and goals."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from learnmem.errors import Conflict, Invalid, NotFound, Refusal
from learnmem.projects.services.directory import get_project
from learnmem.schemas import JsonObject
from learnmem.web import fields
from learnmem.web.files import uploaded
from learnmem.web.forms import Form
from learnmem.web.pages import PageRequest
from teaching.authoring.schemas import DraftChanges, DraftInfo, NewDraft
from teaching.authoring.services import drafts, new_drafts
from teaching.library.schemas.plans import PlanKind


class DraftEditor:
    """A draft, and a copy of its content for a page to change."""

    def __init__(self, request: PageRequest, draft_id: str) -> None:
        self.request = request
        self.draft: DraftInfo = drafts.get_draft(request.actor, draft_id)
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
        drafts.change_draft(self.request.actor, self.draft.id, changes)
        return redirect(reverse("draft", args=[self.draft.id], fragment=anchor or None))

    def milestone(self, number: str) -> JsonObject:
        return nth(self.content["milestones"], number)

    def place_of(self, step_id: str) -> tuple[int, int]:
        for part, milestone in enumerate(self.content["milestones"]):
            for place, step in enumerate(milestone["steps"]):
                if step["id"] == step_id:
                    return part, place
        raise NotFound(str(_("This step is not in the draft any more.")))


def nth(listed: list[JsonObject], number: str) -> JsonObject:
    if number not in map(str, range(len(listed))):
        raise NotFound(str(_("This is not in the draft any more.")))
    return listed[int(number)]


class DraftForm(Form):
    revision = forms.IntegerField(widget=forms.HiddenInput)

    def __init__(self, editing: DraftEditor, initial: JsonObject, **options: Any) -> None:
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


class AboutForm(DraftForm):
    title = forms.CharField(label=_("Title"), max_length=200)
    question = forms.CharField(
        label=_("The big question"),
        help_text=_(
            "What the learner sets out to answer, such as “What does a seed need to grow?”"
        ),
        max_length=200,
        required=False,
    )
    summary = forms.CharField(
        label=_("A summary for other adults"), widget=forms.Textarea({"rows": 3}), required=False
    )
    ages = forms.CharField(label=_("Ages"), max_length=200, required=False)


class GoalForm(DraftForm):
    title = forms.CharField(label=_("What should they be able to do?"), max_length=200)
    kind = fields.goal_kind()
    standard_codes = fields.StandardCodes()
    prerequisites = forms.MultipleChoiceField(
        label=_("It builds on"), widget=forms.CheckboxSelectMultiple, required=False
    )


class PublishForm(DraftForm):
    remark = forms.BooleanField(required=False)


class StartForm(Form):
    title = forms.CharField(label=_("What is it about?"), max_length=200, required=False)
    kind = forms.ChoiceField(
        label=_("What shape does it take?"),
        choices=[
            (PlanKind.PROJECT, _("A project: a big question, milestones, and something to make")),
            (PlanKind.COURSE, _("A course: lessons with a warm-up, a text and self-checks")),
        ],
        initial=PlanKind.PROJECT,
        widget=forms.RadioSelect,
        required=False,
    )
    file = forms.FileField(label=_("A template file (YAML)"), required=False)

    def start(self, request: PageRequest, project: str | None) -> DraftInfo:
        data, how = self.cleaned_data, request.POST.get("how")
        if how == "import":
            if not data["file"]:
                raise Invalid(gettext("Choose a file first."), "file")
            return new_drafts.import_template(request.actor, uploaded(data["file"]), project)
        if template := request.POST.get("template"):
            return new_drafts.start_draft(
                request.actor, NewDraft(project=project, template=template)
            )
        if not data["title"]:
            raise Invalid(gettext("Say in a few words what it is about."), "title")
        topic = {"about" if how == "model" else "title": data["title"]}
        new = NewDraft(project=project, kind=data["kind"] or PlanKind.PROJECT, **topic)
        return new_drafts.start_draft(request.actor, new)
