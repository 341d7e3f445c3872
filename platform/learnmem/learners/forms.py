"""Forms for learners and their sign-in cards."""

from django import forms
from django.utils.translation import gettext_lazy as _

from learnmem.learners.services.card_secrets import PIN_LENGTH
from learnmem.web.forms import Form


class CodeForm(Form):
    code = forms.CharField(
        label=_("Your family or class code"),
        help_text=_("It is on your card. This device will remember it."),
        max_length=40,
        widget=forms.TextInput(
            {"autocomplete": "off", "autocapitalize": "characters", "spellcheck": "false"}
        ),
    )


class SecretForm(Form):
    secret = forms.CharField(
        label=_("Your %d numbers") % PIN_LENGTH,
        max_length=100,
        widget=forms.PasswordInput(
            {"inputmode": "numeric", "autocomplete": "off", "autofocus": True, "maxlength": 4}
        ),
    )
