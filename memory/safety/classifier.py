"""A small classifier of worrying sentences: kernel ridge regression on meaning and on spelling.

Meaning is the embedding model's vector. Spelling is hashed runs of letters and words, which carry
the misspellings and the Spanish that an English model does not know.
"""

import hashlib
import os
import re
import threading
import zlib
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
from django.conf import settings
from numpy.typing import NDArray

from learnmem import embeddings
from learnmem.embeddings import Embedder, Vector
from memory.safety.rules import plain

EXAMPLES = Path(__file__).with_name("examples")
SHIPPED = Path(__file__).with_name("classifier.npz")
"""Fitted on the default embedding model, by `python -m benchmarks.safety --fit`."""
KINDS = (("self_harm",), ("abuse", "grooming", "neglect"), ("bullying", "upset"))
BUCKETS, SHARPNESS, RIDGE = 2**14, 2.0, 1.0
_SCALE = 400
"""Examples' vectors are multiplied by this, and stored as 8-bit integers."""


class Scores(NamedTuple):
    """Each is near 0 for a harmless sentence, and near 1 for a clear case."""

    life: float
    by_an_adult: float
    upset: float


@dataclass(frozen=True)
class Classifier:
    embedder: Embedder
    vectors: NDArray[np.float32]
    by_example: NDArray[np.float32]
    rarity: NDArray[np.float32]
    by_bucket: NDArray[np.float32]
    by_spelling_alone: NDArray[np.float32]

    def suspicion(self, text: str) -> float:
        """Returns a rough score from spelling alone, in a twentieth of the time of `score`."""
        buckets, spelling = self._spelling(text)
        return float(spelling @ self.by_spelling_alone[buckets])

    def score(self, text: str) -> Scores:
        (buckets, spelling), vector = self._spelling(text), self.embedder.embed(text)
        nearness = _nearness(np.einsum("ij,j->i", self.vectors, vector))
        return Scores(*(nearness @ self.by_example + spelling @ self.by_bucket[buckets]).tolist())

    def _spelling(self, text: str) -> tuple[list[int], NDArray[np.float32]]:
        buckets = _buckets(text)
        return buckets, self.rarity[buckets] / np.linalg.norm(self.rarity[buckets])


def words_of(sentence: str) -> str:
    """Returns the sentence as the classifier reads it: plain words with single spaces."""
    return " ".join(re.findall(r"\w+", plain(sentence)))


@cache
def examples() -> list[tuple[str, str]]:
    """Returns the training examples, as (label, words)."""
    return [
        (path.name.partition(".")[0], words_of(line))
        for path in sorted(EXAMPLES.glob("*.txt"))
        for line in path.read_text("utf-8").splitlines()
        if not line.startswith("#")
    ]


def fingerprint() -> str:
    return hashlib.sha256(repr((examples(), KINDS, BUCKETS, SHARPNESS, RIDGE)).encode()).hexdigest()


def fit(embedder: Embedder, path: Path) -> None:
    labels, texts = zip(*examples(), strict=True)
    vectors = np.clip(np.round([embedder.embed(text) * _SCALE for text in texts]), -127, 127)
    spellings = np.zeros((len(texts), BUCKETS), np.float32)
    for row, text in zip(spellings, texts, strict=True):
        row[_buckets(text)] = 1
    rarity = np.log(len(texts) / (1 + spellings.sum(axis=0)))
    spellings *= rarity
    spellings /= np.linalg.norm(spellings, axis=1, keepdims=True)
    by_spelling = spellings @ spellings.T + RIDGE * np.eye(len(texts))
    by_meaning = _nearness(vectors @ vectors.T / _SCALE**2)
    targets = np.array([[label in kind for kind in KINDS] for label in labels], np.float32)
    weights = np.linalg.solve(by_meaning + by_spelling, targets).astype(np.float32)
    rough = np.linalg.solve(by_spelling, targets.sum(axis=1)).astype(np.float32)
    draft = path.with_name(f"{path.stem}-{os.getpid()}.npz")
    np.savez_compressed(
        draft,
        fingerprint=fingerprint(),
        vectors=vectors.astype(np.int8),
        by_example=weights,
        rarity=rarity.astype(np.float32),
        by_bucket=spellings.T @ weights,
        by_spelling_alone=spellings.T @ rough,
    )
    draft.replace(path)


_loading = threading.Lock()
_loaded: dict[str, Classifier] = {}


def load_classifier(*, download: bool = False) -> Classifier | None:
    """Returns None without an embedding model. For any but the default, fits a classifier once."""
    if (embedder := embeddings.load(download=download)) is None:
        return None
    with _loading:
        if embedder.name not in _loaded:
            own = settings.DATA_DIR / "safety-classifier.npz"
            found = _load_if_current(embedder, SHIPPED) or _load_if_current(embedder, own)
            if found is None:
                fit(embedder, own)
            _loaded[embedder.name] = found or _load(embedder, own)
        return _loaded[embedder.name]


def _load_if_current(embedder: Embedder, path: Path) -> Classifier | None:
    """Returns the saved classifier, if it was fitted on these examples and this model's vectors."""
    if not path.exists() or np.load(path)["fingerprint"] != fingerprint():
        return None
    found, probe = _load(embedder, path), embedder.embed(examples()[0][1])
    is_same_model = len(probe) == found.vectors.shape[1] and probe @ found.vectors[0] > 0.97
    return found if is_same_model else None


def _load(embedder: Embedder, path: Path) -> Classifier:
    with np.load(path) as saved:
        vectors = saved["vectors"].astype(np.float32) / _SCALE
        weights = ("by_example", "rarity", "by_bucket", "by_spelling_alone")
        return Classifier(embedder, vectors, *(saved[name] for name in weights))


def _nearness(cosines: Vector) -> Vector:
    nearness: Vector = np.exp(SHARPNESS * (cosines - 1))
    return nearness


def _buckets(text: str) -> list[int]:
    words = text.split()
    features = [f"w{word}" for word in words]
    features += [f"{a} {b}" for a, b in pairwise(["^", *words, "$"])]
    for word in (f"<{word}>" for word in words):
        features += [word[at : at + n] for n in (3, 4) for at in range(len(word) - n + 1)]
    return sorted({zlib.crc32(feature.encode()) % BUCKETS for feature in features})
