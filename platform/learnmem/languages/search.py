"""The words that indexing and search depend on."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from re import Pattern


@dataclass(frozen=True)
class Search:
    """The index stores what `stemmer` and `field_words` give, so raise its version with them."""

    stemmer: str
    """The name of a Snowball stemmer."""
    stop_words: frozenset[str]
    field_words: Mapping[str, Mapping[str, str]]
    """By a record's field and value, what people call it, so that "wrong" finds `incorrect`."""
    named_days: Callable[[str], list[tuple[int, str]]]
    """Finds the dates in lower-case text: each month's number, with the day's digits or ""."""
    definition_of: Callable[[str], Pattern[str]]
    """Returns a pattern that finds where a passage defines this word."""
    word_ending: Pattern[str]
    """What to remove from a word so that "trains" matches "train"."""
