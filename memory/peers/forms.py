"""Forms for peers' critiques."""

from django import forms
from django.utils.translation import gettext_lazy as _

from learnmem.web.forms import KeyedForm


class CritiqueForm(KeyedForm):
    text = forms.CharField(
        label=_("Your feedback"),
        help_text=_(
            "Be kind, be exact, be useful. Say one thing that works, and one thing to try."
        ),
        max_length=2000,
        widget=forms.Textarea({"rows": 5}),
    )
