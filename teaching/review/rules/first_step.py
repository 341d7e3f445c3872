"""How a session opens its first step: as an adult chose, or else by its weakest goal's record."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from learnmem.vocabulary import Level, Mode
from teaching.questions.rules.ladder import APPROACH, WORKED_EXAMPLE
from teaching.review.rules.approaches import (
    FIRST_RUNGS,
    Choice,
    TrackRecord,
    mode_for,
    promising,
    to_avoid,
)

MISSES_TO_STEP_IN = 2
"""After a single miss the learner still gets to try alone first."""


class OpeningReason(StrEnum):
    CHOSEN = "chosen"
    CHOSEN_BUT_UNAVAILABLE = "chosen_but_unavailable"
    CHOSEN_AND_HAD = "chosen_and_had"
    NOTHING_SEEN = "nothing_seen"
    SAME_MISTAKE = "same_mistake"
    EXPERIENCE = "experience"
    STUCK = "stuck"
    OTHERS_AVOIDED = "others_avoided"
    NEARLY = "nearly"
    MANAGES_ALONE = "manages_alone"


@dataclass(frozen=True)
class Facts:
    """What is known of the goal. Each tuple holds the ids of the records that show that fact."""

    level: Level
    evidence: tuple[str, ...] = ()
    misses: int = 0
    same_mistake: tuple[str, ...] = ()
    rungs: frozenset[int] = frozenset()
    """The rungs that the step has a hint for, and that its plan and its Project allow."""
    choice: Choice = Choice()  # noqa: RUF009 (frozen)
    track_records: Sequence[TrackRecord] = ()
    was_right_with_help: bool = False
    """The step has been answered with help, and now waits for an answer without."""


@dataclass(frozen=True)
class Opening:
    mode: Mode
    why: OpeningReason
    evidence: tuple[str, ...] = ()
    rung: int | None = None
    """Help that is given before the learner tries."""
    track_record: TrackRecord | None = None
    is_chosen: bool = False


def opening_for(facts: Facts) -> Opening:
    if facts.choice.mode:
        return replace(_as_chosen(facts, facts.choice.mode), is_chosen=True)
    if facts.level is Level.UNKNOWN:
        return Opening(Mode.INQUIRY, OpeningReason.NOTHING_SEEN)
    if facts.level.rank >= Level.ON_OWN.rank:
        return Opening(Mode.PBL, OpeningReason.MANAGES_ALONE, facts.evidence)
    is_stuck = facts.level is Level.NOT_YET and facts.misses >= MISSES_TO_STEP_IN
    for best in promising(facts.track_records, facts.choice):
        rung = FIRST_RUNGS.get(best.mode)
        if best.mode is Mode.SOCRATIC or rung in facts.rungs:
            grounds = (*filter(None, [best.record]), *facts.evidence)
            first = rung if is_stuck else None
            return Opening(best.mode, OpeningReason.EXPERIENCE, grounds, first, best)
    return _stepping_in(facts) if is_stuck else _trying_first(facts)


def _as_chosen(facts: Facts, mode: Mode) -> Opening:
    """Help comes first until it has led to a right answer, or none could ever be unaided."""
    note, rung = facts.choice.note, facts.choice.rung
    grounds = (note.record,) if note and note.record else ()
    if rung and rung not in facts.rungs:
        return Opening(mode, OpeningReason.CHOSEN_BUT_UNAVAILABLE, grounds)
    if rung and facts.was_right_with_help:
        return Opening(mode, OpeningReason.CHOSEN_AND_HAD, grounds)
    return Opening(mode, OpeningReason.CHOSEN, grounds, rung)


def _stepping_in(facts: Facts) -> Opening:
    avoided = to_avoid(facts.track_records, facts.choice)
    can_explain = APPROACH in facts.rungs and Mode.DIRECT not in avoided
    if facts.same_mistake and can_explain:
        grounds = (*facts.same_mistake, *facts.evidence)
        return Opening(Mode.DIRECT, OpeningReason.SAME_MISTAKE, grounds, APPROACH)
    if WORKED_EXAMPLE in facts.rungs and Mode.WORKED_EXAMPLE not in avoided:
        return Opening(Mode.WORKED_EXAMPLE, OpeningReason.STUCK, facts.evidence, WORKED_EXAMPLE)
    if Mode.WORKED_EXAMPLE in avoided and can_explain:
        return Opening(Mode.DIRECT, OpeningReason.OTHERS_AVOIDED, facts.evidence, APPROACH)
    return _trying_first(facts)


def _trying_first(facts: Facts) -> Opening:
    mode = mode_for(facts.choice, [r for r in facts.track_records if not r.is_good], Mode.SOCRATIC)
    why = OpeningReason.NEARLY if mode is Mode.SOCRATIC else OpeningReason.OTHERS_AVOIDED
    return Opening(mode, why, facts.evidence)
