"""The words that answer keys need in order to read an answer, or to find one in a reply."""

from collections.abc import Mapping
from dataclasses import dataclass
from re import Pattern


@dataclass(frozen=True)
class Answers:
    # Reading a learner's answer
    lead_in: Pattern[str]
    """Is skipped at the start of a number: "I think it is"."""
    tail: Pattern[str]
    """Is removed from the end of a number: "each"."""
    minus: Pattern[str]
    """A minus sign in words, at the start of lower-case text."""
    fraction: Pattern[str]
    """A whole fraction in lower-case words, with the groups `whole`, `top` and `bottom`."""
    denominators: Mapping[str, int]
    """The value of each word that `bottom` can match."""
    one_word: str
    ratio_word: str
    """As in "3 to 4"."""
    per_word: str
    """As in "km per hour"."""
    articles: tuple[str, ...]
    indefinite_articles: tuple[str, ...]
    """Each can also mean one, as in "a hundred"."""
    unit_names: Mapping[str, tuple[str, ...]]
    """The lower-case names of each sign. It must have "%"."""
    hundredths: Mapping[str, tuple[str, ...]]
    """The names of a hundredth of each currency."""
    unit_shorthand: Mapping[str, str]
    """Informal spellings, with the name that the `pint` package knows."""
    plural_ending: str
    changes_a_number: Pattern[str]
    """A whole word after a number that is not a thing being counted: "thousand", "squared"."""
    offers_options: Pattern[str]
    """Is found in a question whose answer is one of the values that it lists."""

    # Finding the answer in a hint or a reply
    states_a_result: Pattern[str]
    """Its group is the value after "=" or "comes to"."""
    names_the_answer: Pattern[str]
    """Its group is the rest of the line after "the answer is"."""
    it_is: Pattern[str]
    """Its group is what follows "it is"."""
    mentions_a_fraction: Pattern[str]
    """Finds words that `fraction` may match. It has no group."""
    ordinal: Pattern[str]
    """An ordinal in digits. Its group is the number."""
    ordinal_or_part: Pattern[str]
    """An ordinal in digits, or its plural: "4th", "4ths"."""
    counts_one: Pattern[str]
    """Its group is a "1" that is an amount and not a pronoun."""
    none_left: Pattern[str]
    dozen: Pattern[str]
    """A lower-case word for twelve."""
    tens_and_ones: Pattern[str]
    """Its two groups are the digits in "4 tens and 2 ones"."""
    for_every: Pattern[str]
    """What stands between two digits in place of a ratio's colon."""
    equals_word: str
    not_word: str
    doubt: Pattern[str]
    """Is found in a sentence that mentions a value without asserting it."""
    points_at_a_choice: Pattern[str]
    """Picks a choice by its letter or position."""
    favours_a_choice: Pattern[str]
    """Is found in a question that lists every choice but leans towards one."""
