"""The form that reports how trying a goal together went."""

from django import forms

from learnmem.vocabulary import Assistance, Outcome
from learnmem.web.forms import KeyedForm

RESULTS = {
    "alone": (Outcome.CORRECT, Assistance.NONE),
    "helped": (Outcome.CORRECT, Assistance.HINT),
    "nearly": (Outcome.PARTIAL, Assistance.UNKNOWN),
    "not_yet": (Outcome.INCORRECT, Assistance.UNKNOWN),
}


class TogetherForm(KeyedForm):
    goal = forms.CharField()
    item = forms.CharField(required=False, strip=False, max_length=200, empty_value=None)
    result = forms.ChoiceField(choices=[(name, name) for name in RESULTS])
