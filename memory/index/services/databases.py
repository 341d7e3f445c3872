"""All that differs between SQLite and PostgreSQL in search. Ranking is the same on both."""

import json
import sys
from collections.abc import Collection, Sequence
from typing import Any

import numpy as np
from django.contrib.postgres.aggregates import ArrayAgg
from django.db import connection
from django.db.models import Func, IntegerField, Q
from pgvector.django import MaxInnerProduct

from learnmem.databases.batches import in_turns
from learnmem.databases.plain_sql import slots
from learnmem.embeddings import Vector
from memory.index.models import SCALE, Meaning
from memory.index.rules import Numbers, Positions

_ROWS_AT_ONCE = 4096
_PAGES_AT_ONCE = 500
RECENT = 1000
_POSITIONS_SQL = {
    "sqlite": """
        SELECT (SELECT json_group_array(position) FROM (
            SELECT position FROM index_words JOIN index_wording ON id = index_words.rowid
            WHERE index_words MATCH term.value AND +project_id = %(project)s
            ORDER BY index_words.rowid DESC LIMIT %(most)s
        )) FROM json_each(%(terms)s) AS term ORDER BY term.key""",
    # GIN gives no order, so a common term gets any of its records, and then the recent ones.
    # Without `|| ''` the planner may walk the whole Project for each rare term.
    "postgresql": """
        WITH recent AS MATERIALIZED (
            SELECT position, words FROM index_wording WHERE project_id = %(project)s
            ORDER BY position DESC LIMIT %(recent)s
        )
        SELECT to_json(CASE WHEN cardinality(found) < %(most)s THEN found
            ELSE found || ARRAY(SELECT position FROM recent WHERE words @@ sought) END)::text
        FROM json_array_elements_text(%(terms)s) WITH ORDINALITY AS term(value, key),
        LATERAL (SELECT term.value::tsquery AS sought OFFSET 0) AS parsed,
        LATERAL (SELECT ARRAY(
            SELECT position FROM index_wording
            WHERE words @@ sought AND project_id || '' = %(project)s LIMIT %(most)s
        ) AS found OFFSET 0) AS matched ORDER BY term.key""",
}


def positions_of(project_id: str, terms: Sequence[str], most: int) -> list[Positions]:
    """Returns the positions of each term's records: about `most` at most, the newest included."""
    given: dict[str, Any] = {
        "project": project_id,
        "most": most,
        "recent": RECENT,
        "terms": json.dumps(terms),
    }
    with connection.cursor() as cursor:
        cursor.execute(_POSITIONS_SQL[connection.vendor], given)
        return [np.unique(np.array(json.loads(row[0]), np.int64)) for row in cursor.fetchall()]


def cosines(
    project_id: str, query: Vector, after: int, also: Collection[int] = ()
) -> tuple[Positions, Numbers]:
    """Returns sorted positions and their cosines with the query: those past `after`, and `also`.

    The scan is exact: an approximate index filters afterwards, and loses a small Project's results.
    It skips vectors of another size, which a change of model has yet to replace.
    """
    earlier = sorted({position for position in also if position <= after})
    scan = _scan_with_pgvector if connection.vendor == "postgresql" else _scan_with_numpy
    positions, found = scan(project_id, query, after, earlier)
    order = np.argsort(positions)
    return positions[order], found[order]


def _scan_with_pgvector(
    project_id: str, query: Vector, after: int, earlier: list[int]
) -> tuple[Positions, Numbers]:
    """The vectors have length 1, so the cosine is the inner product, which pgvector negates."""
    size = Func("vector", function="vector_dims", output_field=IntegerField())
    own = Meaning.objects.alias(size=size).filter(project=project_id, size=len(query))
    found = own.filter(Q(position__gt=after) | Q(position__in=earlier)).aggregate(
        positions=ArrayAgg("position"), distances=ArrayAgg(MaxInnerProduct("vector", query))
    )
    return np.array(found["positions"] or [], np.int64), -np.array(found["distances"] or [])


def _scan_with_numpy(
    project_id: str, query: Vector, after: int, earlier: list[int]
) -> tuple[Positions, Numbers]:
    """Uses plain SQL, since the ORM's work on each row would double the time."""
    own = "SELECT position, vector FROM index_meaning WHERE project_id = %s AND length(vector) = %s"
    statement = f"{own} AND position > %s UNION ALL {own} AND position IN ({slots(earlier)})"
    positions: list[int] = []
    found = [np.zeros(0)]
    with connection.cursor() as cursor:
        cursor.execute(statement, [project_id, len(query), after, project_id, len(query), *earlier])
        while rows := cursor.fetchmany(_ROWS_AT_ONCE):
            positions += [row[0] for row in rows]
            vectors = np.frombuffer(b"".join([row[1] for row in rows]), np.int8)
            found.append(np.einsum("ij,j->i", vectors.reshape(len(rows), -1), query) / SCALE)
    return np.array(positions, dtype=np.int64), np.concatenate(found)


def drop_deleted_terms() -> None:
    """Merges SQLite's FTS5 segments, which keep a deleted row's terms until they are merged.

    A negative number of pages starts a full merge, and a positive one continues it.
    """
    if connection.vendor != "sqlite":
        return
    for turn in in_turns(range(sys.maxsize), 1):
        with connection.cursor() as cursor:
            before = connection.connection.total_changes
            pages = _PAGES_AT_ONCE if turn[0] else -_PAGES_AT_ONCE
            cursor.execute(
                "INSERT INTO index_words(index_words, rank) VALUES ('merge', %s)", [pages]
            )
            if connection.connection.total_changes - before < _PAGES_AT_ONCE // 2:
                return
