"""When a goal is next worth coming back to, and how."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum

from learnmem.vocabulary import GoalKind, Level, Result, ReviewAction
from memory.judgments.rules.standings import Standing
from memory.judgments.rules.tally import BREAK

INTERVALS = (BREAK, *(timedelta(days=days) for days in (3, 7, 14, 28)))
"""The wait to review a concept or skill, by the checks passed in a row after a break."""

STALE_AFTER = timedelta(days=14)
HEAD_START = timedelta(days=2)
"""How much earlier each reason for review sorts than the next, less pressing one."""

MINUTES = {
    ReviewAction.RECALL: 1,
    ReviewAction.PRACTISE: 2,
    ReviewAction.APPLY: 2,
    ReviewAction.EXPLAIN: 3,
    ReviewAction.RETEACH: 5,
}


class ReviewReason(StrEnum):
    """Most pressing first."""

    SLIPPED = "slipped"
    NEEDED_HELP = "needed_help"
    STUCK = "stuck"
    ONLY_REPORTED = "only_reported"
    NO_BREAK_YET = "no_break_yet"
    TIME_PASSED = "time_passed"


@dataclass(frozen=True)
class Due:
    action: ReviewAction
    why: ReviewReason
    at: datetime
    record: str
    """The attempt that the timing rests on."""


def action_for(kind: GoalKind, *, unsteady: bool) -> ReviewAction:
    return {
        GoalKind.FACT: ReviewAction.RECALL,
        GoalKind.CONCEPT: ReviewAction.EXPLAIN,
        GoalKind.SKILL: ReviewAction.PRACTISE if unsteady else ReviewAction.APPLY,
        GoalKind.PERFORMANCE: ReviewAction.PRACTISE,
    }[kind]


def check_minutes(kind: GoalKind) -> int:
    return MINUTES[action_for(kind, unsteady=True)]


def next_review(kind: GoalKind, standing: Standing) -> Due | None:
    tally = standing.tally(observed=not standing.report_is_newest)
    if (latest := tally.latest) is None:
        return None
    if tally.level is Level.NOT_YET:
        return Due(ReviewAction.RETEACH, ReviewReason.STUCK, latest.at, latest.record)
    unsteady = latest.result is Result.MISSED or tally.level is Level.WITH_HELP
    action = action_for(kind, unsteady=unsteady)
    if unsteady:
        why = ReviewReason.SLIPPED if latest.result is Result.MISSED else ReviewReason.NEEDED_HELP
        return Due(action, why, latest.at, latest.record)
    if standing.report_is_newest:
        why = ReviewReason.ONLY_REPORTED
    else:
        why = ReviewReason.TIME_PASSED if tally.breaks_held else ReviewReason.NO_BREAK_YET
    if tally.recall:
        return Due(action, why, tally.recall.due, latest.record)
    wait = INTERVALS[min(tally.breaks_held, len(INTERVALS) - 1)]
    return Due(action, why, latest.at + wait, latest.record)


def urgency(due: Due, as_of: datetime) -> tuple[datetime, datetime]:
    """Returns a sort key: what is due comes first, and of that, the longest overdue.

    A pressing reason has only a head start, so that hard goals cannot keep the others out for good.
    """
    return max(due.at, as_of), due.at + HEAD_START * list(ReviewReason).index(due.why)


def may_check(action: ReviewAction, due_at: datetime, as_of: datetime) -> bool:
    """A goal that is stuck needs teaching, so it is asked again only after a break."""
    return due_at + (BREAK if action is ReviewAction.RETEACH else timedelta()) <= as_of
