"""The patterns that rules look for, and how later evidence confirms, refutes or ends them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from enum import Enum, auto

from learnmem.vocabulary import Assistance, Result, Stage
from memory.judgments.rules.events import Try

CLEAR_RUN = 3
"""Unaided successes in a row that put a difficulty in the past."""
STUCK_RUN = 3


class Bearing(Enum):
    FOR = auto()
    AGAINST = auto()
    OUTGROWN = auto()
    """The belief no longer applies, whether or not it was true."""


@dataclass(frozen=True)
class Sign:
    """Attempts that count for or against a belief."""

    bearing: Bearing
    tries: tuple[Try, ...]

    @property
    def is_observed(self) -> bool:
        return any(attempt.event.observed for attempt in self.tries)


@dataclass(frozen=True)
class Belief:
    """An inference's stage and dates, with the attempts behind it."""

    stage: Stage
    valid_from: datetime
    tries: tuple[Try, ...]
    valid_until: datetime | None = None


def weigh(signs: Iterable[Sign], *, to_raise: int, to_close: int) -> Belief | None:
    """Returns the latest belief that the signs raise, if any.

    `to_raise` signs for it raise it, one more confirms it, and `to_close` others in a row end it.
    """
    belief: Belief | None = None
    support: list[Sign] = []
    contrary: list[Sign] = []
    for sign in signs:
        if sign.bearing is Bearing.FOR:
            support, contrary = [*support, sign], []
            if len(support) >= to_raise:
                stage = Stage.HYPOTHESIS if len(support) == to_raise else Stage.CONFIRMED
                belief = Belief(stage, support[0].tries[-1].event.at, _tries(support))
        elif not sign.is_observed and any(each.is_observed for each in support):
            continue  # a report does not undo what was seen
        elif len(contrary := [*contrary, sign]) >= to_close:
            if belief and belief.stage.is_open:
                belief = close_belief(belief, contrary)
            support, contrary = [], []
    return belief


def close_belief(belief: Belief, contrary: Sequence[Sign]) -> Belief:
    """Marks a contradicted hypothesis as refuted, and any other belief as ended."""
    disproved = belief.stage is Stage.HYPOTHESIS and contrary[-1].bearing is Bearing.AGAINST
    return replace(
        belief,
        stage=Stage.REFUTED if disproved else Stage.ENDED,
        tries=belief.tries + _tries(contrary),
        valid_until=contrary[-1].tries[-1].event.at,
    )


def repeated_mistake(tries: Sequence[Try], mistake: str) -> Belief | None:
    """Looks for the same known wrong answer on two items, or in two sessions."""

    def signs() -> Iterator[Sign]:
        occasions = set()
        for attempt in tries:
            event = attempt.event
            occasion = (event.item or event.id, event.session)
            if event.mistake == mistake and attempt.result is Result.MISSED:
                if occasion not in occasions:
                    yield Sign(Bearing.FOR, (attempt,))
                occasions.add(occasion)
            elif attempt.result is Result.ALONE:
                yield Sign(Bearing.AGAINST, (attempt,))

    return weigh(signs(), to_raise=2, to_close=CLEAR_RUN)


def weak_prerequisite(tries: Sequence[Try], goal: str, prerequisite: str) -> Belief | None:
    """Looks for a stuck goal whose prerequisite's last two items were not right unaided."""

    def signs() -> Iterator[Sign]:
        weak: Try | None = None
        stuck: list[Try] = []
        raised = steady = False
        # An attempt at both goals cannot tell which of them is the trouble.
        for attempt in (t for t in tries if not {goal, prerequisite} <= set(t.event.goals)):
            alone = attempt.result is Result.ALONE
            if attempt.goal == prerequisite and attempt.tests_independence:
                weak, steady = None if alone or steady else attempt, alone
                if raised:  # a fresh look at the prerequisite is the test of it
                    yield Sign(Bearing.AGAINST if alone else Bearing.FOR, (attempt,))
            elif attempt.goal == goal and alone:
                stuck = []
                if raised:
                    yield Sign(Bearing.AGAINST, (attempt,))
            elif attempt.goal == goal and (attempt.first or attempt.result is Result.MISSED):
                stuck.append(attempt)
            blocked = weak is not None and len(stuck) >= STUCK_RUN
            if weak and blocked and not raised:
                grounds = sorted([weak, *stuck[-STUCK_RUN:]], key=lambda each: each.event.at)
                yield Sign(Bearing.FOR, tuple(grounds))
            raised = blocked

    return weigh(signs(), to_raise=1, to_close=1)


def help_that_worked(tries: Sequence[Try], given: Assistance) -> Belief | None:
    """Looks for two items on which the first try after this kind of help was right."""

    def signs() -> Iterator[Sign]:
        helped = set()
        for attempt in tries:
            item = attempt.event.item or attempt.event.id
            if attempt.result is Result.ALONE:
                yield Sign(Bearing.OUTGROWN, (attempt,))
            elif attempt.assistance is given and item not in helped and not attempt.already_solved:
                helped.add(item)
                worked = attempt.result is Result.HELPED
                yield Sign(Bearing.FOR if worked else Bearing.AGAINST, (attempt,))

    return weigh(signs(), to_raise=2, to_close=CLEAR_RUN)


def cleared(belief: Belief, later: Sequence[Try]) -> Belief:
    """Closes a model's guess once later attempts show a run of unaided successes."""
    run: list[Sign] = []
    for attempt in (t for t in later if t.tests_independence and t.event.observed):
        run = [*run, Sign(Bearing.AGAINST, (attempt,))] if attempt.result is Result.ALONE else []
        if len(run) == CLEAR_RUN:
            return close_belief(belief, run)
    return belief


def _tries(signs: Sequence[Sign]) -> tuple[Try, ...]:
    return tuple(attempt for sign in signs for attempt in sign.tries)
