"""The form for a workspace's safeguarding contact and country."""

from django import forms
from django.utils.translation import gettext_lazy as _

from learnmem.web.forms import Form


class SafeguardingForm(Form):
    contact = forms.TypedChoiceField(
        label=_("Safeguarding contact"),
        help_text=_(
            "Only they read words that may tell of harm by an adult. At home, choose someone who "
            "does not live with the child, or let the child choose."
        ),
        empty_value=None,
        required=False,
    )
    country = forms.ChoiceField(label=_("Country, for helplines"), required=False)
