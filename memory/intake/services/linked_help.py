"""Stamps work with the help that its learner has just had in another of their Projects."""

from collections.abc import Sequence

from django.db.models import Q

from learnmem.projects.models import Project
from learnmem.projects.services.goals import goals_of
from learnmem.projects.services.learners import linked_projects
from learnmem.vocabulary import Assistance, Kind, Provenance, Status, most_help
from memory.intake.rules import is_same_goal
from memory.judgments.rules.help import SITTING
from memory.judgments.services.evidence import Goals
from memory.records.models import Record

# An attempt's `worked_example` may itself be a stamp, and must not start the half hour again.
_SHOWS_HOW = Q(kind=Kind.HELP, assistance=Assistance.WORKED_EXAMPLE) | Q(
    kind__in=(Kind.HELP, Kind.ATTEMPT), assistance=Assistance.ANSWER_SHOWN
)


def stamp_linked_help(project: Project, work: Sequence[Record], goals: Goals) -> None:
    """Stamps unsaved work, so that a state needs only its own Project's records.

    A correction keeps the assistance that it was given.
    """
    new = [record for record in work if not (record.supersedes or record.contests)]
    if project.learner_id is None or not new:
        return
    times = [record.occurred_at for record in new if record.occurred_at]
    helps = list(
        Record.objects.filter(
            _SHOWS_HOW,
            project__in=linked_projects(project).order_by(),
            occurred_at__range=(min(times) - SITTING, max(times)),
            status=Status.ACTIVE,
            contests=None,
        ).only("project", "occurred_at", "provenance", "goal_versions")
    )
    theirs = {source: goals_of(source) for source in {given.project_id for given in helps}}
    for given in helps:
        shown = [theirs[given.project_id][g] for g in given.goals if g in theirs[given.project_id]]
        same = {goal.id for goal in goals.values() if any(is_same_goal(goal, s) for s in shown)}
        for record in new:
            if not same.isdisjoint(record.goal_versions) and _reaches(given, record):
                had = Assistance(record.assistance or Assistance.UNKNOWN)
                record.assistance = most_help(had, Assistance.WORKED_EXAMPLE)


def _reaches(given: Record, work: Record) -> bool:
    """As within a Project, help that was only reported never counts against observed work."""
    assert given.occurred_at and work.occurred_at  # noqa: S101, PT018 (only a tombstone has none)
    is_trusted = given.provenance == Provenance.OBSERVED or work.provenance != Provenance.OBSERVED
    return is_trusted and given.occurred_at <= work.occurred_at <= given.occurred_at + SITTING
