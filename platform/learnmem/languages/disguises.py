"""The words in which a number or a sum can be spelled out."""

from dataclasses import dataclass
from re import Pattern


@dataclass(frozen=True)
class Disguises:
    """The fields from `squared` on are regular expressions for a sign's words, in lower case."""

    number_words: str
    """The code under which `text_to_num` reads this language's numbers."""
    foreign_number_words: tuple[str, ...]
    """The codes of the other languages in which a reply might hide a number."""
    not_foreign: Pattern[str]
    """Words of this language that are numbers in one of those."""
    negative: Pattern[str]
    """Stands for a minus sign before digits."""
    backwards: Pattern[str]
    """Hints that the text is to be read in reverse."""
    binary: str
    """Hints that digits are in base 2."""
    sums: tuple[tuple[str, str], ...]
    """Patterns and their replacements, applied in order. `NUMBER` stands for a number in digits."""
    squared: str
    square_root: str
    plus: str
    minus: str
    times: str
    divided_by: str
