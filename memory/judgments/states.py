"""Goal states and review candidates, for services that have authorized."""

from datetime import datetime

from learnmem.projects.shapes import GoalInfo
from memory.judgments import wording
from memory.judgments.books import book_of
from memory.judgments.evidence import Goals
from memory.rules.book import Book, Standing
from memory.rules.estimate import estimate
from memory.rules.review import MINUTES, next_review, pressure
from memory.shapes import Conflict, ReviewCandidate, State
from memory.vocabulary import Audience


def states_of(project_id: str, goals: Goals, audience: Audience, as_of: datetime) -> list[State]:
    book = book_of(project_id, audience, goals) if goals else Book()
    return [state_of(book, goal, as_of) for goal in goals.values()]


def state_of(book: Book, goal: GoalInfo, as_of: datetime) -> State:
    standing = book.goals.get(goal.id) or Standing()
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
        estimate=round(estimate(seen.run, book.overall.observed), 4) if seen.latest else None,
        last_seen_at=seen.latest.at if seen.latest else None,
        because=wording.because(standing, goal.kind, as_of),
        evidence=[*sorted(earlier), *standing.evidence],
        set_apart=list(standing.set_apart),
        conflicts=[
            Conflict(records=list(each.records), because=str(wording.DISPUTES[each.kind]))
            for each in standing.all_disagreements
        ],
    )


def candidates_of(
    book: Book, goals: Goals, as_of: datetime, *, upcoming: bool = False
) -> list[ReviewCandidate]:
    dues = [
        (goal.id, due)
        for goal in goals.values()
        if (due := next_review(goal.kind, book.goals.get(goal.id) or Standing()))
        and (upcoming or due.at <= as_of)
    ]
    dues.sort(key=lambda pair: pressure(pair[1], as_of))
    return [
        ReviewCandidate(
            goal=goal_id,
            action=due.action,
            reason=str(wording.REVIEW_REASONS[due.why]),
            minutes=MINUTES[due.action],
            due_at=due.at,
            evidence=[due.record],
        )
        for goal_id, due in dues
    ]
