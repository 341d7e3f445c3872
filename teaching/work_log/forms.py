"""Forms for the work log."""

from collections.abc import Iterable, Mapping

from django import forms
from django.utils.translation import gettext_lazy as _

from learnmem.errors import Invalid
from learnmem.text.names import normalize_name
from learnmem.vocabulary import Assistance, Audience, Outcome
from learnmem.web import fields
from learnmem.web.forms import KeyedForm
from memory.service import LONGEST_MEASURE_NAME, NewLogEntry, series_name


class LogForm(KeyedForm):
    projects = forms.MultipleChoiceField(
        label=_("Who?"),
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": _("Choose who did it.")},
    )
    subject = forms.CharField(label=_("Subject"), max_length=200, required=False)
    minutes = fields.minutes()
    day = fields.day(_("Date"))
    text = forms.CharField(
        label=_("What they did"), widget=forms.Textarea({"rows": 2}), required=False
    )
    reading = forms.CharField(
        label=_("What they read"),
        max_length=200,
        required=False,
        widget=forms.TextInput({"list": "books"}),
    )
    goal = forms.ChoiceField(label=_("Goal"), required=False)
    outcome = forms.ChoiceField(
        label=_("How did it go?"),
        choices=[
            (Outcome.CORRECT, _("They got it")),
            (Outcome.PARTIAL, _("Partly")),
            (Outcome.INCORRECT, _("Not yet")),
        ],
        widget=forms.RadioSelect,
        required=False,
    )
    assistance = forms.ChoiceField(
        label=_("How much help?"),
        choices=[
            (Assistance.NONE, _("None")),
            (Assistance.HINT, _("A hint")),
            (Assistance.WORKED_EXAMPLE, _("I showed them how")),
        ],
        widget=forms.RadioSelect,
        required=False,
    )
    measure = forms.CharField(
        label=_("What you measured"),
        help_text=_("Such as tempo, or words a minute."),
        max_length=LONGEST_MEASURE_NAME,
        required=False,
        widget=forms.TextInput({"list": "measures"}),
    )
    figure = fields.FigureField(label=_("The figure"), required=False)
    item = forms.CharField(
        label=_("Which part?"),
        help_text=_("Such as bar 12. Leave it empty for the whole."),
        max_length=200,
        required=False,
        widget=forms.TextInput({"list": "items"}),
    )
    private = forms.BooleanField(
        label=_("For adults only"),
        help_text=_("It is also left out of portfolios, with its time."),
        required=False,
    )

    def entry(self, titles: Mapping[str, Mapping[str, str]], items: Iterable[str]) -> NewLogEntry:
        """An item that is one of `items`, but for case or spacing, takes that spelling."""
        data = self.cleaned_data
        own = [titles.get(project, {}) for project in data["projects"]]
        named = [next((g for g in t if normalize_name(t[g]) == data["goal"]), None) for t in own]
        if data["goal"] and not any(named):
            raise Invalid(str(_("That goal is someone else’s.")), "goal")
        spellings = {series_name(item): item for item in items}
        return NewLogEntry(
            item=spellings.get(series_name(data["item"]), data["item"]),
            measures=self._measures(),
            key=self.key_for_content(),
            goals=[goal for goal in named if goal],
            outcome=data["outcome"] or None,
            assistance=data["assistance"] or Assistance.UNKNOWN,
            audience=Audience.ADULTS if data["private"] else Audience.EVERYONE,
            **{n: data[n] for n in ("projects", "day", "subject", "minutes", "reading", "text")},
        )

    def _measures(self) -> dict[str, int | float] | None:
        """In "96 bpm", the unit names the measure if nothing else does."""
        name, figure = self.cleaned_data["measure"], self.cleaned_data["figure"]
        if figure is None:
            says_more = any(self.cleaned_data[each] for each in ("outcome", "text", "minutes"))
            if name and not (says_more and name == self.initial.get("measure")):
                raise Invalid(str(_("Give the figure, such as 96.")), "figure")
            return None
        if not (name or figure.unit):
            raise Invalid(str(_("Say what you measured, such as tempo.")), "measure")
        return {name or figure.unit: figure.value}
