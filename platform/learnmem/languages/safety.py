"""The phrases of distress and harm that the safety screen looks for."""

from dataclasses import dataclass
from re import Pattern


@dataclass(frozen=True)
class Safety:
    """The patterns are given text in lower case, with no accents or apostrophes."""

    life: Pattern[str]
    """The child's own life may be at risk."""
    by_an_adult: Pattern[str]
    """Harm or neglect by an adult."""
    upset: Pattern[str]
    """Other distress, such as bullying or grief."""
    names_an_adult: Pattern[str]
    """A relative, another adult, or home."""
    personal: Pattern[str]
    """Words that show that a line goes on about people, and is not schoolwork."""
    unkind: Pattern[str]
    """Words that make feedback to another child unkind."""
    common_words: Pattern[str]
    """They are counted to tell which language a message is written in."""
    clause_starts: frozenset[str]
    """Words such as "because", after which a long sentence is read again."""
