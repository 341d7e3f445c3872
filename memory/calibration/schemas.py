"""The report of how often each level came true."""

from learnmem.schemas import Shape
from learnmem.vocabulary import Level
from memory.judgments.rules.calibration import LevelFinding


class LevelReport(Shape):
    level: Level
    attempts: int
    """The observed first attempts at a new question that came while a goal was at this level."""
    right: float | None
    """The share of them that were right unaided."""
    promised: float | None
    """The least share that the word promises. Only the two highest levels promise one."""
    finding: LevelFinding


class Calibration(Shape):
    """A figure is null when there are no attempts of the sort that it needs."""

    attempts: int
    auc: float | None
    """The chance that the estimate was higher before a success than before a miss."""
    mean_estimate: float | None
    right: float | None
    secure_share: float | None
    secure_right: float | None
    levels: list[LevelReport]
    is_rough: bool
    """Whether there are too few attempts to rely on."""
    projects_pending: int
    """How many Projects' latest work is still being counted. Ask again later to include it."""
