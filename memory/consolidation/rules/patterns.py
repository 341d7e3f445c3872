"""The patterns that rules look for in a goal's attempts.

Attempts are taken one at a time, in order, so a saved `Trail` can be continued. A trail grows with
the beliefs that it has raised, and not with the attempts.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from datetime import datetime

from learnmem.vocabulary import Assistance, GoalKind, Outcome, Result
from memory.consolidation.rules.beliefs import Belief, Watch, records_of
from memory.consolidation.rules.totals import Totals, slip_in
from memory.judgments.rules.events import Event, Try
from memory.judgments.rules.help import SITTING

MISTAKE, ITEM, PREREQUISITE = "mistake", "item", "prerequisite"
Pattern = tuple[str, str]
"""One of the three above, and the mistake, item or prerequisite that it is about."""

REPEATED = (GoalKind.FACT, GoalKind.PERFORMANCE)
SLIPS_IN_A_SITTING = {GoalKind.PERFORMANCE: 2, GoalKind.FACT: 3}
"""How many slips on one item raise a hypothesis in a single sitting. Over two sittings, two do."""
MISSES_IN_A_SITTING = 4
"""The same for any other goal, where a few tries at a question are one struggle."""
STUCK_RUN = 3
OCCASIONS_KEPT = 20
SUSPECTS_KEPT, REPEATED_SUSPECTS_KEPT = 30, 200
"""How many patterns that have raised nothing yet are watched, for each goal."""


@dataclass(frozen=True)
class Sitting:
    session: str
    at: datetime

    def holds(self, event: Event) -> bool:
        same = self.session == event.session or not (self.session and event.session)
        return same and event.at - self.at <= SITTING


@dataclass
class SlipWatch(Watch):
    """Watches one item for slips, whether or not they are named."""

    sitting: Sitting | None = None

    def take(self, attempt: Try, kind: GoalKind) -> None:
        event = attempt.event
        just_slipped = self.sitting is not None and self.sitting.holds(event)
        if has_slipped(attempt):
            in_one = SLIPS_IN_A_SITTING.get(kind, MISSES_IN_A_SITTING)
            self.support(records_of(attempt), attempt, to_raise=in_one if just_slipped else 2)
            self.sitting = Sitting(event.session, event.at)
        # Help stays with a skill's item for good, so on a later day only the take's own counts.
        elif _unhelped(attempt if just_slipped or kind in REPEATED else event):
            self.oppose(attempt, refutes=False)


@dataclass
class MistakeWatch(Watch):
    """Watches a goal for one named mistake on different occasions."""

    occasions: list[tuple[str, str]] = field(default_factory=list)
    """Each is an item, and the session if meeting the item again counts as another occasion."""
    sitting: Sitting | None = None

    def recur(self, attempt: Try, *, by_session: bool) -> None:
        event = attempt.event
        occasion = (event.item, event.session if by_session else "")
        known = self.occasions if self.signs else []
        if not event.item or occasion not in known:
            self.support(records_of(attempt), attempt, to_raise=2)
            self.occasions = [*known, occasion][-OCCASIONS_KEPT:]
        self.sitting, self.contrary = Sitting(event.session, event.at), []

    def succeed(self, attempt: Try, kind: GoalKind, mistake: str) -> None:
        event, items = attempt.event, {item for item, _session in self.occasions}
        if kind is not GoalKind.PERFORMANCE:
            if attempt.result is Result.ALONE or (not event.item and _unhelped(attempt)):
                self.oppose(attempt)
        elif not _unhelped(attempt):
            return
        elif not event.item or event.item in items or _names(mistake, event.item):
            self.oppose(attempt, refutes=False)
        elif "" not in items and not (self.sitting and self.sitting.holds(event)):
            # The items may be numbered takes, or other passages. A later sitting counts once.
            self.sitting = Sitting(event.session, event.at)
            self.oppose(attempt, refutes=False)


@dataclass
class PrerequisiteWatch(Watch):
    """Watches for a stuck goal whose prerequisite's last two items were not right unaided."""

    weak: tuple[datetime, list[str]] | None = None
    stuck: list[tuple[datetime, list[str]]] = field(default_factory=list)
    is_steady: bool = False
    is_blocked: bool = False

    def take(self, attempt: Try, *, on_prerequisite: bool) -> None:
        alone, sign = attempt.result is Result.ALONE, (attempt.event.at, records_of(attempt))
        if on_prerequisite and attempt.tests_independence:
            self.weak, self.is_steady = None if alone or self.is_steady else sign, alone
            if self.is_blocked and alone:  # a fresh look at the prerequisite is the test of it
                self.oppose(attempt, to_close=1)
            elif self.is_blocked:
                self.support(records_of(attempt), attempt, to_raise=1)
        elif not on_prerequisite and alone:
            self.stuck = []
            if self.is_blocked:
                self.oppose(attempt, to_close=1)
        elif not on_prerequisite and (attempt.first or attempt.result is Result.MISSED):
            self.stuck = [*self.stuck, sign][-STUCK_RUN:]
        was_blocked, self.is_blocked = self.is_blocked, bool(self.weak and self._is_stuck)
        if self.weak and self.is_blocked and not was_blocked:
            grounds = [each for _at, ids in sorted([self.weak, *self.stuck]) for each in ids]
            self.support(grounds, attempt, to_raise=1)

    @property
    def _is_stuck(self) -> bool:
        return len(self.stuck) == STUCK_RUN


@dataclass
class Trail:
    """All that consolidation keeps of one goal's attempts, up to some time."""

    observed: Totals = field(default_factory=Totals)
    reported: Totals = field(default_factory=Totals)
    items: dict[str, SlipWatch] = field(default_factory=dict)
    mistakes: dict[str, MistakeWatch] = field(default_factory=dict)
    prerequisites: dict[str, PrerequisiteWatch] = field(default_factory=dict)
    suspects: list[Pattern] = field(default_factory=list)

    def totals(self, observed: bool) -> Totals:
        return self.observed if observed else self.reported

    def watches(self) -> Iterator[tuple[Pattern, Watch]]:
        yield from (((MISTAKE, name), watch) for name, watch in self.mistakes.items())
        yield from (((ITEM, name), watch) for name, watch in self.items.items())
        yield from (((PREREQUISITE, name), watch) for name, watch in self.prerequisites.items())

    def take(
        self, attempt: Try, kind: GoalKind, counts_for: Callable[[Pattern], bool], *, is_set: bool
    ) -> None:
        """`is_set` says that an activity set the question. On a skill it is not met again."""
        item, mistake = attempt.event.item, slip_in(attempt)
        self.totals(attempt.event.observed).add(attempt, kind, is_bounded=True)
        watches_item = bool(item) and (kind in REPEATED or not is_set)
        if watches_item and counts_for((ITEM, item)):
            if item not in self.items and has_slipped(attempt):
                self.items[item] = SlipWatch()
                self._suspect((ITEM, item), kind)
            if item in self.items:
                self.items[item].take(attempt, kind)
        if mistake and counts_for((MISTAKE, mistake)):
            if mistake not in self.mistakes:
                self.mistakes[mistake] = MistakeWatch()
                self._suspect((MISTAKE, mistake), kind)
            self.mistakes[mistake].recur(attempt, by_session=not watches_item)
        if attempt.result is not Result.MISSED:
            for name, watch in self.mistakes.items():
                if watch.signs and name != mistake and counts_for((MISTAKE, name)):
                    watch.succeed(attempt, kind, name)

    def compare(self, attempt: Try, goal: str, prerequisite: str) -> None:
        """Takes an attempt at either goal. One at both cannot tell which is the trouble."""
        if not {goal, prerequisite} <= set(attempt.event.goals):
            watch = self.prerequisites.setdefault(prerequisite, PrerequisiteWatch())
            watch.take(attempt, on_prerequisite=attempt.goal == prerequisite)

    def _suspect(self, pattern: Pattern, kind: GoalKind) -> None:
        self.suspects.append(pattern)
        if len(self.suspects) > (REPEATED_SUSPECTS_KEPT if kind in REPEATED else SUSPECTS_KEPT):
            sort, name = self.suspects.pop(0)
            watches = self.items if sort == ITEM else self.mistakes
            if watches[name].belief is None:
                del watches[name]


def has_slipped(attempt: Try) -> bool:
    """A take can be accepted and still have a named slip."""
    return attempt.verdict.outcome is not Outcome.CORRECT or bool(slip_in(attempt))


def cleared(belief: Belief, later: Iterable[Try]) -> Belief:
    """Closes a model's guess once later attempts show a run of unaided successes."""
    watch = Watch(belief, signs=1)
    for attempt in (t for t in later if t.tests_independence and t.event.observed):
        if attempt.result is Result.ALONE:
            watch.oppose(attempt)
        else:
            watch.contrary = []
    return watch.belief or belief


def played_clean(belief: Belief, later: Iterable[Try], *, is_observed: bool) -> Belief:
    """Ends someone's inference about an item once later takes of the item are clean."""
    watch = Watch(belief, signs=1, is_observed=is_observed)
    for attempt in {t.event.id: t for t in later}.values():  # a take may serve several goals
        if has_slipped(attempt):
            watch.contrary = []
        elif _unhelped(attempt if attempt.first else attempt.event):
            watch.oppose(attempt, refutes=False)
    return watch.belief or belief


def _unhelped(take: Try | Event) -> bool:
    """Another try is no help with what is meant to be repeated."""
    return take.assistance.rank < Assistance.HINT.rank


def _names(mistake: str, item: str) -> bool:
    """Whether "rushed bar 12" names the item "bar-12"."""
    said, name = (" ".join(re.findall(r"[^\W\d_]+|\d+", t.casefold())) for t in (mistake, item))
    return f" {name} " in f" {said} "
