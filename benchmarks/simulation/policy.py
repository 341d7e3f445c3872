"""What each arm remembers, and what the product's rules choose from it. It sees records alone."""

from collections.abc import Sequence
from datetime import datetime
from enum import StrEnum
from itertools import combinations
from random import Random

from benchmarks.simulation.course import HELP_MINUTES, KINDS, SETTINGS, TAUGHT_SETTINGS
from learnmem.vocabulary import Level, Outcome, ReviewAction
from memory.judgments.rules.events import Event
from memory.judgments.rules.review import check_minutes, may_check, next_review, urgency
from memory.judgments.rules.standings import EvidenceReader, Tallies, tallies_after
from memory.judgments.rules.tally import Tally
from teaching.review.rules.cap import MOST_CHECKS, Wanted, split
from teaching.review.rules.first_step import Facts, opening_for


class Arm(StrEnum):
    MEMORY = "memory"
    RANDOM = "random review"
    LAST_SESSION = "last session"
    NONE = "none"


class Memory:
    """The records that an arm holds, and the product's reading of them."""

    def __init__(self, records: Sequence[Event] = ()) -> None:
        self.records = list(records)
        self._reader = EvidenceReader(tallies_after(Tallies(), records, KINDS)[0], KINDS)

    @property
    def tallies(self) -> Tallies:
        return self._reader.tallies

    def add(self, record: Event) -> None:
        """Records come in order and carry their own marks, so there is nothing to `prepare`."""
        self.records.append(record)
        self._reader.take(record)

    def tally(self, goal: str) -> Tally:
        return self._reader.standing(goal).observed


def carried_over(arm: Arm, memory: Memory, last_session: Sequence[Event]) -> Memory:
    if arm is Arm.NONE:
        return Memory()
    return Memory(last_session) if arm is Arm.LAST_SESSION else memory


def due_checks(tallies: Tallies, lesson_goal: str, now: datetime) -> list[str]:
    """As in `plan_session`, where no adult accepts a proposal to go past the cap."""
    dues = {
        goal: due
        for goal, standing in tallies.goals.items()
        if goal != lesson_goal
        and (due := next_review(KINDS[goal], standing))
        and may_check(due.action, due.at, now)
    }
    pressing = sorted(dues, key=lambda goal: urgency(dues[goal], now))
    chosen = split([Wanted(goal, check_minutes(KINDS[goal])) for goal in pressing])
    return [check.goal for check in chosen.embedded]


def random_checks(earlier: Sequence[str], minutes: int, draw: Random) -> list[str]:
    """Any set of checks, within the cap, that takes exactly this long."""
    sets = (each for size in range(MOST_CHECKS + 1) for each in combinations(earlier, size))
    return list(draw.choice([goals for goals in sets if review_minutes(goals) == minutes]))


def review_minutes(goals: Sequence[str]) -> int:
    return sum(check_minutes(KINDS[goal]) for goal in goals)


def check_setting(memory: Memory, goal: str) -> str:
    due = next_review(KINDS[goal], memory.tallies.goals[goal])
    return _setting(memory.tally(goal), new=due is not None and due.action is ReviewAction.APPLY)


def first_setting(memory: Memory, goal: str) -> str:
    """A lesson opens in a new setting once the learner has managed alone."""
    tally = memory.tally(goal)
    return _setting(tally, new=tally.level.rank >= Level.ON_OWN.rank)


def opening_rung(memory: Memory, goal: str) -> int | None:
    misses = sum(goal in r.goals and r.outcome is Outcome.INCORRECT for r in memory.records)
    facts = Facts(memory.tally(goal).level, misses=misses, rungs=frozenset(HELP_MINUTES))
    return opening_for(facts).rung


def _setting(tally: Tally, *, new: bool) -> str:
    unmet = [setting for setting in SETTINGS if setting not in tally.settings]
    return unmet[0] if new and unmet else TAUGHT_SETTINGS[0]
