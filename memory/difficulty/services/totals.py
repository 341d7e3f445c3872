"""Reads and changes the table of difficulties, keeping each total equal to its contributions."""

from collections import Counter
from collections.abc import Collection, Sequence

from django.db import connection

from learnmem.databases.batches import batches
from learnmem.databases.plain_sql import insert, slots
from learnmem.projects.models import Project
from memory.difficulty.models import MILLION, Contribution, Total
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
    """Takes saved contributions out and puts new ones in. The caller read them under `lock`."""
    both = [*leaving, *arriving]
    keys, children = {each.key for each in both}, {each.child for each in both}
    before = _children_by_key(keys, children)
    for ids in batches([str(each.id) for each in leaving]):
        Contribution.objects.filter(id__in=ids).delete()
    insert(arriving)
    after = _children_by_key(keys, children)
    saved = {t.key: t for batch in batches(keys) for t in Total.objects.filter(key__in=batch)}
    totals = {key: saved.get(key) or Total(key=key, workspace_id=workspace_id) for key in keys}
    for sign, contributions in ((-1, leaving), (1, arriving)):
        for each in contributions:
            totals[each.key].weight += sign * each.weight
            totals[each.key].shortfall += sign * each.shortfall
    for key, total in totals.items():
        total.learners += after[key] - before[key]
    insert([total for total in totals.values() if total.learners], replacing=("key",))
    for batch in batches([key for key, total in totals.items() if not total.learners]):
        Total.objects.filter(key__in=batch).delete()


def _children_by_key(keys: Collection[str], children: Collection[str]) -> Counter[str]:
    """Counts how many of these children have a share under each key."""
    theirs = Contribution.objects.filter(child__in=children).values_list("key", "child")
    pairs = {pair for batch in batches(keys) for pair in theirs.filter(key__in=batch)}
    return Counter(key for key, _child in pairs)
