"""The form for marking work by its rubric."""

from django import forms
from django.utils.translation import gettext_lazy as _

from learnmem.web.forms import KeyedForm
from learnmem.web.pages import PageRequest
from memory.service import GRADES
from teaching.assessment.schemas import NewMark, SuggestedMark, WorkInfo


class MarkForm(KeyedForm):
    comment = forms.CharField(
        label=_("Feedback for the learner"),
        help_text=_("One thing that works, and one thing to try next."),
        widget=forms.Textarea({"rows": 4}),
        required=False,
    )
    suggested_by = forms.CharField(widget=forms.HiddenInput, required=False)

    def __init__(self, request: PageRequest, work: WorkInfo) -> None:
        super().__init__(request)
        self.work, self.reasons = work, [""] * len(work.rubric)
        self.names = [f"line_{index}" for index in range(len(work.rubric))]
        for name in self.names:
            self.fields[name] = forms.ChoiceField(choices=GRADES, required=False)

    @property
    def lines(self) -> list[dict[str, object]]:
        return [
            {
                "field": self[name],
                "title": criterion.title,
                "reason": reason,
                "grades": [
                    (grade, label, criterion.describes(grade)) for grade, label in GRADES.items()
                ],
            }
            for name, criterion, reason in zip(
                self.names, self.work.rubric, self.reasons, strict=True
            )
        ]

    def fill_from(self, suggestion: SuggestedMark) -> None:
        """Fills the form from a suggestion, keeping what the marker has already entered."""
        outcomes = dict(zip(self.names, suggestion.outcomes, strict=True))
        offered = outcomes | {"comment": suggestion.comment}
        own = {name: value for name, value in self.data.items() if value}
        self.data = offered | own | {"suggested_by": suggestion.suggested_by}
        self.reasons = suggestion.reasons

    def mark(self) -> NewMark:
        data = self.cleaned_data
        return NewMark(
            key=self.key_for_content(),
            record=self.work.record.id,
            outcomes=[data[name] for name in self.names if data[name]],
            comment=data["comment"],
            suggested_by=data["suggested_by"],
        )
