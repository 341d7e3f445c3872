"""The page on which an admin downloads a backup."""

from typing import Any

from django import forms
from django.http import HttpResponse, HttpResponseBase
from django.utils.translation import gettext_lazy as _

from learnmem import accounts
from learnmem.backups import downloads
from learnmem.errors import Invalid
from learnmem.pages import fields
from learnmem.web.files import download, streamed
from learnmem.web.pages import Form, Visit, address_of, page
from learnmem.web.rules import Who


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


@page("backups", Who.ADMIN, "GET POST")
def backups(request: Visit) -> HttpResponseBase:
    actor, form = request.actor, BackupForm(request)
    if form.is_valid():
        with form.showing_refusals():
            data = form.cleaned_data
            if data["again"] != data["passphrase"]:
                raise Invalid(str(_("The two passphrases differ. Type both again.")), "again")
            accounts.confirm_password(actor, data["current_password"], address_of(request))
            new = downloads.NewBackup(passphrase=data["passphrase"])
            return streamed(*downloads.download_backup(actor, new))
    return form.page(request, "backups.html", status=downloads.backup_status(actor))


@page("backups/journal", Who.ADMIN)
def backup_journal(request: Visit) -> HttpResponse:
    journal = downloads.download_journal(request.actor)
    return download(journal, "journal.jsonl", "application/octet-stream")
