"""A template tag for the cells of a class's grid."""

from django.template import Library
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from learnmem import clock
from learnmem.vocabulary import Level
from memory.service import LEVELS, age_note
from teaching.classroom.schemas import Cell, GridRow

register = Library()


@register.simple_tag
def grid_cells(row: GridRow) -> SafeString:
    """Renders a row's cells in Python, since a template for each of 600 cells is too slow."""
    goals = reverse("goal", args=[row.project, "-"]).removesuffix("-")
    words = {level: str(name) for level, name in LEVELS.items()}
    return format_html_join(
        "", "<td>{}</td>", ([_cell(row, c, goals, words) if c else ""] for c in row.cells)
    )


def _cell(row: GridRow, cell: Cell, goals: str, words: dict[Level, str]) -> SafeString:
    notes = [
        cell.reported_level and _("Reported: %s") % words[cell.reported_level],
        cell.is_stuck and _("Stuck"),
        cell.leans_on_help and _("Leans on help"),
    ]
    age = age_note(cell, clock.now())
    shown = format_html(
        '<a class="cell {}" href="{}{}"><i class="dot"></i>{}{}{}</a>',
        f"{cell.level} stale" if age else cell.level,
        goals,
        cell.goal,
        words[cell.level],
        format_html_join("", " <b>{}</b>", ([note] for note in notes if note)),
        age and format_html(" <small>{}</small>", age),
    )
    if not cell.to_mark:
        return shown
    work = reverse("work", args=[row.project, cell.to_mark])
    return shown + format_html('<a class="to-mark" href="{}">{}</a>', work, _("To mark"))
