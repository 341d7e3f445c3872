"""Pairs help with the try that followed it. It counts, and says nothing of causes."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from learnmem.methods import method_key
from learnmem.vocabulary import Assistance, Outcome
from memory.judgments.rules.events import Event, Verdict

FOLLOWS_WITHIN = timedelta(days=14)
"""A try later than this is not said to follow the help. It spans a missed weekly lesson."""


@dataclass(frozen=True)
class Help:
    """Help at one goal, with the marked tries around it."""

    event: Event
    """The help's record, or a try that itself says what help it had."""
    method: str
    before: Event | None
    next_on_item: Event | None
    next_on_goal: Event | None


@dataclass(frozen=True)
class Trial:
    """One try that followed a method, however often the method was used before it."""

    help: Help
    attempt: Event
    verdict: Verdict
    alongside: tuple[Help, ...]
    """The help by other methods that this try also followed."""

    @property
    def was_right(self) -> bool:
        copied = self.attempt.assistance is Assistance.ANSWER_SHOWN
        return self.verdict.outcome is Outcome.CORRECT and not copied

    @property
    def slip(self) -> str:
        """The known mistake in the try before the help, if there was one."""
        return self.help.before.mistake if self.help.before else ""

    @property
    def began_at(self) -> datetime:
        return self.help.event.at


def trials_by_method(goal: str, given: Sequence[Help]) -> dict[str, list[Trial]]:
    """Returns each method's trials, oldest first, by its `method_key`.

    Help on an item is followed by the next try at that item. If there is none, it is followed by
    the next try at the goal, unless that try's own item had help.
    """
    had_own_help = {each.next_on_item.id for each in given if each.next_on_item}
    followed: dict[Event, dict[str, Help]] = defaultdict(dict)
    for each in sorted(given, key=lambda each: (each.event.at, each.method, each.event.id)):
        attempt = each.next_on_item or each.next_on_goal
        is_stray = bool(each.event.item) and not each.next_on_item and attempt is not each.event
        if attempt and not (is_stray and attempt.id in had_own_help):
            followed[attempt].setdefault(method_key(each.method), each)
    trials = defaultdict(list)
    for attempt, methods in followed.items():
        for verdict in (verdict for verdict in attempt.verdicts if verdict.goal == goal):
            for key, each in methods.items():
                others = tuple(other for other in methods.values() if other is not each)
                trials[key].append(Trial(each, attempt, verdict, others))
    return {key: sorted(own, key=lambda trial: trial.began_at) for key, own in trials.items()}
