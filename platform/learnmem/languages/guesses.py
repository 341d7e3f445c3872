"""The phrases with which a learner offers an answer in a chat message."""

from dataclasses import dataclass
from re import Pattern


@dataclass(frozen=True)
class Guesses:
    """The patterns are given text as it was typed."""

    lead_in: Pattern[str]
    """Comes just before an answer, as "is it" does."""
    is_it_right: Pattern[str]
    """A whole sentence such as "12 is right". Its only group is the answer."""
    filler: Pattern[str]
    """Words to drop from the start of an answer, such as "um"."""
    afterthought: Pattern[str]
    """Ends an answer, as "because" does."""
    only_a_step: Pattern[str]
    """Shows that a sentence is about a step of the working."""
    narrowing: Pattern[str]
    """Asks for a clue to the answer, as "is it more than 10" does."""
    chatter: Pattern[str]
    """Words and keyboard noise that are not meant as a text answer."""
    percent: Pattern[str]
    """The word for the sign."""
    answer_word: str
    """A sentence with this word may give the answer, even if it also speaks of a step."""
    or_word: str
    """Joins alternatives."""
