"""Forms for disputes."""

from django import forms
from django.utils.translation import gettext_lazy as _

from learnmem.web.forms import KeyedForm


class DisputeForm(KeyedForm):
    text = forms.CharField(label=_("What is not right?"), widget=forms.Textarea({"rows": 3}))


class ReplyForm(KeyedForm):
    text = forms.CharField(label=_("Your reply"), widget=forms.Textarea({"rows": 3}))
