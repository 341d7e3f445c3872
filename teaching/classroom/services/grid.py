"""A class's pupils by its goals, in a fixed number of queries, and as a spreadsheet."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from django.utils import timezone
from django.utils.translation import gettext as _

from learnmem import clock
from learnmem.files.media import Media
from learnmem.files.sheets import AsSheet, write_sheet
from learnmem.files.sheets import Cell as SheetCell
from learnmem.projects.services import classes
from learnmem.text.names import by_name, normalize_name
from learnmem.vocabulary import Level
from learnmem.workspaces.principal import Principal
from memory import service as memory
from memory.service import GoalOverview, Mistake
from teaching.classroom.schemas import Cell, Grid, GridRow, PupilsMistake, SharedMistake

UNSEEN_AFTER = timedelta(days=14)


def class_grid(actor: Principal, class_id: str) -> Grid:
    """Returns the grid of the pupils whose record the actor may read."""
    names = {pupil.id: pupil.name for pupil in classes.get_class(actor, class_id).projects}
    overviews, seen = memory.goal_overviews(actor, names), memory.last_seen(actor, names)
    waiting, calls = memory.open_work(actor, names), memory.calls_for_help(actor, names)
    oldest = {goal: work.record for work in reversed(waiting) for goal in work.goals}
    placed = {project: _by_column(overviews[project]) for project in names if project in overviews}
    columns = {column: goal.title for own in placed.values() for column, goal in own.items()}
    long_ago = clock.now() - UNSEEN_AFTER
    return Grid(
        goals=list(columns.values()),
        rows=[
            GridRow(
                project=project,
                name=names[project],
                last_seen_at=seen.get(project),
                is_unseen=(seen.get(project) or long_ago) <= long_ago,
                to_mark=sum(work.project == project for work in waiting),
                calls_for_help=[call for call in calls if call.project == project],
                cells=[
                    goal and Cell(to_mark=oldest.get(goal.goal), **vars(goal))
                    for goal in map(own.get, columns)
                ],
            )
            for project, own in placed.items()
        ],
        shared_mistakes=_shared_mistakes(memory.recent_mistakes(actor, names), overviews, names),
        to_mark=len({work.piece for work in waiting}),
    )


def _by_column(goals: Sequence[GoalOverview]) -> dict[tuple[str, int], GoalOverview]:
    """A pupil's second goal of the same title gets a column of its own."""
    placed: dict[tuple[str, int], GoalOverview] = {}
    for goal in goals:
        column = (normalize_name(goal.title), 0)
        while column in placed:
            column = (column[0], column[1] + 1)
        placed[column] = goal
    return placed


def _shared_mistakes(
    mistakes: Sequence[Mistake],
    overviews: Mapping[str, Sequence[GoalOverview]],
    names: Mapping[str, str],
) -> list[SharedMistake]:
    unsteady = {
        goal.goal: goal.title
        for own in overviews.values()
        for goal in own
        if (goal.reported_level or goal.level).rank < Level.ON_OWN.rank and not goal.was_last_alone
    }
    groups: dict[tuple[str, str], dict[str, Mistake]] = defaultdict(dict)
    for each in (each for each in mistakes if each.goal in unsteady):
        groups[normalize_name(unsteady[each.goal]), normalize_name(each.name)][each.project] = each
    shared = [
        SharedMistake(
            mistake=made[0].name,
            goal=unsteady[made[0].goal],
            pupils=[
                PupilsMistake(project=each.project, name=names[each.project], record=each.record)
                for each in sorted(made, key=lambda each: by_name(names[each.project]))
            ],
        )
        for group in groups.values()
        if len(made := list(group.values())) > 1
    ]
    return sorted(shared, key=lambda each: -len(each.pupils))


def export_grid(actor: Principal, class_id: str, query: AsSheet) -> Media:
    group, grid = classes.find_class(actor, class_id), class_grid(actor, class_id)
    zone, now = ZoneInfo(group.timezone), clock.now()
    rows: list[list[SheetCell]] = [[_("Pupil"), _("Last seen"), _("To mark"), *grid.goals]]
    for row in grid.rows:
        seen = row.last_seen_at and row.last_seen_at.astimezone(zone).date()
        with timezone.override(zone):
            rows.append([row.name, seen, row.to_mark, *(_in_words(c, now) for c in row.cells)])
    return write_sheet(group.name, rows, query.format)


def _in_words(cell: Cell | None, now: datetime) -> str:
    if cell is None:
        return ""
    reported = cell.reported_level and _("reported: %s") % memory.LEVELS[cell.reported_level]
    notes = [
        reported,
        cell.is_stuck and _("stuck"),
        cell.leans_on_help and _("leans on help"),
        cell.to_mark and _("awaits marking"),
        memory.dated_note(cell, now),
    ]
    return "; ".join(str(each) for each in (memory.LEVELS[cell.level], *notes) if each)
