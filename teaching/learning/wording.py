"""What the learner is told, where the author has written nothing."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from memory.vocabulary import Outcome, Signal
from teaching.activities.questions import Question
from teaching.rules.keys import OrderKey
from teaching.rules.ladder import FULL_SOLUTION
from teaching.rules.marking import UNIT_SLIP

GENERAL_HINTS = {
    0: gettext_lazy("Take your time. A first try is welcome, even if you are not sure."),
    1: gettext_lazy("Read it once more, slowly. What exactly are you asked to find?"),
    2: gettext_lazy("Think of a question like this that you have met. Which idea did it use?"),
    3: gettext_lazy("What do you know already, and how could it lead to what you need?"),
    4: gettext_lazy("Write down what you are given, then take one small step at a time."),
}

WANTED = {
    "number": gettext_lazy("Work it out, and type one number, like 7 or 2.5."),
    "ratio": gettext_lazy("Work it out, and type a ratio, like 2:5."),
    "expression": gettext_lazy("Work it out, and type it with the question’s own letters."),
    "choice": gettext_lazy("Pick one of the choices."),
    "order": gettext_lazy("Give each of them one place."),
    "text": gettext_lazy("Type a word or two."),
}

SIGNALS = {
    Signal.DONT_KNOW: gettext_lazy("That is fine. Saying so is a good start."),
    Signal.ASK_ADULT: gettext_lazy(
        "Your grown-up will see that you asked. Go and find them, or come back to this later."
    ),
    Signal.LATER: gettext_lazy("It will be here for you next time."),
}


def hint_within(question: Question, ceiling: int) -> tuple[int, str]:
    hints = GENERAL_HINTS | dict(question.hints)
    rung = max(rung for rung in hints if rung <= ceiling)
    return rung, str(hints[rung])


def solution(question: Question) -> str:
    plain = _("The order is:\n%s") if isinstance(question.key, OrderKey) else _("The answer is %s.")
    return question.hints.get(FULL_SOLUTION) or plain % question.key


def feedback(question: Question, text: str, outcome: Outcome | None, *, in_check: bool) -> str:
    if outcome is Outcome.CORRECT:
        return _("That’s right!")
    if question.key is None:
        return _("Thank you. Your thinking is saved.") if text.strip() else _("Write a few words.")
    if outcome is Outcome.UNGRADED:
        return _("That does not count as a try. %s") % WANTED[question.key.type]
    if in_check:
        return _("Not quite, and that is fine. We will come back to it.")
    marked = question.mark(text)
    advice = _("Look again at the unit.") if marked.mistake == UNIT_SLIP else _("Have another go.")
    return _("Not quite. %s") % (marked.feedback or advice)
