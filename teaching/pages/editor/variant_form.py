"""The form for a question with its answer and hints: a variant, or the heart of a step."""

import re
from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from learnmem.errors import Invalid, Refusal
from learnmem.shapes import JsonObject
from teaching.pages.editor.editing import DraftForm, Editing, line, lines_of, text_box

HINTS = {
    0: _("Encourage them"),
    1: _("Say the task in other words"),
    2: _("Point to the idea"),
    3: _("Ask a leading question"),
    4: _("Give the approach in words"),
    5: _("Work through a different example"),
    6: _("This solution, with blanks"),
    7: _("The full solution, for “Show me”"),
}
LISTED = ("text", "order")


class VariantForm(DraftForm):
    """A field's name starts with the part of the step that it fills, which is also its group."""

    def __init__(self, editing: Editing, kind: str, old: JsonObject) -> None:
        super().__init__(editing, {})
        self.kind, self.old, self.is_keyed = kind, old, kind not in ("explain", "product")
        self.add(
            "prompt",
            text_box(
                _("What do you ask?") if kind != "product" else _("What should they make?"),
                4,
                required=True,
            ),
            old.get("prompt"),
        )
        if self.is_keyed:
            self._add_answer(old.get("answer") or {})
            self._add_wrong_answers(old.get("wrong_answers", []))
        hints = {hint["rung"]: hint["text"] for hint in old.get("hints", [])}
        for rung, label in HINTS.items():
            if rung in hints or 0 < rung <= (7 if self.is_keyed else 4):
                self.add(f"hints_{rung}", text_box(label), hints.get(rung))
        self._add_freshness(old)

    def add(self, name: str, field: forms.Field, initial: object) -> None:
        if isinstance(field, forms.CharField):
            field.widget.attrs["dir"] = "auto"
        self.fields[name], self.initial[name] = field, initial

    @property
    def groups(self) -> dict[str, dict[str, Any]]:
        """Each with its rows of fields, and whether it has anything in it."""
        groups: dict[str, dict[str, Any]] = {}
        for field in self.visible_fields():
            name, *rest = field.name.split("_")
            group = groups.setdefault(name, {"rows": {}, "is_open": False})
            group["rows"].setdefault(rest[0] if len(rest) > 1 else "", []).append(field)
            group["is_open"] |= bool(field.errors or field.value())
        return groups

    def result(self) -> JsonObject:
        data = self.cleaned_data
        rows = range(sum(name.endswith("_mistake") for name in data))
        return self.old | {
            "prompt": data["prompt"],
            "setting": data["fresh_setting"] or None,
            "numbers": {
                n: re.split(r", +|; *|,(?!\d{3}\b)", v)
                for n, v in self._named("fresh_numbers").items()
            },
            "words": self._named("fresh_words"),
            "answer": self._answer() if data.get("answer") else None,
            "hints": [{"rung": r, "text": t} for r in HINTS if (t := data.get(f"hints_{r}"))],
            "wrong_answers": [
                self._wrong_answer(row) for row in rows if data[f"wrong_{row}_value"]
            ],
        }

    def show(self, refusal: Refusal) -> None:
        places = {
            "choices": "answer_others",
            "answer": "answer",
            "numbers": "fresh_numbers",
            "words": "fresh_words",
            "expects": "plan_expects",
            "prompt": "prompt",
        }
        parts = {
            "wrong_answers": _("In the wrong answers: %s"),
            "hints": _("In the hints: %s"),
            "variants": _("In another situation of this step: %s"),
        }
        named = re.findall(r"[a-z_]+", refusal.field)
        if part := next((name for name in named if name in parts), None):
            refusal = Invalid(parts[part] % refusal.cause)
        elif place := next((places[name] for name in places if name in named), None):
            refusal = Invalid(refusal.cause, place)
        super().show(refusal)

    def _add_answer(self, old: JsonObject) -> None:
        field = {
            "number": line(
                _("The answer"),
                500,
                help_text=_("Such as 12, 2.5, 3/4 or 2:3. Any equal form is accepted."),
            ),
            "expression": line(
                _("The answer"), 500, help_text=_("Such as 2x + 1. Any equal form is accepted.")
            ),
            "choice": line(_("The right choice"), 500),
            "text": text_box(
                _("The answer"), help_text=_("Put each spelling that you accept on its own line.")
            ),
            "order": text_box(
                _("The right order"),
                6,
                strip=False,
                help_text=_("One to a line. They are shuffled for the learner."),
            ),
        }[self.kind]
        self.add("answer", field, _joined(old.get("value")))
        if self.kind == "choice":
            others = [each for each in old.get("choices", []) if each != old["value"]]
            self.add(
                "answer_others",
                text_box(_("The other choices"), 3, help_text=_("One to a line.")),
                _joined(others),
            )
        if self.kind == "number":
            self.add(
                "answer_unit",
                line(_("Unit"), help_text=_("Such as cm, minutes or $.")),
                old.get("unit"),
            )
        if self.kind in ("number", "expression"):
            self.add("answer_tolerance", line(_("How far off it may be")), old.get("tolerance"))

    def _add_wrong_answers(self, old: list[JsonObject]) -> None:
        for row, wrong in enumerate([*old, {}, {}][:10]):
            label = _("If they answer")
            value = text_box(label) if self.kind in LISTED else line(label, 500)
            self.add(f"wrong_{row}_value", value, _joined(wrong.get("value")))
            self.add(f"wrong_{row}_feedback", text_box(_("Tell them")), wrong.get("feedback"))
            self.add(f"wrong_{row}_mistake", line(_("Call the mistake")), wrong.get("mistake"))

    def _add_freshness(self, old: JsonObject) -> None:
        numbers = [
            f"{name}: {', '.join(values)}" for name, values in old.get("numbers", {}).items()
        ]
        words = [f"{name}: {word}" for name, word in old.get("words", {}).items()]
        self.add(
            "fresh_setting",
            line(_("The situation"), help_text=_("A word or two, such as “baking”.")),
            old.get("setting"),
        )
        explained = _(
            "Write “price: 4, 2, 3” here, and {price} in the question."
            " The answer can then be a sum, such as price * 2."
        )
        self.add(
            "fresh_numbers",
            text_box(_("Numbers that change"), help_text=explained),
            _joined(numbers),
        )
        self.add(
            "fresh_words",
            text_box(
                _("Words that change"),
                help_text=_("Such as “fruit: plums”, for {fruit} in the hints."),
            ),
            _joined(words),
        )

    def _named(self, field: str) -> dict[str, str]:
        pairs = [each.partition(":") for each in lines_of(self.cleaned_data[field])]
        if not all(name.strip() and values.strip() for name, _colon, values in pairs):
            raise Invalid(
                gettext("Write a name, a colon and then its value, on each line."),
                field.removeprefix("fresh_"),
            )
        return {name.strip(): values.strip() for name, _colon, values in pairs}

    def _answer(self) -> JsonObject:
        data = self.cleaned_data
        others = [each.strip() for each in lines_of(data.get("answer_others", ""))]
        return {
            "type": self.kind,
            "value": lines_of(data["answer"]) if self.kind in LISTED else data["answer"],
            "unit": data.get("answer_unit") or None,
            "tolerance": data.get("answer_tolerance") or None,
            "choices": [data["answer"], *others] if self.kind == "choice" else [],
        }

    def _wrong_answer(self, row: int) -> JsonObject:
        value, feedback, mistake = (
            self.cleaned_data[f"wrong_{row}_{n}"] for n in ("value", "feedback", "mistake")
        )
        return {
            "value": lines_of(value) if self.kind in LISTED else value,
            "feedback": feedback,
            "mistake": mistake or (_("answered %s") % " ".join(value.split()))[:200],
        }


def _joined(value: str | list[str] | None) -> str | None:
    return "\n".join(value) if isinstance(value, list) else value
