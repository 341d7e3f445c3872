"""Marking a typed answer against its key."""

from collections.abc import Sequence
from dataclasses import dataclass

from learnmem.vocabulary import Outcome
from teaching.questions.kinds.base import LONGEST_ANSWER, Key


@dataclass(frozen=True)
class KnownWrong:
    key: Key
    mistake: str
    feedback: str


@dataclass(frozen=True)
class Mark:
    outcome: Outcome
    gist: str = ""
    """The same for two spellings of one answer."""
    mistake: str = ""
    feedback: str = ""


def mark(text: str, key: Key, prompt: str = "", known_wrong: Sequence[KnownWrong] = ()) -> Mark:
    """An answer that cannot be read, or that only restates the question, is ungraded."""
    answer = key.read(text, prompt) if len(text) <= LONGEST_ANSWER else None
    if answer is None:
        return Mark(Outcome.UNGRADED)
    if key.matches(answer):
        return Mark(Outcome.CORRECT, key.gist(answer))
    for wrong in known_wrong:
        if wrong.key.matches(answer):
            return Mark(Outcome.INCORRECT, key.gist(answer), wrong.mistake, wrong.feedback)
    return Mark(Outcome.INCORRECT, key.gist(answer), key.mistake_in(text))
