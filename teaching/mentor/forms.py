"""Forms for the code mentor."""

from django import forms

from learnmem.web.forms import KeyedForm


class MentorForm(KeyedForm):
    move = forms.CharField(required=False)
    concept = forms.CharField(required=False)
    message = forms.CharField(required=False)
    output = forms.CharField(required=False, strip=False)
    mastery = forms.IntegerField(required=False)
    confidence = forms.CharField(required=False)
