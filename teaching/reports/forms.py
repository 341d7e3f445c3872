"""The form that chooses what a portfolio holds."""

from django import forms
from django.utils.translation import gettext_lazy as _

from learnmem.web import fields
from learnmem.web.forms import Form


class PortfolioForm(Form):
    start = fields.day(_("From"), required=False)
    end = fields.day(_("To"), required=False)
    projects = forms.MultipleChoiceField(label=_("Projects"), widget=forms.CheckboxSelectMultiple)
    inferences = forms.BooleanField(label=_("Our guesses and summaries"), required=False)
    chats = forms.BooleanField(label=_("Chats"), required=False)
    adults_only = forms.BooleanField(label=_("What is for adults only"), required=False)
