"""Forms for xAPI."""

from django import forms
from django.utils.translation import gettext_lazy as _

from learnmem.web.forms import Form


class StatementsForm(Form):
    file = forms.FileField(
        label=_("A file of xAPI statements"),
        help_text=_("JSON or JSON Lines, as Moodle, Open edX or H5P tools export them."),
        required=False,
    )
