"""The items of a goal that is practised by repetition: each fact, or each passage of a piece."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime

from learnmem.vocabulary import LOG_ITEM, GoalKind, Level, Result
from memory.judgments.rules.estimate import Run
from memory.judgments.rules.events import Try
from memory.judgments.rules.levels import Footing, falls_short, footing_after, highest
from memory.judgments.rules.recall import Recall, recall_after

WHOLE = ""
"""The part that attempts with no item of their own belong to."""
MOST_PARTS = 1000


@dataclass(frozen=True, slots=True)
class Part:
    at: datetime
    record: str
    """The latest attempt."""
    is_clean: bool
    """Whether its latest first try was right unaided, with no slip since."""
    footing: Footing = Footing()  # noqa: RUF009 (frozen)
    """Its own level, in a performance."""
    recall: Recall | None = None
    """Its own schedule, if it is a fact."""

    @property
    def strength(self) -> tuple[int, bool, float, datetime]:
        """A sort key. The passage that is weakest, or the fact that is due soonest, comes first."""
        due = self.recall.due if self.recall else self.at
        return self.footing.level.rank, self.is_clean, self.footing.run.lately, due


Parts = Mapping[str, Part]


def parts_after(parts: Parts, attempt: Try, kind: GoalKind, project: Run) -> Parts:
    event = attempt.event
    name = WHOLE if event.item.startswith(LOG_ITEM) else event.item
    before = parts.get(name) or Part(event.at, event.id, is_clean=False)
    is_right = not falls_short(attempt, kind)
    alone = attempt.result is Result.ALONE
    is_clean = is_right and (alone or (before.is_clean and not attempt.tests_independence))
    footing, recall = before.footing, before.recall
    if kind is GoalKind.PERFORMANCE:
        footing = footing_after(footing, attempt, kind, project)
    elif attempt.tests_independence:
        recall = recall_after(recall, event.at, recalled=alone)
    after = {**parts, name: Part(event.at, event.id, is_clean, footing, recall)}
    if len(after) > MOST_PARTS:
        del after[max(after, key=lambda each: (after[each].strength, each))]
    return after


def weakest_first(parts: Parts) -> list[tuple[str, Part]]:
    return sorted(parts.items(), key=lambda pair: (pair[1].strength, pair[0]))


def performance_level(before: Level, parts: Parts, attempt: Try) -> Level:
    """The weakest item's level. Only a take that falls short lowers it, by one step."""
    weakest = min((part.footing.level for part in parts.values()), key=lambda level: level.rank)
    if not falls_short(attempt, GoalKind.PERFORMANCE):
        return highest(before, weakest)
    steps = {Level.SECURE: Level.ON_OWN, Level.ON_OWN: Level.GETTING_THERE}
    return highest(steps.get(before, Level.NOT_YET), weakest)
