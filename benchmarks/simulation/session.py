"""One session against the clock: checks, then the lesson, with help paid for in minutes."""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from itertools import count
from typing import Protocol

from benchmarks.simulation import course, policy
from benchmarks.simulation.course import HELP_MINUTES, KINDS, Lesson, Question
from learnmem.vocabulary import Assistance, Kind, Outcome
from memory.judgments.rules.events import Event
from memory.judgments.rules.review import check_minutes
from teaching.questions.rules.ladder import FULL_SOLUTION, RESTATE, Move, Served, Tried, ceiling

START = datetime(2020, 1, 6, 16, tzinfo=UTC)


class Pupil(Protocol):
    """All that teaching can do with a learner. It learns only whether an answer was right."""

    def answer(self, question: Question, day: float, minutes: float, rung: int) -> bool: ...

    def study(self, goal: str, day: float, minutes: float, *, teaches: bool) -> None: ...


class OutOfTimeError(Exception):
    """The next thing does not fit in what is left of the session."""


def start_of(lesson: Lesson) -> datetime:
    return START + timedelta(days=lesson.day)


class Session:
    def __init__(self, lesson: Lesson, pupil: Pupil, memory: policy.Memory) -> None:
        self.records: list[Event] = []
        self._lesson, self._pupil, self._memory = lesson, pupil, memory
        self._spent = 0.0

    def run(self, checks: Sequence[str]) -> None:
        lesson = self._lesson
        for goal in checks:
            setting = policy.check_setting(self._memory, goal)
            asked = course.question(f"{lesson.day} {goal}", goal, setting)
            self._try(asked, check_minutes(KINDS[goal]), rung=0)
        if lesson.introduces:
            self._read(course.INTRODUCTION_MINUTES)
        try:
            self._practise()
        except OutOfTimeError:  # rereading fills the rest, so that no arm loses a minute
            self._read(course.SESSION_MINUTES - self._spent)

    def _practise(self) -> None:
        day, goal, taught = self._lesson.day, self._lesson.goal, course.TAUGHT_SETTINGS
        first = course.question(f"{day} 0", goal, policy.first_setting(self._memory, goal))
        self._work_on(first, policy.opening_rung(self._memory, goal))
        for n in count(1):
            choice = (n + 1) % course.CHOICE_EVERY == 0
            self._work_on(course.question(f"{day} {n}", goal, taught[n % 2], choice=choice))

    def _work_on(self, asked: Question, opening: int | None = None) -> None:
        """After each miss they take the next hint, or "Show me" once the ceiling stops rising."""
        rung, minutes = opening or 0, float(check_minutes(KINDS[asked.goal]))
        moves: list[Move] = [self._help(asked, opening)] if opening else []
        while not self._try(asked, minutes, rung):
            moves.append(Tried(str(len(moves))))
            level = self._memory.tally(asked.goal).level
            allowed = ceiling(moves, level, FULL_SOLUTION, HELP_MINUTES)
            if allowed <= rung:
                self._help(asked, FULL_SOLUTION)
                return
            moves.append(self._help(asked, allowed))
            rung, minutes = allowed, course.RETRY_MINUTES

    def _try(self, asked: Question, minutes: float, rung: int) -> bool:
        self._spend(minutes)
        right = self._pupil.answer(asked, self._lesson.day, minutes, rung)
        self._record(Kind.ATTEMPT, asked, rung, Outcome.CORRECT if right else Outcome.INCORRECT)
        return right

    def _help(self, asked: Question, rung: int) -> Served:
        self._read(HELP_MINUTES[rung], teaches=rung > RESTATE)
        self._record(Kind.HELP, asked, rung, Outcome.UNGRADED)
        return Served(rung)

    def _read(self, minutes: float, *, teaches: bool = True) -> None:
        self._spend(minutes)
        self._pupil.study(self._lesson.goal, self._lesson.day, minutes, teaches=teaches)

    def _spend(self, minutes: float) -> None:
        if self._spent + minutes > course.SESSION_MINUTES:
            raise OutOfTimeError
        self._spent += minutes

    def _record(self, kind: Kind, asked: Question, rung: int, outcome: Outcome) -> None:
        record = Event(
            id=f"{self._lesson.day}.{len(self.records)}",
            kind=kind,
            at=start_of(self._lesson) + timedelta(minutes=self._spent),
            goals=(asked.goal,),
            outcome=outcome,
            assistance=Assistance.of_rung(rung),
            item=asked.item,
            setting=asked.setting,
            session=str(self._lesson.day),
            form=asked.form,
        )
        self.records.append(record)
        self._memory.add(record)
