"""Counts a run of attempts for a summary: its questions by how each ended, and its mistakes."""

from dataclasses import dataclass, field

from learnmem.vocabulary import Assistance, GoalKind, Outcome
from memory.consolidation.rules.beliefs import RECORDS_KEPT, records_of
from memory.judgments.rules.events import Try
from memory.judgments.rules.levels import falls_short

NAMES_KEPT = 50


@dataclass
class Totals:
    missed: int = 0
    solved: dict[Assistance, int] = field(default_factory=dict)
    """By the help before each question was first solved."""
    revised: int = 0
    """Pieces of work that were accepted once revised. They are not in `solved`."""
    mistakes: dict[str, int] = field(default_factory=dict)
    is_solved: dict[str, bool] = field(default_factory=dict)
    """By item."""
    records: list[str] = field(default_factory=list)

    def add(self, attempt: Try, kind: GoalKind, *, is_bounded: bool = False) -> None:
        """With `is_bounded`, only the latest items and the commonest mistakes are remembered."""
        item, right = attempt.event.item, not falls_short(attempt, kind)
        is_full = is_bounded and len(self.is_solved) >= NAMES_KEPT
        counts_alone = attempt.first or kind is GoalKind.PERFORMANCE  # as each take does
        if counts_alone or not (item in self.is_solved or is_full):
            self.missed += 1
            self.is_solved.pop(item, None)
            self.is_solved[item] = False
        if right and self.is_solved.get(item) is False:
            self.missed -= 1
            if attempt.is_revision:
                self.revised += 1
            else:
                self.solved[attempt.assistance] = self.solved.get(attempt.assistance, 0) + 1
            self.is_solved[item] = True
        if mistake := slip_in(attempt):
            self.mistakes[mistake] = self.mistakes.get(mistake, 0) + 1
        self.records = [*self.records, *records_of(attempt)][-RECORDS_KEPT:]
        if is_bounded and len(self.is_solved) > NAMES_KEPT:
            del self.is_solved[next(iter(self.is_solved))]
        if is_bounded and len(self.mistakes) > NAMES_KEPT:
            del self.mistakes[min(self.mistakes, key=self.mistakes.__getitem__)]


def slip_in(attempt: Try) -> str:
    """Returns the mistake that the attempt names, unless a marker has since found it right."""
    is_overruled = attempt.verdict.marks and attempt.verdict.outcome is Outcome.CORRECT
    return "" if is_overruled else attempt.event.mistake
