"""Forms for the work log."""

from collections.abc import Mapping

from django import forms
from django.utils.translation import gettext_lazy as _

from learnmem.errors import Invalid
from learnmem.text.names import normalize_name
from learnmem.vocabulary import Assistance, Audience, Outcome
from learnmem.web import fields
from learnmem.web.forms import KeyedForm
from memory.service import NewLogEntry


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
    private = forms.BooleanField(
        label=_("For adults only"),
        help_text=_("It is also left out of portfolios, with its time."),
        required=False,
    )

    def entry(self, titles: Mapping[str, Mapping[str, str]]) -> NewLogEntry:
        data = self.cleaned_data
        own = [titles.get(project, {}) for project in data["projects"]]
        named = [next((g for g in t if normalize_name(t[g]) == data["goal"]), None) for t in own]
        if data["goal"] and not any(named):
            raise Invalid(str(_("That goal is someone else’s.")), "goal")
        return NewLogEntry(
            key=self.key_for_content(),
            goals=[goal for goal in named if goal],
            outcome=data["outcome"] or None,
            assistance=data["assistance"] or Assistance.UNKNOWN,
            audience=Audience.ADULTS if data["private"] else Audience.EVERYONE,
            **{n: data[n] for n in ("projects", "day", "subject", "minutes", "reading", "text")},
        )
