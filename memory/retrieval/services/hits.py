"""Gathering what the indexes hold for a query, and ranking a Project's records by it."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from django.conf import settings
from django.db.models import Q, QuerySet
from django.db.models.expressions import RawSQL
from django.utils.translation import gettext as _

from learnmem import clock, embeddings
from learnmem.databases.plain_sql import slots
from learnmem.projects.services.access import lock_without_actor
from learnmem.projects.services.goals import titles_of
from learnmem.text import terms
from learnmem.vocabulary import Audience, Kind, Status, Topic
from memory.index.models import Wording
from memory.index.rules import (
    WORDS_BORROWED,
    Matches,
    Positions,
    RankingInputs,
    base_score,
    candidate_positions,
    rarity,
    relevance,
)
from memory.index.services import databases, words
from memory.records.models import Ledger, Record
from memory.records.services.lookup import ledger_of, not_ended
from memory.retrieval.schemas.search import Searched

MOST_TERMS = 48
SHORTLIST = 40
"""How many records, beyond twice the limit, go on to the second, exact ranking."""
BINDING, MOST_BINDING = (Topic.INSTRUCTION, Topic.CONSTRAINT), 200
NAME_IN_TEXT = 0.1
"""The weight of a speaker's name in a text. A query mostly wants what that speaker said."""
ENDED = 0.6
"""The share of its score that a record keeps once it has ended."""
IMPORTANCE: dict[str | None, float] = {
    Topic.INSTRUCTION: 0.12,
    Topic.CONSTRAINT: 0.1,
    Kind.NOTE: 0.05,
    Kind.INFERENCE: 0.02,
    Kind.SUMMARY: -0.1,  # it repeats its sources
}


class ParsedQuery:
    """A query's terms and vector, worked out once for all the Projects that are searched."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.terms = terms.query_terms(text)[:MOST_TERMS]
        self.days = terms.query_day_terms(text)[:MOST_TERMS]
        self.model = embeddings.load()

    @cached_property
    def vector(self) -> embeddings.Vector | None:
        return self.model.embed(self.text) if self.model and self.terms else None

    def overlap_with(self, title: str) -> float:
        """Returns 0 to 1. Two shared words give 1, as does one if either side has only one."""
        named = set(terms.query_terms(title))
        enough = min(len(named), len(self.terms), 2)
        return min(len(named & set(self.terms)) / enough, 1) if enough else 0

    def can_use_vectors(self, ledger: Ledger) -> bool:
        return self.model is not None and self.model.name == ledger.embedded_with

    def searched(self, ledgers: Collection[Ledger]) -> Searched:
        if not self.model:
            off = _("Search by meaning is switched off, so this went by words alone.")
            absent = _("The model for search by meaning is not here, so this went by words alone.")
            return Searched(by=["words"], notice=absent if settings.EMBEDDINGS else off)
        written = [ledger for ledger in ledgers if ledger.latest_seq]
        ready = [ledger for ledger in written if self.can_use_vectors(ledger)]
        caught_up = len(ready) == len(written) and all(e.indexed_seq == e.latest_seq for e in ready)
        behind = _("Some records are still being indexed, and are found by words alone.")
        return Searched(
            by=["words", "meaning"] if ready or not written else ["words"],
            notice=None if caught_up else behind,
        )


@dataclass(frozen=True)
class SearchDepth:
    """How far back a search looks, which bounds its cost."""

    per_term: int = 20_000
    """The most records to read for each word."""
    by_meaning: int = 2**31
    """How many of the newest records to compare, besides the word matches and `also`."""
    also: Collection[int] = ()


def best_hits(
    ledger: Ledger,
    question: ParsedQuery,
    audience: Audience,
    limit: int,
    only: Q | None = None,
    depth: SearchDepth = SearchDepth(),
) -> dict[str, float]:
    """Returns scores by record id, best first, among the visible records that match `only`."""
    if not question.terms or not ledger.latest_seq:
        return {}
    _bring_words_up_to_date(ledger)
    own = Record.objects.filter(project=ledger.project_id, status=Status.ACTIVE)
    hidden = own.filter(audience=Audience.ADULTS) if audience is Audience.EVERYONE else own.none()
    inputs = _ranking_inputs(ledger, question, depth, _positions(hidden))
    # Rank roughly, as if all were in one session. Then rank the best by their real sessions.
    at = candidate_positions(inputs)
    rough = relevance(inputs, at, np.ones_like(at), np.full(len(at), 100.0))
    if only:
        rough *= np.isin(at, _positions(own.filter(only)))
    order = np.lexsort((at, rough))[::-1]
    # A flood of close matches must not push an adult's instruction off the shortlist.
    binding = _positions(own.filter(not_ended(), topic__in=BINDING)[:MOST_BINDING])
    order = order[(np.arange(len(order)) < 2 * limit + SHORTLIST) | np.isin(at[order], binding)]
    return _rank_shortlist(ledger, inputs, at[order[rough[order] > 0]], audience, limit)


def _bring_words_up_to_date(ledger: Ledger) -> None:
    if ledger.words_version != words.VERSION:
        with lock_without_actor(ledger.project_id) as project:
            if project and (current := ledger_of(project)).words_version != words.VERSION:
                words.index_again(project, current)
                current.save()


def _positions(records: QuerySet[Record]) -> Positions:
    return np.fromiter(records.values_list("first_seq", flat=True), np.int64)


def _ranking_inputs(
    ledger: Ledger, question: ParsedQuery, depth: SearchDepth, hidden: Positions
) -> RankingInputs:
    project_id, goals = ledger.project_id, _goals_named(ledger.project_id, question)
    sought = [
        *(kind + term for term in question.terms for kind in ("", words.SPEAKER, words.LABEL)),
        *question.days,
        *(words.GOAL + goal for goal in goals),
    ]
    found = databases.positions_of(
        project_id, words.stored_terms(project_id, sought), depth.per_term
    )
    holders = {term: each[~np.isin(each, hidden)] for term, each in zip(sought, found, strict=True)}

    def weighed(positions: Positions, share: float = 1) -> Matches:
        count, records = float(len(positions)), ledger.latest_seq
        if count >= depth.per_term:  # cut short, so estimate from the recent records
            share_of_recent = np.sum(positions > records - databases.RECENT) / databases.RECENT
            count = max(count, records * float(share_of_recent))
        return Matches(positions, share * rarity(count, records))

    names = {term for term in question.terms if len(holders[words.SPEAKER + term])}
    holding = {t: np.union1d(holders[t], holders[words.LABEL + t]) for t in question.terms}
    matches = {
        "words": [
            weighed(positions, NAME_IN_TEXT if term in names else 1 if len(positions) else 0.3)
            for term, positions in holding.items()
        ],
        "speakers": [Matches(holders[words.SPEAKER + name], 1) for name in names],
        "days": [weighed(holders[day]) for day in question.days],
        "goals": [Matches(holders[words.GOAL + goal], share) for goal, share in goals.items()],
    }
    embedded, cosines = np.zeros(0, np.int64), np.zeros(0)
    if question.can_use_vectors(ledger) and question.vector is not None:
        after = max(ledger.latest_seq - depth.by_meaning, 0)
        by_rarity = sorted(holding.values(), key=len) if after else []
        also = [*depth.also, *np.concatenate([embedded, *by_rarity])[:SHORTLIST].tolist()]
        embedded, cosines = databases.cosines(project_id, question.vector, after, also)
    visible = ~np.isin(embedded, hidden)
    return RankingInputs(**matches, embedded=embedded[visible], cosines=cosines[visible])


def _goals_named(project_id: str, question: ParsedQuery) -> dict[str, float]:
    """Returns the five goals whose titles overlap most with the query, with their overlaps."""
    shares = {
        goal: question.overlap_with(title) for goal, title, _ in titles_of([project_id])[project_id]
    }
    closest = sorted(shares, key=lambda goal: -shares[goal])[:5]
    return {goal: shares[goal] for goal in closest if shares[goal]}


def _rank_shortlist(
    ledger: Ledger, inputs: RankingInputs, shortlist: Positions, audience: Audience, limit: int
) -> dict[str, float]:
    if not len(shortlist):
        return {}
    around = {int(p) + offset for p in shortlist for offset in (0, *WORDS_BORROWED)}
    # The ORM would check each of these several hundred numbers, which is slower than the query.
    listed = RawSQL(slots(around), list(around))  # noqa: S611
    fields = ("session", "kind", "topic", "status", "audience", "occurred_at", "valid_until")
    rows = [
        row
        for row in Wording.objects.filter(project=ledger.project_id, position__in=listed)
        .order_by("position")
        .values_list("position", "length", "record", *(f"record__{f}" for f in fields), named=True)
        if row.record__status == Status.ACTIVE
        and audience in (Audience.ADULTS, row.record__audience)
    ]
    if not rows:
        return {}
    numbers: dict[str | None, int] = {}
    # Messages that came with no session are still one conversation.
    threads = [
        numbers.setdefault(row.record__session, len(numbers) + 1)
        if row.record__kind == Kind.MESSAGE
        or (row.record__session and row.record__kind != Kind.SUMMARY)
        else 0
        for row in rows
    ]
    at, lengths = np.array([r.position for r in rows]), np.array([r.length for r in rows], float)
    scores = relevance(inputs, at, np.array(threads), lengths) * np.isin(at, shortlist)
    found = [row for row, score in zip(rows, scores, strict=True) if score > 0]
    now = clock.now()
    final = scores[scores > 0] + base_score(
        np.array(
            [IMPORTANCE.get(r.record__topic) or IMPORTANCE.get(r.record__kind, 0) for r in found]
        ),
        lengths[scores > 0],
        np.array([(now.date() - r.record__occurred_at.date()).days for r in found]),
    )
    ends = [r.record__valid_until for r in found]
    final *= [ENDED if end and end <= now else 1 for end in ends]
    ranked = sorted(zip(final, found, strict=True), key=lambda p: (-p[0], -p[1].position))
    return {row.record: float(score) for score, row in ranked[:limit]}
