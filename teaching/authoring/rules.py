"""Tells a mended typo from a question that now asks something else."""

import re
from collections import Counter
from collections.abc import Collection
from difflib import SequenceMatcher
from enum import IntEnum

_WORD = re.compile(r"[^\W\d_]+")
_MATHS = re.compile(
    r"\{[^}]*\}|\d+(?:[.,:]\d+)*|(?<![^\W\d])-|[+−×*÷/^=<>≤≥%²³√$€£]|\((?=[\d{])|(?<=[\d}])\)"
)


class Rewording(IntEnum):
    """How far a question's wording has moved."""

    NONE = 0
    TYPO = 1
    """Spelling, case, spacing or punctuation."""
    WORDS = 2
    """Only its author can say whether it asks the same."""
    MATHS = 3
    """Its numbers or signs differ, so the new key is not the answer to the old question."""


def rewording(old: str, new: str, small_words: Collection[str]) -> Rewording:
    """`small_words`, such as articles, may come and go in a typo."""
    if old == new:
        return Rewording.NONE
    if _maths(old) != _maths(new):
        return Rewording.MATHS
    before, after = _words(old), _words(new)
    edits = SequenceMatcher(None, before, after, autojunk=False).get_opcodes()
    changed = [(before[a:b], after[c:d]) for edit, a, b, c, d in edits if edit != "equal"]
    is_typo = all(_is_respelt(was, now) or {*was, *now} <= {*small_words} for was, now in changed)
    return Rewording.TYPO if is_typo else Rewording.WORDS


def _maths(text: str) -> list[str]:
    return _MATHS.findall(_with_times_sign(text).replace("−", "-"))


def _with_times_sign(text: str) -> str:
    return re.sub(r"(?<=[\d}]) ?[x*] ?(?=[\d{])", "×", text)


def _words(text: str) -> list[str]:
    """Leaves out a word that was typed twice running."""
    text = re.sub("['’]", "", _with_times_sign(text).casefold())
    words = _WORD.findall(text)
    return [word for place, word in enumerate(words) if words[place - 1 : place] != [word]]


def _is_respelt(old: list[str], new: list[str]) -> bool:
    if "".join(old) == "".join(new):
        return True
    return len(old) == len(new) and all(map(_is_a_slip, old, new))


def _is_a_slip(old: str, new: str) -> bool:
    """Whether one letter was added, dropped or changed, or some changed places."""
    lost, gained = Counter(old) - Counter(new), Counter(new) - Counter(old)
    return max(lost.total(), gained.total()) <= 1 and SequenceMatcher(None, old, new).ratio() > 0.6
