"""What each level's word takes, for one goal or for one item of a performance."""

from dataclasses import dataclass, replace
from datetime import timedelta

from learnmem.vocabulary import Assistance, Form, GoalKind, Level, Result
from memory.judgments.rules.difficulty import Difficulty
from memory.judgments.rules.estimate import GOAL_PACE, Run, estimate, features
from memory.judgments.rules.events import Try

ON_OWN_FROM = 0.7
SECURE_FROM = 0.87
LONG_STREAK, SECURE_AFTER_STREAK_FROM = 10, 0.8
"""A long run of successes lowers the bar, so that an early struggle can be lived down."""
ITEMS_FOR_SECURE = 3
ERRORS_TO_FALL_BACK = 3


@dataclass(frozen=True, slots=True)
class Footing:
    """A level, and all that the next one depends on."""

    level: Level = Level.UNKNOWN
    run: Run = Run()  # noqa: RUF009 (frozen)
    difficulty: float = 0.0
    """The goal's, as stamped on the latest first attempt."""
    alone: int = 0
    """The items that were right unaided."""
    credit: float = 0.0
    """What those are worth, since a choice may be a guess."""
    streak: float = 0.0
    """The credit since the last item that was not."""
    errors: int = 0
    """Since anything was last right, or nearly right, unaided."""
    was_helped: bool = False
    """Whether, in that time, something was right with help."""
    beyond_choices: bool = False
    """Some unaided success was not multiple choice."""
    explained: bool = False


def footing_after(before: Footing, attempt: Try, kind: GoalKind, project: Run) -> Footing:
    """`project` is the Project's run of first attempts, this one included."""
    after = _counted(before, attempt, kind)
    if attempt.result is Result.ALONE and not has_slip(attempt, kind):
        level = _earned(after, kind, project)
    else:
        level = _least(attempt)
    kept = _lowered(after, project) if _is_error(attempt, kind) else before.level
    return replace(after, level=highest(level, kept))


def has_slip(attempt: Try, kind: GoalKind) -> bool:
    """A take that is sent as correct may still name a slip. It is then only nearly right."""
    return kind is GoalKind.PERFORMANCE and bool(attempt.event.mistake)


def falls_short(attempt: Try, kind: GoalKind) -> bool:
    return attempt.result is Result.MISSED or has_slip(attempt, kind)


def highest(*levels: Level) -> Level:
    return max(levels, key=lambda level: level.rank)


def _is_error(attempt: Try, kind: GoalKind) -> bool:
    """Struggling with one item is one error, however many tries it takes."""
    return falls_short(attempt, kind) and (attempt.first or attempt.already_solved)


def _counted(before: Footing, attempt: Try, kind: GoalKind) -> Footing:
    event, least = attempt.event, _least(attempt)
    alone = attempt.result is Result.ALONE and not has_slip(attempt, kind)
    is_new_success = not falls_short(attempt, kind) and not attempt.already_solved
    starts_again = least is Level.GETTING_THERE
    after = replace(
        before,
        errors=0 if starts_again else before.errors + _is_error(attempt, kind),
        was_helped=not starts_again and (before.was_helped or least is Level.WITH_HELP),
        explained=before.explained or (is_new_success and event.form is Form.EXPLANATION),
    )
    if not attempt.tests_independence:
        return after
    difficulty = event.difficulty_of(attempt.goal)
    return replace(
        after,
        run=before.run.then(alone, attempt.weight, difficulty, GOAL_PACE),
        difficulty=difficulty.goal,
        alone=before.alone + alone,
        credit=before.credit + alone * event.credit,
        streak=before.streak + event.credit if alone else 0.0,
        beyond_choices=before.beyond_choices or (alone and not event.is_choice),
    )


def _least(attempt: Try) -> Level:
    """The level that this attempt would make true by itself, whatever the estimate."""
    if attempt.result is Result.MISSED and not attempt.is_nearly:
        return Level.NOT_YET
    if attempt.assistance is Assistance.NONE:
        return Level.GETTING_THERE
    # Another try at what was solved already, or that is still only nearly right, shows no help.
    is_only_again = attempt.assistance is Assistance.RETRY and attempt.is_nearly
    return Level.NOT_YET if attempt.already_solved or is_only_again else Level.WITH_HELP


def _earned(footing: Footing, kind: GoalKind, project: Run) -> Level:
    chance = _chance(footing, project)
    bar = SECURE_AFTER_STREAK_FROM if footing.streak >= LONG_STREAK else SECURE_FROM
    if (
        chance >= bar
        and footing.alone >= ITEMS_FOR_SECURE
        and footing.beyond_choices
        and (footing.explained or kind is not GoalKind.CONCEPT)
    ):
        return Level.SECURE
    return Level.ON_OWN if chance >= ON_OWN_FROM and footing.credit >= 1 else Level.GETTING_THERE


def _lowered(footing: Footing, project: Run) -> Level:
    """One step down at most, among the words that are true: never "with help" without any."""
    match footing.level:
        case Level.SECURE:
            return Level.ON_OWN
        case Level.ON_OWN:
            return Level.ON_OWN if _chance(footing, project) >= ON_OWN_FROM else Level.GETTING_THERE
        case Level.GETTING_THERE if footing.errors < ERRORS_TO_FALL_BACK:
            return Level.GETTING_THERE
        case Level.GETTING_THERE if footing.was_helped:
            return Level.WITH_HELP
    return Level.NOT_YET


def _chance(footing: Footing, project: Run) -> float:
    """The estimate, less the effect of a good or bad spell, which a level will outlast."""
    settled = replace(project, lately=project.longer)
    return estimate(features(footing.run, settled, Difficulty(footing.difficulty), timedelta()))
