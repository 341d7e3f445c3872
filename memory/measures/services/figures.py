"""Reads figures from records, and sorts them into series. The caller has authorized."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import NamedTuple

from django.db.models import Exists, OuterRef

from learnmem.projects.schemas import GoalInfo
from learnmem.vocabulary import Audience, Form, Kind, Provenance, Status
from memory.measures.rules import Figure, Point, Trend, by_item, trend_after
from memory.records.measures import named_item, series_name
from memory.records.models import Mention, Record
from memory.records.services.lookup import active

NO_GOAL = ""
READ = ("status", "kind", "form", "contests", "audience", "provenance", "occurred_at", "item")


class Place(NamedTuple):
    """Names a series, without differences of spelling."""

    goal: str
    name: str
    item: str


def measured(project_id: str, audience: Audience, goals: Collection[str] | None) -> list[Record]:
    """Returns the records with measures on these goals, or on any, oldest first."""
    records = active(project_id, audience).filter(measures__isnull=False)
    if goals is not None and NO_GOAL not in goals:
        records = records.filter(
            Exists(Mention.objects.filter(record=OuterRef("id"), target__in=goals))
        )
    return list(
        records.only(*READ, "measures", "goal_versions").order_by("occurred_at", "first_seq")
    )


def goals_named(record: Record) -> list[str]:
    return record.goals or [NO_GOAL]


def figures_in(
    records: Iterable[Record], goals: Mapping[str, GoalInfo]
) -> Iterator[tuple[Place, Figure]]:
    """Leaves out a team's figures, and those from before a goal's meaning changed."""
    for record in records:
        is_own = record.kind == Kind.ATTEMPT and record.form != Form.TEAM and not record.contests
        if not (is_own and record.status == Status.ACTIVE and record.occurred_at):
            continue
        item = named_item(record.item, None)
        for goal in goals_named(record):
            if goal and record.goal_versions[goal] < goals[goal].counts_from:
                continue
            for name, value in (record.measures or {}).items():
                provenance = Provenance(record.provenance or Provenance.REPORTED)
                point = Point(value, record.occurred_at, record.id, provenance)
                place = Place(goal, series_name(name), series_name(item or ""))
                yield place, Figure(goal or None, name, item, point)


def series_of(figures: Iterable[tuple[Place, Figure]]) -> dict[Place, list[Figure]]:
    by_name = defaultdict(list)
    for place, figure in figures:
        by_name[place.goal, place.name].append((place.item, figure))
    return {
        Place(goal, name, item): series
        for (goal, name), named in by_name.items()
        for item, series in by_item(named).items()
    }


def with_figure(trend: Trend | None, figure: Figure) -> Trend:
    same_item = trend is None or series_name(trend.item or "") == series_name(figure.item or "")
    return trend_after(trend, figure, same_item=same_item)


def trend_of(series: list[Figure]) -> Trend:
    trend = with_figure(None, series[0])
    for figure in series[1:]:
        trend = with_figure(trend, figure)
    return trend
