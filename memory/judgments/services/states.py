"""Goal states and review candidates, for services that have authorized."""

from datetime import datetime

from learnmem.projects.schemas import GoalInfo
from learnmem.vocabulary import Audience
from memory.judgments import sentences
from memory.judgments.rules.estimate import estimate
from memory.judgments.rules.review import MINUTES, STALE_AFTER, next_review, urgency
from memory.judgments.rules.standings import Tallies
from memory.judgments.schemas import Conflict, ReviewCandidate, State
from memory.judgments.services.evidence import Goals
from memory.judgments.services.tallies import tallies_of


def states_of(project_id: str, goals: Goals, audience: Audience, as_of: datetime) -> list[State]:
    tallies = tallies_of(project_id, audience, goals) if goals else Tallies()
    return [state_of(tallies, goal, as_of) for goal in goals.values()]


def state_of(tallies: Tallies, goal: GoalInfo, as_of: datetime) -> State:
    standing = tallies.standing(goal.id)
    seen, said = standing.observed, standing.reported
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
        estimate=round(estimate(seen.run, tallies.overall.observed), 4) if seen.latest else None,
        last_seen_at=seen.latest.at if seen.latest else None,
        is_stale=bool(seen.latest and as_of - seen.latest.at >= STALE_AFTER),
        last_reported_at=said.latest.at if said.latest else None,
        weakest_item=None,
        because=sentences.because(standing, goal.kind, as_of),
        evidence=[*sorted(earlier), *standing.evidence],
        set_apart=list(standing.set_apart),
        conflicts=[
            Conflict(records=list(each.records), because=str(sentences.DISAGREEMENTS[each.kind]))
            for each in standing.all_disagreements
        ],
    )


def candidates_of(
    tallies: Tallies, goals: Goals, as_of: datetime, *, upcoming: bool = False
) -> list[ReviewCandidate]:
    dues = [
        (goal.id, due)
        for goal in goals.values()
        if (due := next_review(goal.kind, tallies.standing(goal.id)))
        and (upcoming or due.at <= as_of)
    ]
    dues.sort(key=lambda pair: urgency(pair[1], as_of))
    return [
        ReviewCandidate(
            goal=goal_id,
            action=due.action,
            reason=str(sentences.REVIEW_REASONS[due.why]),
            minutes=MINUTES[due.action],
            due_at=due.at,
            evidence=[due.record],
        )
        for goal_id, due in dues
    ]
