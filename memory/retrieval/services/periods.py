"""A Project over time: its log, a goal's attempts, and the evidence from a period."""

from collections.abc import Collection
from datetime import datetime, time
from zoneinfo import ZoneInfo

from django.db.models import Q

from learnmem import clock
from learnmem.projects.services.access import open_project, readable_projects
from learnmem.projects.services.goals import find_goal, goals_of
from learnmem.vocabulary import Audience, Kind, Status, Topic
from learnmem.workspaces.principal import Grant, Principal
from memory.judgments.rules.events import Try
from memory.judgments.schemas import TryInfo
from memory.judgments.services.evidence import evidence_of, tally_records
from memory.judgments.services.states import state_of
from memory.records.models import Mention, Record
from memory.records.schemas import StepRecord
from memory.records.services.audiences import open_to_read
from memory.records.services.lookup import active, visible_in
from memory.retrieval.schemas.overviews import Period, PeriodEvidence
from memory.retrieval.schemas.search import Sourced
from memory.retrieval.services.across_projects import sourced


def list_log(
    actor: Principal, projects: Collection[str], period: Period, most: int | None = None
) -> list[Sourced]:
    """Returns the Projects' log entries in the period, latest first."""
    readable = readable_projects(actor, projects)
    within = Q(pk__in=[])
    for zone in {project.timezone for project in readable.values()}:
        there = [project.id for project in readable.values() if project.timezone == zone]
        within |= Q(project__in=there, occurred_at__range=_bounds(period, zone))
    entries = Record.objects.filter(within, status=Status.ACTIVE, topic=Topic.LOG, contests=None)
    entries = entries.filter(visible_in(readable))
    return [sourced(record, readable) for record in entries.order_by("-occurred_at", "id")[:most]]


def goal_tries(
    actor: Principal, project_id: str, goal_id: str, *, as_learner: bool = False
) -> list[TryInfo]:
    """Returns the goal's marked attempts, oldest first."""
    _access, audience = open_to_read(actor, project_id, as_learner=as_learner)
    goal, goals = find_goal(project_id, goal_id), goals_of(project_id)
    evidence = evidence_of(project_id, audience)
    named = Q(id__in=Mention.objects.filter(target=goal.id).values("record"))
    # How an attempt is read depends on its marks, and on whatever else was done on its item.
    related = Q(item__in=evidence.filter(named).values("item")) | Q(kind=Kind.EVALUATION)
    _tallies, tries = tally_records(evidence.filter(named | related), goals)
    return [_try_info(attempt) for attempt in tries if attempt.goal == goal.id]


def period_evidence(
    actor: Principal, project_id: str, period: Period, audience: Audience
) -> PeriodEvidence:
    """Work counts at its own time, so a mark that was given after the period still applies."""
    access = open_project(actor, project_id, Grant.READ)
    project, audience = access.project, Audience.EVERYONE if access.is_onlooker else audience
    (start, end), goals = _bounds(period, project.timezone), goals_of(project_id)
    marks = Q(kind=Kind.EVALUATION, occurred_at__gte=start)
    evidence = evidence_of(project_id, audience).filter(Q(occurred_at__lte=end) | marks)
    tallies, tries = tally_records(evidence, goals)
    records = active(project_id, audience).filter(Q(occurred_at__range=(start, end)) | marks)
    return PeriodEvidence(
        records=[
            StepRecord.model_validate(record, from_attributes=True)
            for record in records.filter(contests=None).order_by("occurred_at", "seq")
        ],
        tries=[_try_info(attempt) for attempt in tries if attempt.event.at >= start],
        states=[state_of(tallies, goal, min(end, clock.now())) for goal in goals.values()],
    )


def _bounds(period: Period, zone: str) -> tuple[datetime, datetime]:
    there = ZoneInfo(zone)
    return (
        datetime.combine(period.start, time.min, there),
        datetime.combine(period.end, time.max, there),
    )


def _try_info(attempt: Try) -> TryInfo:
    return TryInfo(
        record=attempt.event.id,
        goal=attempt.goal,
        at=attempt.event.at,
        result=attempt.result,
        outcome=attempt.verdict.outcome,
        assistance=attempt.assistance,
        is_observed=attempt.event.observed,
    )
