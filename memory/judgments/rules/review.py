"""When a goal is next worth coming back to, and how."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum

from learnmem.vocabulary import Assistance, GoalKind, Level, Result, ReviewAction
from memory.judgments.rules.help import BREAK
from memory.judgments.rules.parts import WHOLE, Part, weakest_first
from memory.judgments.rules.standings import Standing
from memory.judgments.rules.tally import LatestTry, Tally

INTERVALS = (BREAK, *(timedelta(days=days) for days in (3, 7, 14, 28)))
"""The wait to review a concept or skill, by the checks passed in a row after a break."""

STALE_AFTER = timedelta(days=14)
HEAD_START = timedelta(days=2)
"""How much earlier each reason for review sorts than the next, less pressing one."""
MOST_FOR_IMPORTANCE = timedelta(days=21)
FACTS_NAMED, PASSAGES_NAMED = 20, 3

MINUTES = {
    ReviewAction.RECALL: 1,
    ReviewAction.PRACTISE: 2,
    ReviewAction.APPLY: 2,
    ReviewAction.EXPLAIN: 3,
    ReviewAction.RETEACH: 5,
}


class ReviewReason(StrEnum):
    SLIPPED = "slipped"
    NEARLY = "nearly"
    WEAK_PART = "weak_part"
    NEEDED_HELP = "needed_help"
    TRIED_AGAIN = "tried_again"
    HELP_NOT_KNOWN = "help_not_known"
    ONLY_REPEATED = "only_repeated"
    STUCK = "stuck"
    ONLY_REPORTED = "only_reported"
    NO_BREAK_YET = "no_break_yet"
    TIME_PASSED = "time_passed"


PLACES = {
    ReviewReason.SLIPPED: 0,
    ReviewReason.NEARLY: 0,
    ReviewReason.NEEDED_HELP: 1,
    ReviewReason.TRIED_AGAIN: 1,
    ReviewReason.HELP_NOT_KNOWN: 1,
    ReviewReason.ONLY_REPEATED: 1,
    ReviewReason.STUCK: 2,
    ReviewReason.WEAK_PART: 3,
    ReviewReason.ONLY_REPORTED: 3,
    ReviewReason.NO_BREAK_YET: 4,
    ReviewReason.TIME_PASSED: 5,
}
"""Each reason's place, from the most pressing."""


@dataclass(frozen=True)
class Due:
    action: ReviewAction
    why: ReviewReason
    at: datetime
    record: str
    """The attempt that the timing rests on."""
    practised_at: datetime
    """The goal's latest attempt, at any item."""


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
    parts = weakest_first(tally.parts)
    unclean = [part for _name, part in parts if not part.is_clean]
    last = unclean[0] if unclean else latest
    if tally.level is Level.NOT_YET:
        return Due(ReviewAction.RETEACH, ReviewReason.STUCK, last.at, last.record, latest.at)
    if why := _trouble(tally, latest, has_weak_part=bool(unclean)):
        return Due(action_for(kind, unsteady=True), why, last.at, last.record, latest.at)
    if standing.report_is_newest:
        why = ReviewReason.ONLY_REPORTED
    else:
        why = ReviewReason.TIME_PASSED if tally.breaks_held else ReviewReason.NO_BREAK_YET
    action = action_for(kind, unsteady=False)
    if parts:
        first = min((part for _name, part in parts), key=lambda part: _due_at(part, tally))
        return Due(action, why, _due_at(first, tally), first.record, latest.at)
    return Due(action, why, latest.at + _wait(tally), latest.record, latest.at)


def items_to_review(kind: GoalKind, standing: Standing, as_of: datetime) -> list[str]:
    """The facts or passages that are due, weakest first. If none is, the one that is next."""
    tally = standing.tally(observed=not standing.report_is_newest)
    parts = [(name, part) for name, part in weakest_first(tally.parts) if name != WHOLE]
    due = [name for name, part in parts if not part.is_clean or _due_at(part, tally) <= as_of]
    if not due and parts:
        return [min(parts, key=lambda pair: _due_at(pair[1], tally))[0]]
    return due[: PASSAGES_NAMED if kind is GoalKind.PERFORMANCE else FACTS_NAMED]


def _trouble(tally: Tally, latest: LatestTry, *, has_weak_part: bool) -> ReviewReason | None:
    if latest.result is Result.MISSED:
        return ReviewReason.NEARLY if latest.is_nearly else ReviewReason.SLIPPED
    if latest.result is Result.HELPED and not latest.repeated:
        if latest.assistance is Assistance.UNKNOWN:
            return ReviewReason.HELP_NOT_KNOWN if tally.level is Level.WITH_HELP else None
        again = latest.revised or latest.assistance is Assistance.RETRY
        return ReviewReason.TRIED_AGAIN if again else ReviewReason.NEEDED_HELP
    if has_weak_part:
        return ReviewReason.WEAK_PART
    return ReviewReason.ONLY_REPEATED if tally.level is Level.WITH_HELP else None


def _wait(tally: Tally) -> timedelta:
    return INTERVALS[min(tally.breaks_held, len(INTERVALS) - 1)]


def _due_at(part: Part, tally: Tally) -> datetime:
    return part.recall.due if part.recall else part.at + _wait(tally)


def is_stale(tally: Tally, as_of: datetime) -> bool:
    """Whether a level is so old that it is due a check. One that has held lasts longer."""
    if tally.latest is None or as_of - tally.latest.at < STALE_AFTER:
        return False
    dues = (_due_at(part, tally) if part.is_clean else part.at for part in tally.parts.values())
    return min(dues, default=tally.latest.at + _wait(tally)) <= as_of


def urgency(due: Due, as_of: datetime, importance: float = 1.0) -> tuple[datetime, datetime]:
    """Returns a sort key: what is due comes first, and of that, the longest overdue.

    A pressing reason, or importance, gives only a head start, so no goal is kept out for good.
    """
    head_start = MOST_FOR_IMPORTANCE * importance / (importance + 2)
    waiting_since = max(due.at, due.practised_at)  # or one neglected fact would always be first
    return max(due.at, as_of), waiting_since + HEAD_START * PLACES[due.why] - head_start


def may_check(action: ReviewAction, due_at: datetime, as_of: datetime) -> bool:
    """A goal that is stuck needs teaching, so it is asked again only after a break."""
    return due_at + (BREAK if action is ReviewAction.RETEACH else timedelta()) <= as_of
