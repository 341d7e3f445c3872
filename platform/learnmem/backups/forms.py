"""Forms for backups."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from learnmem.web import fields
from learnmem.web.forms import Form


def _passphrase(label: Any, help_text: Any = "") -> forms.CharField:
    widget = forms.PasswordInput({"autocomplete": "new-password"})
    return forms.CharField(
        label=label, help_text=help_text, required=False, strip=False, widget=widget
    )


class BackupForm(Form):
    passphrase = _passphrase(
        _("A passphrase to lock it with"),
        _("At least 12 characters. Write it down: without it, nobody can open the backup."),
    )
    again = _passphrase(_("The same passphrase again"))
    current_password = fields.current_password(label=_("Your own password, to confirm"))
