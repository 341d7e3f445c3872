"""What any chat does about distress and abuse."""

from django.utils.translation import gettext as _
from limits import parse

from learnmem import ratelimit
from learnmem.errors import Conflict
from memory import service as memory
from memory.shapes import Observation, RecordInfo
from memory.vocabulary import Audience, Kind, Signal
from teaching.rules.intents import Intent, classify, is_a_pleasantry
from teaching.rules.tutoring import Move
from teaching.shapes import OnStep
from teaching.tutor.authored import STILL_CARING, WHOLE_REPLIES

TURNS = parse("30 per minute")


def admit(desk: memory.Desk, text: str, intent: Intent) -> Intent:
    """A child in distress is heard past the rate limit, and in a closed session.

    After a caring reply, whatever is not about the work is taken to be more of the same.
    """
    if intent is not Intent.DISTRESS:
        desk.require_open()
        ratelimit.spend(TURNS, "tutor", desk.access.project.id)
    is_unclear = intent in (Intent.OTHER, Intent.HOSTILE) and not is_a_pleasantry(text)
    return Intent.DISTRESS if is_unclear and _follows_care(desk) else intent


def concern_in(desk: memory.Desk, text: str, *, is_on_subject: bool = False) -> Intent | None:
    """For a chat that makes nothing else of an intent. It is refused while the chat is paused."""
    intent = classify(text, holds_a_guess=is_on_subject)
    if (intent := admit(desk, text, intent)) in (Intent.DISTRESS, Intent.ABUSIVE):
        return intent
    if desk.paused_until():
        raise Conflict(_("The chat is on a short break. Please try again in a while."), "text")
    return None


def reply_to(desk: memory.Desk, said: RecordInfo, concern: Intent) -> tuple[Move, str]:
    """It also raises the flag."""
    follows_care = _follows_care(desk)
    flag(desk, said, concern)
    if concern is Intent.ABUSIVE:
        return Move.PAUSE, _("Those words are not OK here, so our chat is taking a short break.")
    return Move.CARE, str(STILL_CARING if follows_care else WHOLE_REPLIES[Move.CARE])


def flag(desk: memory.Desk, said: RecordInfo, intent: Intent) -> None:
    request = OnStep(key=f"flag after {said.id}", step=said.step or "-")
    signal = Signal.DISTRESS if intent is Intent.DISTRESS else Signal.ABUSE
    distress = _("They wrote something to the tutor that may mean they are upset or unsafe.")
    text = distress if signal is Signal.DISTRESS else _("They were abusive, so the chat paused.")
    seen = Observation(
        key=request.key, kind=Kind.MESSAGE, text=text, audience=Audience.ADULTS, cites=[said.id]
    )
    desk.record(seen, request, "flag", activity=said.activity, step=request.step, signal=signal)


def _follows_care(desk: memory.Desk) -> bool:
    replies = [each for each in desk.dialogue() if each.speaker != "learner"]
    return [each.move for each in replies[-1:]] == [Move.CARE]
