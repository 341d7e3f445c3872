"""Goal states and review candidates, for services that have authorized."""

from datetime import datetime

from learnmem.projects.schemas import GoalInfo
from learnmem.vocabulary import Audience, GoalKind
from memory.judgments import sentences
from memory.judgments.rules.difficulty import Difficulty
from memory.judgments.rules.estimate import estimate
from memory.judgments.rules.parts import WHOLE, weakest_first
from memory.judgments.rules.review import MINUTES, is_stale, items_to_review, next_review, urgency
from memory.judgments.rules.standings import Standing, Tallies
from memory.judgments.rules.tally import weakest_item
from memory.judgments.schemas import Conflict, ItemState, ReviewCandidate, State
from memory.judgments.services.evidence import Goals
from memory.judgments.services.tallies import tallies_of

ITEMS_LISTED = 20


def states_of(project_id: str, goals: Goals, audience: Audience, as_of: datetime) -> list[State]:
    tallies = tallies_of(project_id, audience, goals) if goals else Tallies()
    return [state_of(tallies, goal, as_of) for goal in goals.values()]


def state_of(
    tallies: Tallies,
    goal: GoalInfo,
    as_of: datetime,
    *,
    item: str = "",
    difficulty: Difficulty | None = None,
) -> State:
    """With `item` and its present `difficulty`, the estimate is for that question."""
    standing = tallies.standing(goal.id)
    seen, said = standing.observed, standing.reported
    newest = standing.tally(observed=not standing.report_is_newest)
    chance = None
    if seen.latest:
        item = item or weakest_item(seen, goal.kind) or ""
        known = seen.features(tallies.overall.observed, as_of, item, difficulty)
        chance = round(estimate(known), 4)
    earlier = {seen.retention_record, seen.transfer_record} - {"", *standing.evidence}
    return State(
        goal=goal.id,
        title=goal.title,
        level=seen.level,
        reported_level=said.level,
        reported_by=said.latest.source if said.latest and standing.report_is_newest else None,
        assistance=seen.trend,
        retention=seen.retention,
        transfer=seen.transfer,
        sufficiency=seen.sufficiency,
        estimate=chance,
        last_seen_at=seen.latest.at if seen.latest else None,
        is_stale=is_stale(seen, as_of),
        is_report_stale=is_stale(said, as_of),
        items=_item_states(standing) if goal.kind is GoalKind.PERFORMANCE else [],
        last_reported_at=said.latest.at if said.latest else None,
        weakest_item=weakest_item(newest, goal.kind),
        because=sentences.because(standing, goal.kind, as_of),
        evidence=[*sorted(earlier), *standing.evidence],
        set_apart=list(standing.set_apart),
        conflicts=[
            Conflict(records=list(each.records), because=str(sentences.DISAGREEMENTS[each.kind]))
            for each in standing.all_disagreements
        ],
    )


def _item_states(standing: Standing) -> list[ItemState]:
    """An item stands as it was last seen or reported, whichever is newer."""
    seen, said = standing.observed.parts, standing.reported.parts
    newer = {n: part for n, part in said.items() if n not in seen or part.at > seen[n].at}
    return [
        ItemState(
            item=name, level=part.footing.level, last_seen_at=part.at, is_reported=name in newer
        )
        for name, part in weakest_first({**seen, **newer})
        if name != WHOLE
    ][:ITEMS_LISTED]


def candidates_of(
    tallies: Tallies, goals: Goals, as_of: datetime, *, upcoming: bool = False
) -> list[ReviewCandidate]:
    dues = [
        (goal.id, due)
        for goal in goals.values()
        if (due := next_review(goal.kind, tallies.standing(goal.id)))
        and (upcoming or due.at <= as_of)
    ]
    dues.sort(key=lambda pair: urgency(pair[1], as_of, goals[pair[0]].importance))
    return [
        ReviewCandidate(
            goal=goal_id,
            action=due.action,
            reason=str(sentences.REVIEW_REASONS[due.why]),
            minutes=MINUTES[due.action],
            due_at=due.at,
            items=items_to_review(goals[goal_id].kind, tallies.standing(goal_id), as_of),
            evidence=[due.record],
        )
        for goal_id, due in dues
    ]
