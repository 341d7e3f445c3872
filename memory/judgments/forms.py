"""The form that asks how a goal stood on an earlier day."""

from datetime import date

from django import forms
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from learnmem import clock
from learnmem.web import fields

EARLIEST = date(1970, 1, 1)


class AsOfForm(forms.Form):
    as_of = fields.day(_("As of"), required=False)

    def clean_as_of(self) -> date | None:
        day: date | None = self.cleaned_data["as_of"]
        if day and not EARLIEST <= day <= timezone.localdate(clock.now()):
            raise forms.ValidationError(_("Choose a day from 1970 up to today."))
        return day

    @property
    def day(self) -> date | None:
        return self.cleaned_data["as_of"] if self.is_valid() else None
