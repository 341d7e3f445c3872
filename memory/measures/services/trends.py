"""Keeps each series' trend saved, so that reading it costs the same however long the series is."""

import hashlib
import json
from collections.abc import Collection, Iterator, Sequence

from django.db.models import Q
from pydantic import TypeAdapter

from learnmem.databases.batches import batches
from learnmem.databases.plain_sql import insert, select
from learnmem.projects.services.goals import goals_of
from learnmem.vocabulary import Audience
from memory.measures.models import SavedTrend
from memory.measures.rules import POOLED, Figure, Trend
from memory.measures.services.figures import (
    Place,
    figures_in,
    goals_named,
    measured,
    series_of,
    trend_of,
    with_figure,
)
from memory.records.models import Record

_TREND = TypeAdapter(Trend)


def trends_of(
    project_id: str, audience: Audience, goals: Collection[str] | None, most: int
) -> list[Trend]:
    """Returns the trends of these goals, or of all, starting with the one measured last."""
    named = Q() if goals is None else Q(goal__in=goals)
    return saved_trends(Q(project=project_id, audience=audience) & named, most)


def saved_trends(which: Q, most: int) -> list[Trend]:
    rows = SavedTrend.objects.filter(which, latest_at__isnull=False)
    saved = rows.order_by("-latest_at", "key").values_list("data", flat=True)[:most]
    return [_TREND.validate_json(data) for data in saved if data]


def update_trends(project_id: str, new: Sequence[Record], changed: Sequence[Record] | None) -> None:
    """Follows a write, under its lock. `changed` is None if any record may have changed."""
    if changed is None:
        _rebuild(project_id, None)
        return
    added = [record for record in new if record.measures]
    stale = {goal for record in changed if record.measures for goal in goals_named(record)}
    stale |= {goal for record in added if record.supersedes for goal in goals_named(record)}
    if added:
        stale |= _add(project_id, added)
    if stale:
        _rebuild(project_id, stale)


def _add(project_id: str, records: Sequence[Record]) -> set[str]:
    """Adds new figures. Returns the goals to rebuild, in which an item leaves the pooled series."""
    goals = goals_of(project_id, {goal for record in records for goal in record.goals})
    figures = [
        (audience, place, figure)
        for audience, seen in _by_audience(records)
        for place, figure in figures_in(seen, goals)
    ]
    keys = {_key(a, each) for a, place, _ in figures for each in (place, _pool(place))}
    rows = {
        row.key: row
        for some in batches(keys)
        for row in select(SavedTrend, project_id=project_id, key=some)
    }

    def extend(audience: Audience, place: Place, figure: Figure) -> None:
        row = rows.get(key := _key(audience, place))
        before = _TREND.validate_json(row.data) if row and row.data else None
        rows[key] = _row(project_id, audience, place, with_figure(before, figure))

    stale = set()
    for audience, place, figure in figures:
        own = rows.get(_key(audience, place))
        if place.item == POOLED or (own and own.data):
            extend(audience, place, figure)
        elif own:
            stale.add(place.goal)
        else:
            rows[_key(audience, place)] = _row(project_id, audience, place, None)
            extend(audience, _pool(place), figure)
    insert(list(rows.values()), replacing=("project", "key"))
    return stale


def _rebuild(project_id: str, only: Collection[str] | None) -> None:
    saved = SavedTrend.objects.filter(project=project_id)
    (saved if only is None else saved.filter(goal__in=only)).delete()
    if not (records := measured(project_id, Audience.ADULTS, only)):
        return
    goals = goals_of(project_id)
    for audience, seen in _by_audience(records):
        figures = [each for each in figures_in(seen, goals) if only is None or each[0].goal in only]
        trends: dict[Place, Trend | None] = {place: None for place, _figure in figures}
        trends |= {place: trend_of(series) for place, series in series_of(figures).items()}
        insert([_row(project_id, audience, place, trend) for place, trend in trends.items()])


def _by_audience(records: Sequence[Record]) -> Iterator[tuple[Audience, Sequence[Record]]]:
    yield Audience.ADULTS, records
    yield Audience.EVERYONE, [each for each in records if each.audience == Audience.EVERYONE]


def _pool(place: Place) -> Place:
    return place._replace(item=POOLED)


def _key(audience: Audience, place: Place) -> str:
    return hashlib.sha256(json.dumps([audience, *place]).encode()).hexdigest()


def _row(project_id: str, audience: Audience, place: Place, trend: Trend | None) -> SavedTrend:
    return SavedTrend(
        project_id=project_id,
        key=_key(audience, place),
        audience=audience,
        goal=place.goal,
        latest_at=trend.latest.at if trend else None,
        data=_TREND.dump_json(trend).decode() if trend else None,
    )
