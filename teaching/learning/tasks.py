"""One step or check as it stands: its current question, and what has happened on it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from memory.shapes import RecordInfo
from memory.vocabulary import Assistance, Audience, Kind, Level, Outcome, Signal
from teaching.activities.questions import Family, Question
from teaching.learning.wording import GENERAL_HINTS
from teaching.rules import ladder


@dataclass(frozen=True)
class Task:
    id: str
    family: Family
    history: Sequence[RecordInfo]
    """All that was done in the activity."""
    check_item: str | None = None
    """Set for an embedded check, which asks this one item once."""

    @cached_property
    def records(self) -> list[RecordInfo]:
        return [r for r in self.history if r.step == self.id and self.family.has(r.item)]

    @cached_property
    def question(self) -> Question:
        """The item under way or, once its answer has been shown, a fresh one."""
        latest = self.records[-1].item if self.records else None
        if latest and not any(shows_answer(r) and r.item == latest for r in self.records):
            return self.family.question(latest)
        fresh = self.check_item or self._unused or latest or self.family.items(0)[0]
        return self.family.question(fresh)

    @cached_property
    def on_question(self) -> list[RecordInfo]:
        return [record for record in self.records if record.item == self.question.item]

    @property
    def is_done(self) -> bool:
        if self.check_item:
            moved_on = (Signal.DONT_KNOW, Signal.LATER)
            return any(_is_marked(r) or r.signal in moved_on for r in self.records)
        if any(shows_answer(record) for record in self.on_question):
            return True  # and there is no fresh variant left to try
        if self.question.key is None:
            return any(map(_is_explanation, self.records))
        return any(
            r.outcome is Outcome.CORRECT and r.assistance is not Assistance.ANSWER_SHOWN
            for r in self.records
        )

    def is_put_off(self, session_id: str) -> bool:
        """Where there is nothing to mark, a second "I don't know" also leaves it for next time."""
        signals = [record.signal for record in self.records if record.session == session_id]
        at_a_loss = self.question.key is None and signals.count(Signal.DONT_KNOW) > 1
        return at_a_loss or signals[-1:] == [Signal.LATER]

    @property
    def draft(self) -> str:
        """What they had typed when they last left this question."""
        return next((r.text or "" for r in self.on_question[-1:] if r.signal is Signal.LATER), "")

    @property
    def can_reveal(self) -> bool:
        has_solution = self.question.key is not None or ladder.FULL_SOLUTION in self.question.hints
        allowed = self.family.step.max_rung == ladder.FULL_SOLUTION and not self.check_item
        return has_solution and allowed

    def ceiling(self, level: Level) -> int:
        unexplained = self.question.key is None and not any(map(_is_explanation, self.records))
        cap = ladder.RESTATE if self.check_item or unexplained else ladder.FULL_SOLUTION
        moves = [move for record in self.on_question if (move := self._move(record))]
        rungs = {*GENERAL_HINTS, *self.question.hints}
        return ladder.ceiling(moves, level, min(cap, self.family.step.max_rung), rungs)

    @property
    def _unused(self) -> str | None:
        used = {record.item for record in self.history}
        forms = range(len(self.family.forms))
        return next((item for form in forms for item in self.family.fresh(form, used)), None)

    def _move(self, record: RecordInfo) -> ladder.Move | None:
        if record.rung is not None:
            return ladder.Served(record.rung)
        if record.signal is Signal.DONT_KNOW:
            return ladder.DidNotKnow()
        if self.question.key is None:
            return ladder.Tried(record.text or "") if _is_explanation(record) else None
        gist = self.question.mark(record.text or "").gist
        return ladder.Tried(gist) if _is_marked(record) and gist else None


def shows_answer(record: RecordInfo) -> bool:
    return record.rung == ladder.FULL_SOLUTION


def _is_marked(record: RecordInfo) -> bool:
    return record.kind is Kind.ATTEMPT and record.outcome is not Outcome.UNGRADED


def _is_explanation(record: RecordInfo) -> bool:
    written = record.audience is Audience.ADULTS or bool((record.text or "").strip())
    return record.kind is Kind.ATTEMPT and written
