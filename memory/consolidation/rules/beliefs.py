"""How attempts raise a belief, confirm it and close it."""

from dataclasses import dataclass, field, replace
from datetime import datetime

from learnmem.vocabulary import Stage
from memory.judgments.rules.events import Try

CLEAR_RUN = 3
"""Successes in a row that put a difficulty in the past."""
RECORDS_KEPT = 50


@dataclass(frozen=True)
class Belief:
    """An inference's stage and dates, with the ids of the latest records behind it."""

    stage: Stage
    valid_from: datetime
    records: tuple[str, ...] = ()
    valid_until: datetime | None = None


@dataclass
class Watch:
    """The evidence so far on one pattern. `belief` is its latest spell, open or closed."""

    belief: Belief | None = None
    earlier: Belief | None = None
    """The last spell that ended before that, with only the record that ended it."""
    moved_at: datetime | None = None
    """The time of the attempt that last changed the belief."""
    signs: int = 0
    began_at: datetime | None = None
    is_observed: bool = False
    records: list[str] = field(default_factory=list)
    contrary: list[list[str]] = field(default_factory=list)

    @property
    def is_open(self) -> bool:
        return self.belief is not None and self.belief.stage.is_open

    def support(self, records: list[str], attempt: Try, *, to_raise: int) -> None:
        """`to_raise` signs raise a hypothesis, and one more confirms it."""
        self.signs += 1
        self.began_at = self.began_at or attempt.event.at
        self.is_observed |= attempt.event.observed
        self.records, self.contrary = [*self.records, *records][-RECORDS_KEPT:], []
        if self.is_open or self.signs >= to_raise:
            if self.belief and self.belief.stage is Stage.ENDED:
                self.earlier = replace(self.belief, records=self.belief.records[-1:])
            stage = Stage.CONFIRMED if self.is_open else Stage.HYPOTHESIS
            self.belief = Belief(stage, self.began_at, tuple(self.records))
            self.moved_at = attempt.event.at

    def oppose(self, attempt: Try, *, to_close: int = CLEAR_RUN, refutes: bool = True) -> None:
        """`to_close` signs in a row end a belief, or refute one that was never confirmed."""
        if not self.signs or (self.is_observed and not attempt.event.observed):
            return  # a report does not undo what was seen
        self.contrary.append(records_of(attempt))
        if len(self.contrary) < to_close:
            return
        if self.belief and self.is_open:
            disproved = refutes and self.belief.stage is Stage.HYPOTHESIS
            self.belief = replace(
                self.belief,
                stage=Stage.REFUTED if disproved else Stage.ENDED,
                records=(*self.belief.records, *(each for ids in self.contrary for each in ids)),
                valid_until=attempt.event.at,
            )
            self.moved_at = attempt.event.at
        self.signs, self.began_at, self.is_observed = 0, None, False
        self.records, self.contrary = [], []


def records_of(attempt: Try) -> list[str]:
    return [attempt.event.id, *attempt.verdict.marks]
