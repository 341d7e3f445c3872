"""Reads and changes the table of difficulties, keeping each total equal to its contributions."""

from collections import Counter
from collections.abc import Collection, Sequence

from django.db import connection

from learnmem.databases.batches import batches
from learnmem.databases.plain_sql import insert, select, slots
from learnmem.projects.models import Project
from memory.difficulty.models import MILLION, Contribution
from memory.difficulty.services.keys import child_of, unnamed_child_of
from memory.judgments.rules.difficulty import ENOUGH_LEARNERS, Share, difficulty_from

_OTHERS = """
    SELECT total.key,
        total.weight - COALESCE(SUM(own.weight), 0),
        total.shortfall - COALESCE(SUM(own.shortfall), 0),
        total.learners - COUNT(DISTINCT own.child)
    FROM difficulty_total AS total
    LEFT JOIN difficulty_contribution AS own ON own.key = total.key AND own.child IN (%s, %s)
    WHERE total.learners >= %s AND total.key IN ({})
    GROUP BY total.key"""
_ADD = """
    INSERT INTO difficulty_total AS total (key, workspace_id, weight, shortfall, learners)
    VALUES (%s, %s, %s, %s, %s)
    ON CONFLICT (key) DO UPDATE SET
        weight = total.weight + excluded.weight,
        shortfall = total.shortfall + excluded.shortfall,
        learners = total.learners + excluded.learners"""
_TAKE_OUT = "DELETE FROM difficulty_contribution WHERE id IN ({})"
_DROP_EMPTY = "DELETE FROM difficulty_total WHERE learners = 0 AND key IN ({})"


def figures_for(project: Project, keys: Collection[str]) -> dict[str, float]:
    """Returns the difficulties by key, leaving out the results of this Project's child."""
    figures, own = {}, [child_of(project), unnamed_child_of(project)]
    for batch in batches(keys):
        with connection.cursor() as cursor:  # every `observe` runs this
            cursor.execute(_OTHERS.format(slots(batch)), [*own, ENOUGH_LEARNERS, *batch])
            for key, weight, shortfall, learners in cursor.fetchall():
                others = Share(int(weight) / MILLION, int(shortfall) / MILLION)
                figures[key] = difficulty_from(others, learners)
    return figures


def lock(workspace_id: str) -> None:
    """Lets one transaction at a time change a workspace's totals and contributions.

    Take it after every Project's lock. A write of evidence never takes it. It is not the lock on
    the workspace's row, which others take before the Projects'. SQLite has only one writer anyway.
    """
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_xact_lock(hashtextextended(%s, 0))", [workspace_id])


def exchange(
    workspace_id: str, leaving: Sequence[Contribution], arriving: Sequence[Contribution]
) -> None:
    """Takes saved contributions out and puts new ones in. The caller read them under `lock`.

    Erasing a long history runs this under the write lock, so it is in plain SQL.
    """
    keys = {each.key for each in (*leaving, *arriving)}
    children = {each.child for each in (*leaving, *arriving)}
    weights, shortfalls, learners = Counter[str](), Counter[str](), Counter[str]()
    with connection.cursor() as cursor:
        for ids in batches([str(each.id) for each in leaving]):
            cursor.execute(_TAKE_OUT.format(slots(ids)), ids)
        staying = [c for b in batches(keys) for c in select(Contribution, key=b, child=children)]
        for sign, contributions in ((-1, leaving), (1, arriving)):
            for each in contributions:
                weights[each.key] += sign * each.weight
                shortfalls[each.key] += sign * each.shortfall
            for key, _child in _who_met_what(contributions) - _who_met_what(staying):
                learners[key] += sign
        changes = [(k, workspace_id, weights[k], shortfalls[k], learners[k]) for k in keys]
        cursor.executemany(_ADD, [change for change in changes if any(change[2:])])
        for batch in batches([key for key in keys if learners[key] < 0]):
            cursor.execute(_DROP_EMPTY.format(slots(batch)), batch)
    insert(arriving)


def _who_met_what(contributions: Sequence[Contribution]) -> set[tuple[str, str]]:
    return {(each.key, each.child) for each in contributions}
