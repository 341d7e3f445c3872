"""Stamps work with the help that its learner has just had in another of their Projects."""

from collections.abc import Collection, Sequence
from datetime import datetime

from django.db.models import Q, QuerySet

from learnmem.projects.models import Project
from learnmem.projects.services.goals import goals_of
from learnmem.projects.services.learners import linked_projects
from learnmem.vocabulary import WORK_KINDS, Assistance, Kind, Provenance, Status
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
    if project.learner_id and new:
        for record in _reached(_help_before(project, new), new, goals):
            _stamp(record)


def possible_help(records: Sequence[Record]) -> list[str]:
    """Returns the ids of these new records that may show how, and of the versions they correct."""
    shows = (Assistance.WORKED_EXAMPLE, Assistance.ANSWER_SHOWN)
    ids = [record.id for record in records if record.assistance in shows]
    return ids + [r.supersedes for r in records if r.supersedes and r.assistance]


def projects_reached(project: Project, ids: Collection[str]) -> list[str]:
    """Returns the learner's other Projects that hold work from just after this help."""
    if not (helps := _helps(id__in=ids)):
        return []
    work = _work_after(helps).filter(project__in=linked_projects(project).order_by())
    return list(work.values_list("project", flat=True).distinct())


def restamp(project: Project, ids: Collection[str]) -> list[Record]:
    """Follows help that arrived late or was corrected. Returns the saved work that it changed.

    Forgotten help is never among `ids`, so its stamp stays. The caller holds the Project's lock.
    """
    helps, goals = _helps(id__in=ids), goals_of(project.id)
    near = list(_work_after(helps).filter(project=project)) if helps else []
    if not (work := _reached(helps, near, goals)):
        return []
    helped, changed = _reached(_help_before(project, work), work, goals), []
    for record in work:
        before = record.assistance
        if record.own_assistance and record not in helped:
            record.assistance, record.own_assistance = record.own_assistance, None
        elif record in helped and not record.supersedes:
            _stamp(record)
        if record.assistance != before:
            record.save(update_fields=["assistance", "own_assistance"])
            changed.append(record)
    return changed


def _stamp(record: Record) -> None:
    had = Assistance(record.assistance or Assistance.UNKNOWN)
    if had.rank < Assistance.WORKED_EXAMPLE.rank:
        record.assistance, record.own_assistance = Assistance.WORKED_EXAMPLE, had


def _helps(**filters: object) -> list[Record]:
    found = Record.objects.filter(_SHOWS_HOW, contests=None, **filters)
    return list(found.only("project", "occurred_at", "provenance", "goal_versions"))


def _help_before(project: Project, work: Sequence[Record]) -> list[Record]:
    first, last = _span(work)
    return _helps(
        project__in=linked_projects(project).order_by(),
        occurred_at__range=(first - SITTING, last),
        status=Status.ACTIVE,
    )


def _work_after(helps: Sequence[Record]) -> QuerySet[Record]:
    first, last = _span(helps)
    work = Record.objects.filter(kind__in=WORK_KINDS, status=Status.ACTIVE, contests=None)
    return work.filter(occurred_at__range=(first, last + SITTING))


def _span(records: Sequence[Record]) -> tuple[datetime, datetime]:
    times = [record.occurred_at for record in records if record.occurred_at]
    return min(times), max(times)


def _reached(helps: Sequence[Record], work: Sequence[Record], goals: Goals) -> list[Record]:
    theirs = {source: goals_of(source) for source in {given.project_id for given in helps}}
    reached: dict[str, Record] = {}
    for given in helps:
        shown = [theirs[given.project_id][g] for g in given.goals if g in theirs[given.project_id]]
        same = {goal.id for goal in goals.values() if any(is_same_goal(goal, s) for s in shown)}
        reached |= {r.id: r for r in work if same & r.goal_versions.keys() and _reaches(given, r)}
    return list(reached.values())


def _reaches(given: Record, work: Record) -> bool:
    """As within a Project, help that was only reported never counts against observed work."""
    assert given.occurred_at and work.occurred_at  # noqa: S101, PT018 (only a tombstone has none)
    is_trusted = given.provenance == Provenance.OBSERVED or work.provenance != Provenance.OBSERVED
    return is_trusted and given.occurred_at <= work.occurred_at <= given.occurred_at + SITTING
