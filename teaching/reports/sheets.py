"""The log and the grid, and each of them as a spreadsheet."""

from zoneinfo import ZoneInfo

from django.utils.translation import gettext as _

from learnmem.errors import inside
from learnmem.files.media import Media
from learnmem.files.sheets import Cell as SheetCell
from learnmem.files.sheets import write_sheet
from learnmem.projects import classes
from learnmem.projects.access import open_project, readable_projects
from learnmem.projects.goals import titles_of
from learnmem.workspaces.principal import Grant, Principal
from memory import service as memory
from memory.shapes import LogDetails, Sourced
from memory.vocabulary import Audience
from teaching.classroom.grid import class_grid
from teaching.shapes import AsSheet, Cell, LogQuery, LogSheet


def list_log(actor: Principal, query: LogQuery, most: int | None = None) -> list[Sourced]:
    """Latest first."""
    with inside("projects"):
        ids = filter(None, query.projects.split(","))
        projects = [open_project(actor, each, Grant.READ).project.id for each in ids]
    if query.school_class:
        projects += [each.id for each in classes.get_class(actor, query.school_class).projects]
    elif not projects:
        projects = list(readable_projects(actor))
    return memory.list_log(actor, projects, query, most)


def export_log(actor: Principal, query: LogSheet) -> Media:
    entries = list_log(actor, query)
    projects = readable_projects(actor, {each.project for each in entries})
    goals = {goal: title for own in titles_of(projects).values() for goal, title, _kind in own}
    rows: list[list[SheetCell]] = [
        [
            *(_("Learner"), _("Date"), _("Project"), _("Subject"), _("Minutes"), _("Read")),
            *(_("Done"), _("Goal"), _("How it went"), _("Files"), _("Logged by"), _("Adults only")),
        ]
    ]
    for each in (each for each in reversed(entries) if each.project in projects):
        record, details = each.record, each.record.log or LogDetails()
        zone = ZoneInfo(projects[each.project].timezone)
        rows.append(
            [
                each.learner_name,
                record.occurred_at and record.occurred_at.astimezone(zone).date(),
                *(each.project_title, details.subject, details.minutes, details.reading),
                record.text,
                "; ".join(goals.get(goal, "") for goal in record.goals),
                memory.how_it_went(record),
                ", ".join(file.name for file in record.files),
                record.source.name if record.source else None,
                _("Yes") if record.audience is Audience.ADULTS else "",
            ]
        )
    return write_sheet(_("Log"), rows, query.format)


def export_grid(actor: Principal, class_id: str, query: AsSheet) -> Media:
    group, grid = classes.find_class(actor, class_id), class_grid(actor, class_id)
    zone = ZoneInfo(group.timezone)
    rows: list[list[SheetCell]] = [[_("Pupil"), _("Last seen"), _("To mark"), *grid.goals]]
    for row in grid.rows:
        seen = row.last_seen_at and row.last_seen_at.astimezone(zone).date()
        rows.append([row.name, seen, row.to_mark, *map(_in_words, row.cells)])
    return write_sheet(group.name, rows, query.format)


def _in_words(cell: Cell | None) -> str:
    if cell is None:
        return ""
    reported = cell.reported_level and _("reported: %s") % memory.LEVELS[cell.reported_level]
    notes = [
        reported,
        cell.is_stuck and _("stuck"),
        cell.leans_on_help and _("leans on help"),
        cell.to_mark and _("awaits marking"),
    ]
    return "; ".join(str(each) for each in (memory.LEVELS[cell.level], *notes) if each)
