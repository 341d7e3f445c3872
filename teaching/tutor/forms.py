"""The form for choosing how teaching starts."""

from django import forms
from django.utils.translation import gettext_lazy as _

from learnmem.vocabulary import Mode
from learnmem.web.forms import KeyedForm
from teaching.review.rules.approaches import ANY_METHOD, METHODS

STARTS = {
    ANY_METHOD: _("Start in whatever way suits their record"),
    METHODS[Mode.WORKED_EXAMPLE]: _("Start with a worked example"),
    METHODS[Mode.DIRECT]: _("Start with an explanation"),
    METHODS[Mode.SOCRATIC]: _("Start with guiding questions"),
    METHODS[Mode.INQUIRY]: _("Let them try first"),
}


class StartForm(KeyedForm):
    method = forms.ChoiceField(
        label=_("How should teaching start?"),
        help_text=_(
            "An example or an explanation counts as help. It is never given in a check, or beyond "
            "the help that a step allows. Your choice holds in all of this child’s Projects."
        ),
        choices=list(STARTS.items()),
        widget=forms.RadioSelect,
    )
    replacing = forms.CharField(widget=forms.HiddenInput, required=False)
