"""The form for adding a note."""

from django import forms
from django.utils.translation import gettext_lazy as _

from learnmem.vocabulary import Topic
from learnmem.web.forms import KeyedForm

TOPICS = [
    (Topic.INTEREST, _("An interest")),
    (Topic.PREFERENCE, _("A preference")),
    (Topic.INSTRUCTION, _("An instruction for tutors")),
    (Topic.CONSTRAINT, _("Something to work around")),
    (Topic.BACKGROUND, _("Background")),
]


class NoteForm(KeyedForm):
    text = forms.CharField(
        label=_("What is worth remembering?"), widget=forms.Textarea({"rows": 4})
    )
    topic = forms.ChoiceField(label=_("What sort of note is it?"), choices=TOPICS)
    private = forms.BooleanField(label=_("For adults only"), required=False)
