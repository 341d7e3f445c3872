"""What any chat does about distress and abuse."""

from collections.abc import Callable, Sequence

from django.utils.translation import gettext as _

from memory.shapes import RecordInfo
from memory.vocabulary import Audience, Kind, Signal
from teaching.learning.sitting import Sitting
from teaching.rules.intents import Intent, is_a_pleasantry
from teaching.rules.tutoring import Move
from teaching.shapes import OnStep
from teaching.steps.tasks import Task


def goes_on_telling(
    intent: Intent, text: str, dialogue: Callable[[], Sequence[RecordInfo]]
) -> bool:
    """After a caring reply, whatever is not about the work is taken to be more of the same."""
    is_unclear = intent in (Intent.OTHER, Intent.HOSTILE) and not is_a_pleasantry(text)
    return is_unclear and [each.move for each in dialogue()[-1:]] == [Move.CARE]


def flag(sitting: Sitting, task: Task, said: RecordInfo, intent: Intent) -> None:
    request = OnStep(key=f"flag after {said.id}", step=task.id)
    signal = Signal.DISTRESS if intent is Intent.DISTRESS else Signal.ABUSE
    distress = _("They wrote something to the tutor that may mean they are upset or unsafe.")
    text = distress if signal is Signal.DISTRESS else _("They were abusive, so the chat paused.")
    fields = {"text": text, "audience": Audience.ADULTS, "cites": [said.id], "goals": []}
    seen = sitting.observation(task, request.key, kind=Kind.MESSAGE, **fields)
    activity = task.family.outline.id
    sitting.desk.record(seen, request, "flag", activity=activity, step=task.id, signal=signal)
