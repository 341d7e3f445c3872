"""Forms for naming a class and giving its roster."""

from django import forms
from django.utils.translation import gettext_lazy as _

from learnmem.web import fields
from learnmem.web.forms import Form


class NameForm(Form):
    name = forms.CharField(label=_("Name of the class"), max_length=200)


class ClassForm(NameForm):
    timezone = fields.time_zone(guess=True)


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
