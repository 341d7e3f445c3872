"""The form for a step: its question, and also its goals, its rubric and its evidence plan."""

from typing import get_args

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from learnmem.errors import Invalid
from learnmem.schemas import JsonObject
from teaching.authoring.editor import DraftEditor
from teaching.authoring.forms.fields import line, text_box
from teaching.authoring.forms.variant import HINTS, VariantForm
from teaching.library.schemas.plans import Expects, Step, StepRole
from teaching.questions.kinds import AnswerType, kind_named

_KEYED = sorted(map(kind_named, get_args(AnswerType)), key=lambda kind: kind.editor.place)
KINDS = {
    **{kind.type: _(kind.editor.title) for kind in _KEYED},
    "explain": _("Explain in words"),
    "product": _("Something to make"),
    "robot": _("Teach a robot"),
}
EXPECTS = {
    Expects.CORRECT: _("It is right"),
    Expects.UNAIDED: _("It is right without help"),
    Expects.ATTEMPT: _("They have had a go"),
}
MOST_HELP = {
    1: _("No hints"),
    4: _("Hints"),
    6: _("Hints and worked examples"),
    7: _("Any help, and “Show me”"),
}
GRADES = {
    "meets": ("meets", _("When it is there")),
    "nearly": ("nearly", _("Nearly")),
    "not": ("not_yet", _("Not yet")),
}
ROLES = {
    StepRole.WORK: _("Practice"),
    StepRole.WARM_UP: _("A warm-up, before the lesson"),
    StepRole.SELF_CHECK: _("A self-check, with no hints"),
}


def kind_of(step: Step) -> str:
    if step.answer:
        return step.answer.type
    if step.robot:
        return "robot"
    return "product" if step.role is StepRole.PRODUCT else "explain"


class StepForm(VariantForm):
    def __init__(self, editor: DraftEditor, kind: str, old: JsonObject) -> None:
        super().__init__(editor, kind, old)
        goals = [(key, goal["title"]) for key, goal in editor.content["goals"].items()]
        self.add("title", line(_("A short title")), old.get("title"))
        if self.is_keyed:
            self.fields["answer"].required = True
        else:
            self._add_rubric(old.get("rubric", []), goals)
        if goals:
            ticks = forms.MultipleChoiceField(
                label=_("Which goals does it show?"),
                choices=goals,
                widget=forms.CheckboxSelectMultiple,
                required=False,
            )
            self.add(
                "goals", ticks, old.get("goals", [key for key, _title in goals if len(goals) == 1])
            )
        self.add(
            "goals_new",
            line(
                _("A new goal") if goals else _("Which goal does it show?"),
                help_text=_("Such as “Add fractions”."),
            ),
            "",
        )
        self._add_plan(old)

    def result(self) -> JsonObject:
        data = self.cleaned_data
        rows = range(sum(name.endswith("_meets") for name in data))
        names = {"title": "title", "meets": "meets", "nearly": "nearly", "not_yet": "not"}
        rubric = [
            {name: data[f"rubric_{row}_{field}"] for name, field in names.items()}
            | {"goal": data.get(f"rubric_{row}_goal") or None}
            for row in rows
        ]
        if any(not each["title"] and any(each.values()) for each in rubric):
            raise Invalid(
                gettext("Say what you look for, on each line of the rubric that you use.")
            )
        is_default = data["plan_expects"] == Expects.CORRECT and not self.old.get("expects")
        before, ticked = self.old.get("goals", []), data.get("goals", [])
        return super().result() | {
            "title": data["title"],
            "goals": before if set(before) == set(ticked) else ticked,
            "rubric": [each for each in rubric if each["title"]],
            "role": StepRole.PRODUCT
            if self.kind == "product"
            else data.get("plan_role", StepRole.WORK),
            "expects": None if is_default else data["plan_expects"],
            "max_rung": data["plan_help"],
        }

    def _add_plan(self, old: JsonObject) -> None:
        role, most = old.get("role", StepRole.WORK), old.get("max_rung", 7)
        if self.kind != "product" and (self.editor.is_course or role != StepRole.WORK):
            self.add(
                "plan_role",
                forms.ChoiceField(label=_("Its part in the lesson"), choices=ROLES),
                role,
            )
        expects = (
            EXPECTS
            if self.is_keyed
            else {
                Expects.CORRECT: _("It meets the rubric, if there is one"),
                Expects.ATTEMPT: EXPECTS[Expects.ATTEMPT],
            }
        )
        self.add(
            "plan_expects",
            forms.ChoiceField(label=_("The step is done when"), choices=expects),
            old.get("expects"),
        )
        helps = {most: _("Hints up to “%s”") % HINTS[most]} | MOST_HELP
        self.add(
            "plan_help",
            forms.TypedChoiceField(
                label=_("Help allowed"), choices=sorted(helps.items()), coerce=int
            ),
            most,
        )

    def _add_rubric(self, old: list[JsonObject], goals: list[tuple[str, str]]) -> None:
        for row, each in enumerate([*old, {}, {}][:12]):
            self.add(f"rubric_{row}_title", line(_("What you look for")), each.get("title"))
            if goals:
                field = forms.ChoiceField(
                    label=_("The goal that it shows"),
                    choices=[("", _("The step’s goals")), *goals],
                    required=False,
                )
                self.add(f"rubric_{row}_goal", field, each.get("goal"))
            for box, (name, label) in GRADES.items():
                self.add(f"rubric_{row}_{box}", text_box(label, max_length=500), each.get(name))
