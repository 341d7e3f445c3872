"""Template filters that put the tutor's terms in a parent's words."""

from django.template import Library
from django.utils.translation import gettext_lazy as _

from learnmem.web.fields import RUNGS
from teaching.chat.rules.guard import Fault

register = Library()

SETBACKS: dict[str, object] = {
    Fault.LEAK: _("it gave the answer away"),
    Fault.CODE: _("it wrote code"),
    Fault.AGREES: _("it called an answer right"),
    Fault.CLAIMS: _("it claimed to have marked something"),
    Fault.REPEATS: _("it asked the same question again"),
    Fault.UNGROUNDED: _("it named a source that it was not given"),
    Fault.LABELS: _("it labelled the learner"),
    Fault.LENGTH: _("it was empty or too long"),
    Fault.TOO_MUCH_HELP: _("it helped too much"),
    "no_budget": _("the day’s budget was used up"),
    "overtaken": _("the work had moved on"),
}


@register.filter
def rung_name(rung: int) -> object:
    return RUNGS[rung]


@register.filter
def setback(name: str) -> object:
    return SETBACKS.get(name, _("the model gave no usable reply"))
