"""Taking one learner through the course in every arm, and testing them afterwards."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from statistics import fmean

from benchmarks.simulation import policy
from benchmarks.simulation.claims import Claim, claims_after
from benchmarks.simulation.course import KINDS, UNMET_SETTING, Lesson, timetable
from benchmarks.simulation.learner import Assumptions, Learner
from benchmarks.simulation.policy import Arm, Memory
from benchmarks.simulation.session import Pupil, Session, start_of
from learnmem.vocabulary import GoalKind, Level
from memory.judgments.rules.events import Event


@dataclass(frozen=True)
class Taught:
    """A session that has just ended."""

    lesson: Lesson
    checks: dict[str, Level]
    """Each goal that was checked, with its level beforehand."""
    records: list[Event]
    memory: Memory


@dataclass(frozen=True)
class Result:
    """One learner in one arm. Success is the true chance, averaged over goals."""

    after_7_days: float
    after_30_days: float
    in_new_setting: float
    """After 30 days, on concepts and skills."""
    review_minutes: tuple[int, ...]
    checks: tuple[tuple[str, Level], ...]
    claims: tuple[Claim, ...]


Trial = dict[Arm, Result]


def teach(arm: Arm, pupil: Pupil, name: str, review: Sequence[int] = ()) -> Iterator[Taught]:
    """`review` is the minutes that random review must spend in each session."""
    memory, draw = Memory(), Random(f"{name} review")  # noqa: S311
    for number, lesson in enumerate(timetable()):
        if arm is Arm.RANDOM:
            earlier = [goal for goal in memory.tallies.goals if goal != lesson.goal]
            goals = policy.random_checks(earlier, review[number], draw)
        else:
            goals = policy.due_checks(memory.tallies, lesson.goal, start_of(lesson))
        checks = {goal: memory.tally(goal).level for goal in goals}
        session = Session(lesson, pupil, memory)
        session.run(goals)
        yield Taught(lesson, checks, session.records, memory)
        memory = policy.carried_over(arm, memory, session.records)


def result_in(arm: Arm, name: str, assumptions: Assumptions, review: Sequence[int] = ()) -> Result:
    learner = Learner(name, assumptions)
    sessions: list[Taught] = []
    claims: list[Claim] = []
    for taught in teach(arm, learner, name, review):
        sessions.append(taught)
        if arm is Arm.MEMORY:
            claims += claims_after(taught.records, taught.lesson.day, taught.memory, learner)
    end, knows = sessions[-1].lesson.day, learner.knows
    portable = [knows[goal] for goal, kind in KINDS.items() if kind is not GoalKind.FACT]
    return Result(
        after_7_days=fmean(each.chance(end + 7) for each in knows.values()),
        after_30_days=fmean(each.chance(end + 30) for each in knows.values()),
        in_new_setting=fmean(each.chance(end + 30, UNMET_SETTING) for each in portable),
        review_minutes=tuple(policy.review_minutes(list(each.checks)) for each in sessions),
        checks=tuple(check for each in sessions for check in each.checks.items()),
        claims=tuple(claims),
    )


def trial(seed: int, number: int, assumptions: Assumptions) -> Trial:
    name = f"{seed} {number}"
    remembered = result_in(Arm.MEMORY, name, assumptions)
    others = (arm for arm in Arm if arm is not Arm.MEMORY)
    return {Arm.MEMORY: remembered} | {
        arm: result_in(arm, name, assumptions, remembered.review_minutes) for arm in others
    }
