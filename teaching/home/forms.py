"""Forms for an adult's home page and a Project's overview."""

from django import forms
from django.utils.translation import gettext_lazy as _

from learnmem.web import fields
from learnmem.web.forms import Form


class ProjectForm(Form):
    learner = forms.TypedChoiceField(
        label=_("Who is it for?"), widget=forms.RadioSelect, empty_value=None, required=False
    )
    learner_name = forms.CharField(label=_("Who is it for?"), max_length=200, required=False)
    title = forms.CharField(
        label=_("Title"),
        help_text=_("A Project can hold one activity or a whole year, such as “Maths this year”."),
        max_length=200,
        required=False,
    )
    timezone = fields.time_zone(guess=True)
