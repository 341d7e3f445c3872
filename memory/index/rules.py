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

WORDS_BORROWED = {-1: 0.7, 1: 0.5, -2: 0.5, 2: 0.3}
"""The share of a term's weight that a record gets from its neighbour at each offset."""
MEANING_BORROWED = {-1: 0.45, 1: 0.15}
OWN_WORDS, SPEAKER, DAY, GOAL, MEANING = 0.15, 0.25, 1.5, 0.3, 0.8
UNRELATED, RELATED = 0.15, 0.25
"""The cosine that any two texts reach, and the one needed to be found by meaning alone."""
SHORTEST_BY_MEANING = 10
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


def candidate_positions(inputs: RankingInputs) -> Positions:
    """Returns every position that could score, in order."""
    spread = [m.positions + offset for m in inputs.words for offset in (0, *WORDS_BORROWED)]
    own = [m.positions for m in (*inputs.speakers, *inputs.days, *inputs.goals)]
    return np.unique(np.concatenate([inputs.embedded, *own, *spread]))


def relevance(
    inputs: RankingInputs, at: Positions, threads: Positions, lengths: Numbers
) -> Numbers:
    """Scores the sorted positions `at`: about 1 for holding every word, 0 for no match.

    Only records with the same positive number in `threads` are neighbours.
    """
    neighbours = {offset: _neighbours(at, threads, offset) for offset in WORDS_BORROWED}
    damping = 1 / (1 + 0.15 * np.log(np.maximum(lengths / USUAL_LENGTH, 1)))
    own, covered = np.zeros(len(at)), np.zeros(len(at))
    for matches in inputs.words:
        held = _holding(at, matches) * damping * matches.weight
        lent = [share * _take(held, neighbours[by]) for by, share in WORDS_BORROWED.items()]
        own, covered = own + held, covered + np.maximum.reduce([held, *lent])
    whole = sum(matches.weight for matches in inputs.words) or 1
    score = (covered + OWN_WORDS * own) / whole
    for matches in inputs.days:
        score += DAY * matches.weight / whole * _holding(at, matches)
    for weight, facet in ((SPEAKER, inputs.speakers), (GOAL, inputs.goals)):
        each = [matches.weight * _holding(at, matches) for matches in facet]
        score += weight * np.maximum.reduce([np.zeros(len(at)), *each])
    cosines = _take(inputs.cosines, _indexes_in(inputs.embedded, at))
    close = np.maximum(cosines - UNRELATED, 0)
    lent = [share * _take(close, neighbours[by]) for by, share in MEANING_BORROWED.items()]
    found = (score > 0) | ((cosines >= RELATED) & (lengths >= SHORTEST_BY_MEANING))
    return np.where(found, score + MEANING * (close + sum(lent)), 0)


def base_score(importance: Numbers, lengths: Numbers, days_old: Numbers) -> Numbers:
    """Returns the part of the score that is the same for every query. It settles near ties."""
    substance = np.log1p(np.minimum(lengths, USUAL_LENGTH) / 20) / math.log1p(USUAL_LENGTH / 20)
    return importance + SUBSTANCE * substance + RECENCY * 0.5 ** (days_old / HALF_LIFE_DAYS)


def _indexes_in(among: Positions, wanted: Positions) -> Positions:
    """Returns the index of each wanted position in the sorted `among`, or -1."""
    places = np.searchsorted(among, wanted)
    return np.where(np.append(among, -1)[places] == wanted, places, -1)


def _neighbours(at: Positions, threads: Positions, offset: int) -> Positions:
    places = _indexes_in(at, at + offset)
    return np.where((threads > 0) & (threads[places] == threads), places, -1)


def _take(values: Numbers, places: Positions) -> Numbers:
    return np.append(values, 0)[places]


def _holding(at: Positions, matches: Matches) -> Numbers:
    held = np.zeros(len(at) + 1)
    held[_indexes_in(at, matches.positions)] = 1
    return held[:-1]
