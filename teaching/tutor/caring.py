"""What any chat does about distress and abuse."""

from collections.abc import Callable
from dataclasses import dataclass

from django.utils.translation import gettext as _
from limits import parse

from learnmem import ratelimit
from learnmem.errors import Conflict
from memory import service as memory
from memory.shapes import Care, Observation, RecordInfo
from memory.vocabulary import Audience, Kind, Signal
from teaching.rules.intents import Intent, classify, may_go_on_telling
from teaching.shapes import OnStep

TURNS = parse("30 per minute")


@dataclass(frozen=True)
class Cared:
    id: str
    care: Care
    said: RecordInfo | None
    """None if the words are private. The chat then keeps neither them nor the reply."""


def ongoing(desk: memory.Desk, text: str, *, is_on_subject: bool) -> memory.Worry | None:
    """After a caring reply, whatever is not about the work is taken to be more of the same."""
    if is_on_subject or not may_go_on_telling(text):
        return None
    return memory.ongoing_worry(desk.access, desk.session_id, text)


def care_for(
    desk: memory.Desk,
    worry: memory.Worry,
    key: str,
    text: str,
    step: str,
    save: Callable[[], RecordInfo],
) -> Cared:
    """`save` puts the words in the chat."""
    said = None if worry.is_private else save()
    told = memory.Told(key, text, desk.session_id, step, said.id if said else None)
    heard = memory.heed(desk.access.actor, desk.access.project.id, worry, told)
    return Cared(heard.id, heard.care, said)


def admit(desk: memory.Desk) -> None:
    """A child in distress skips this, and so is heard past the limit and in a closed session."""
    desk.require_open()
    ratelimit.spend(TURNS, "tutor", desk.access.project.id, shared=False)


def is_abusive(desk: memory.Desk, text: str) -> bool:
    """For a chat that makes nothing else of an intent. It is refused while the chat is paused."""
    admit(desk)
    if classify(text, holds_a_guess=False) is Intent.ABUSIVE:
        return True
    if desk.paused_until():
        raise Conflict(_("The chat is on a short break. Please try again in a while."), "text")
    return False


def pause(desk: memory.Desk, said: RecordInfo) -> str:
    """It raises the flag, and returns the reply."""
    request = OnStep(key=f"flag after {said.id}", step=said.step or "-")
    text = _("They were abusive, so the chat paused.")
    seen = Observation(
        key=request.key, kind=Kind.MESSAGE, text=text, audience=Audience.ADULTS, cites=[said.id]
    )
    desk.record(
        seen, request, "flag", activity=said.activity, step=request.step, signal=Signal.ABUSE
    )
    return _("Those words are not OK here, so our chat is taking a short break.")
