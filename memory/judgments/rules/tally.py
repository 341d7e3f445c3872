"""How one marked attempt moves a goal's level, help trend, retention and transfer."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from learnmem.vocabulary import (
    Assistance,
    Form,
    GoalKind,
    HelpTrend,
    Level,
    Result,
    Retention,
    Sufficiency,
    Transfer,
)
from memory.judgments.rules.difficulty import Share
from memory.judgments.rules.estimate import GOAL_PACE, SECURE_FROM, Run, estimate
from memory.judgments.rules.events import Try
from memory.judgments.rules.help import Cue
from memory.judgments.rules.recall import Recall, recall_after

BREAK = timedelta(hours=20)
ITEMS_FOR_SECURE = 3
ITEMS_FOR_ENOUGH = 3
SUCCESSES_IN_TREND = 3

ONE_STEP_DOWN = {
    Level.UNKNOWN: Level.NOT_YET,
    Level.NOT_YET: Level.NOT_YET,
    Level.WITH_HELP: Level.NOT_YET,
    Level.GETTING_THERE: Level.WITH_HELP,
    Level.ON_OWN: Level.WITH_HELP,
    Level.SECURE: Level.ON_OWN,
}


@dataclass(frozen=True, slots=True)
class LatestTry:
    record: str
    at: datetime
    result: Result
    assistance: Assistance
    source: str
    repeated: bool


@dataclass(frozen=True, slots=True)
class Tally:
    """All that the rules keep of one goal's observed attempts, or of its reported ones."""

    level: Level = Level.UNKNOWN
    latest: LatestTry | None = None
    items: int = 0
    misses_in_a_row: int = 0
    run: Run = Run()  # noqa: RUF009 (frozen)
    share: Share = Share()  # noqa: RUF009
    beyond_choices: bool = False
    """Some unaided success was not multiple choice."""
    explained: bool = False
    successes: tuple[Assistance, ...] = ()
    """The help before each of the latest successes."""
    retention: Retention = Retention.UNKNOWN
    retention_record: str = ""
    breaks_held: int = 0
    transfer: Transfer = Transfer.UNKNOWN
    transfer_record: str = ""
    settings: tuple[str, ...] = ()
    succeeded_in: str = ""
    """The latest named setting with a success."""
    helped_at: datetime | None = None
    cues: tuple[Cue, ...] = ()
    recall: Recall | None = None
    """The FSRS schedule, if the goal is a fact."""

    @property
    def trend(self) -> HelpTrend:
        known = [given for given in self.successes if given is not Assistance.UNKNOWN]
        if not known:
            return HelpTrend.UNKNOWN
        if all(given is Assistance.NONE for given in known):
            return HelpTrend.NONE
        eased = known[-1].rank < max(given.rank for given in known)
        return HelpTrend.FADING if eased else HelpTrend.NEEDED

    @property
    def is_stuck(self) -> bool:
        return self.level is Level.NOT_YET and self.misses_in_a_row >= (2 if self.items > 1 else 3)

    @property
    def leans_on_help(self) -> bool:
        helped = [each for each in self.successes if each.rank > Assistance.UNKNOWN.rank]
        return len(helped) > 1 and self.trend is HelpTrend.NEEDED

    @property
    def sufficiency(self) -> Sufficiency:
        if not self.items:
            return Sufficiency.NONE
        return Sufficiency.THIN if self.items < ITEMS_FOR_ENOUGH else Sufficiency.ENOUGH


def tally_after(before: Tally, attempt: Try, kind: GoalKind, project: Run) -> Tally:
    """`project` is the Project's run of first attempts, this one included."""
    event, result = attempt.event, attempt.result
    alone = result is Result.ALONE
    success = result is not Result.MISSED and not attempt.already_solved
    repeated = result is not Result.MISSED and attempt.already_solved
    after = replace(
        before,
        latest=LatestTry(
            event.id, event.at, result, attempt.assistance, attempt.verdict.source, repeated
        ),
        items=before.items + attempt.first,
        misses_in_a_row=before.misses_in_a_row + 1 if result is Result.MISSED else 0,
        run=before.run.then(alone, GOAL_PACE) if attempt.tests_independence else before.run,
        beyond_choices=before.beyond_choices or (alone and event.form is not Form.CHOICE),
        explained=before.explained or (success and event.form is Form.EXPLANATION),
        successes=(before.successes + (attempt.assistance,) * success)[-SUCCESSES_IN_TREND:],
        succeeded_in=(success and event.setting) or before.succeeded_in,
    )
    if kind is GoalKind.FACT and attempt.tests_independence:
        after = replace(after, recall=recall_after(before.recall, event.at, recalled=alone))
    after = _with_transfer(_with_retention(after, before, attempt), before, attempt)
    return replace(after, level=_level(after, attempt, kind, project))


def _level(tally: Tally, attempt: Try, kind: GoalKind, project: Run) -> Level:
    level = tally.level
    if attempt.result is Result.ALONE:
        secure = level is Level.SECURE or _is_secure(tally, kind, project)
        return Level.SECURE if secure else Level.ON_OWN
    # Struggling with one item is one error, however many tries it takes.
    newly_missed = attempt.already_solved and attempt.result is Result.MISSED
    if attempt.tests_independence or newly_missed:
        level = ONE_STEP_DOWN[level]
    if attempt.result is Result.HELPED and level.rank < Level.WITH_HELP.rank:
        return Level.WITH_HELP
    return level


def _is_secure(tally: Tally, kind: GoalKind, project: Run) -> bool:
    return (
        tally.run.successes >= ITEMS_FOR_SECURE
        and tally.beyond_choices
        and (tally.explained or kind is not GoalKind.CONCEPT)
        and estimate(tally.run, project) >= SECURE_FROM
    )


def _with_retention(after: Tally, before: Tally, attempt: Try) -> Tally:
    event = attempt.event
    if not before.successes or before.latest is None or event.at - before.latest.at < BREAK:
        return after
    if attempt.result is Result.ALONE:
        if before.helped_at and event.at - before.helped_at < BREAK:
            return after  # help since the break was practice, so nothing was tested
        held = before.breaks_held + 1
        return replace(
            after, retention=Retention.SHOWN, retention_record=event.id, breaks_held=held
        )
    if attempt.result is Result.MISSED or attempt.tests_independence:
        return replace(after, retention=Retention.LAPSED, retention_record=event.id, breaks_held=0)
    return after  # right on an old item, or with help not known: it shows neither


def _with_transfer(after: Tally, before: Tally, attempt: Try) -> Tally:
    setting = attempt.event.setting
    if not setting or setting in before.settings:
        return after
    after = replace(after, settings=(*before.settings, setting))
    if not before.succeeded_in or not attempt.tests_independence:
        return after
    shown = Transfer.SHOWN if attempt.result is Result.ALONE else Transfer.NOT_SHOWN
    return replace(after, transfer=shown, transfer_record=attempt.event.id)
