"""How a session opens its first step, from typed facts about the step's weakest goal."""

from dataclasses import dataclass
from enum import StrEnum

from learnmem.vocabulary import Level, Mode
from teaching.questions.rules.ladder import APPROACH, WORKED_EXAMPLE

MISSES_TO_STEP_IN = 2
"""After a single miss the learner still gets to try alone first."""


class OpeningReason(StrEnum):
    NOTHING_SEEN = "nothing_seen"
    SAME_MISTAKE = "same_mistake"
    EXAMPLE_HELPED = "example_helped"
    STUCK = "stuck"
    NEARLY = "nearly"
    MANAGES_ALONE = "manages_alone"


@dataclass(frozen=True)
class Facts:
    """What is known of the goal. Each tuple holds the ids of the records that show that fact."""

    level: Level
    evidence: tuple[str, ...] = ()
    misses: int = 0
    same_mistake: tuple[str, ...] = ()
    example_helped: tuple[str, ...] = ()
    rungs: frozenset[int] = frozenset()
    """The rungs that the step has a hint for, and that its plan allows."""


@dataclass(frozen=True)
class Opening:
    mode: Mode
    why: OpeningReason
    evidence: tuple[str, ...] = ()
    rung: int | None = None
    """Help that is given before the learner tries."""


def opening_for(facts: Facts) -> Opening:
    if facts.level is Level.UNKNOWN:
        return Opening(Mode.INQUIRY, OpeningReason.NOTHING_SEEN)
    if facts.level.rank >= Level.ON_OWN.rank:
        return Opening(Mode.PBL, OpeningReason.MANAGES_ALONE, facts.evidence)
    if facts.level is Level.NOT_YET and facts.misses >= MISSES_TO_STEP_IN:
        has_example = WORKED_EXAMPLE in facts.rungs
        if facts.example_helped and has_example:
            grounds = (*facts.example_helped, *facts.evidence)
            return Opening(
                Mode.WORKED_EXAMPLE, OpeningReason.EXAMPLE_HELPED, grounds, WORKED_EXAMPLE
            )
        if facts.same_mistake and APPROACH in facts.rungs:
            grounds = (*facts.same_mistake, *facts.evidence)
            return Opening(Mode.DIRECT, OpeningReason.SAME_MISTAKE, grounds, APPROACH)
        if has_example:
            return Opening(Mode.WORKED_EXAMPLE, OpeningReason.STUCK, facts.evidence, WORKED_EXAMPLE)
    return Opening(Mode.SOCRATIC, OpeningReason.NEARLY, facts.evidence)
