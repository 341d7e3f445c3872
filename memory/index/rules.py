"""How well each record answers a query. The weights are the same for every Project.

Records are placed by `position`, the order in which they arrived. A reply rarely repeats the words
of what it answers, so within a session a record borrows from its neighbours.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Positions = NDArray[np.int64]
Numbers = NDArray[np.float64]
Flags = NDArray[np.bool_]

WORDS_BORROWED = {-1: 0.7, 1: 0.5, -2: 0.5, 2: 0.3}
"""By a neighbour's offset, what share of a term's weight it lends."""
MEANING_BORROWED = {-1: 0.45, 1: 0.15}
OWN_WORDS, SPEAKER, DAY, GOAL, MEANING = 0.15, 0.25, 1.5, 0.3, 0.8
UNRELATED, RELATED = 0.15, 0.25
"""Cosines: what any two texts reach, and what a record needs in order to be found by it alone."""
SHORTEST_MEANT = 10
"""In characters. A shorter text, such as "blue", is close to any odd word."""
USUAL_LENGTH = 400
"""In characters. A longer text holds a word by chance more often."""
HALF_LIFE_DAYS = 90
RECENCY, SUBSTANCE = 0.03, 0.1


@dataclass(frozen=True)
class Matches:
    """The records that hold one term."""

    positions: Positions
    weight: float


@dataclass(frozen=True)
class RankingInputs:
    words: Sequence[Matches]
    speakers: Sequence[Matches]
    days: Sequence[Matches]
    goals: Sequence[Matches]
    embedded: Positions
    cosines: Numbers


def rarity(holding: float, records: int) -> float:
    """BM25's inverse document frequency."""
    return math.log(1 + (max(records, holding) - holding + 0.5) / (holding + 0.5))


def in_reach(signals: RankingInputs) -> Positions:
    """Every position that could score, in order."""
    spread = [m.positions + offset for m in signals.words for offset in (0, *WORDS_BORROWED)]
    own = [m.positions for m in (*signals.speakers, *signals.days, *signals.goals)]
    return np.unique(np.concatenate([signals.embedded, *own, *spread]))


def relevance(
    signals: RankingInputs, at: Positions, threads: Positions, lengths: Numbers
) -> Numbers:
    """For each of the sorted positions `at`: about 1 for holding every word, 0 for no match.

    Only records with the same positive number in `threads` are neighbours.
    """
    neighbours = {offset: _neighbours(at, threads, offset) for offset in WORDS_BORROWED}
    damping = 1 / (1 + 0.15 * np.log(np.maximum(lengths / USUAL_LENGTH, 1)))
    own, covered = np.zeros(len(at)), np.zeros(len(at))
    for matches in signals.words:
        held = _holding(at, matches) * damping * matches.weight
        lent = [share * _take(held, neighbours[by]) for by, share in WORDS_BORROWED.items()]
        own, covered = own + held, covered + np.maximum.reduce([held, *lent])
    whole = sum(matches.weight for matches in signals.words) or 1
    score = (covered + OWN_WORDS * own) / whole
    for matches in signals.days:
        score += DAY * matches.weight / whole * _holding(at, matches)
    for weight, facet in ((SPEAKER, signals.speakers), (GOAL, signals.goals)):
        each = [matches.weight * _holding(at, matches) for matches in facet]
        score += weight * np.maximum.reduce([np.zeros(len(at)), *each])
    cosines = _take(signals.cosines, _places(signals.embedded, at))
    close = np.maximum(cosines - UNRELATED, 0)
    lent = [share * _take(close, neighbours[by]) for by, share in MEANING_BORROWED.items()]
    found = (score > 0) | ((cosines >= RELATED) & (lengths >= SHORTEST_MEANT))
    return np.where(found, score + MEANING * (close + sum(lent)), 0)


def base_score(importance: Numbers, lengths: Numbers, days_old: Numbers) -> Numbers:
    """What a record has going for it, whatever the query. It settles near ties."""
    substance = np.log1p(np.minimum(lengths, USUAL_LENGTH) / 20) / math.log1p(USUAL_LENGTH / 20)
    return importance + SUBSTANCE * substance + RECENCY * 0.5 ** (days_old / HALF_LIFE_DAYS)


def _places(among: Positions, wanted: Positions) -> Positions:
    """Where each wanted position is among the sorted ones, or -1."""
    places = np.searchsorted(among, wanted)
    return np.where(np.append(among, -1)[places] == wanted, places, -1)


def _neighbours(at: Positions, threads: Positions, offset: int) -> Positions:
    places = _places(at, at + offset)
    return np.where((threads > 0) & (threads[places] == threads), places, -1)


def _take(values: Numbers, places: Positions) -> Numbers:
    return np.append(values, 0)[places]


def _holding(at: Positions, matches: Matches) -> Numbers:
    held = np.zeros(len(at) + 1)
    held[_places(at, matches.positions)] = 1
    return held[:-1]
