"""The words in which a number or a sum can be spelled out."""

import re


class Disguises:
    """The fields from `squared` on are regular expressions for a sign's words, in lower case."""

    number_words = "en"
    """The code under which `text_to_num` reads this language's numbers."""
    foreign_number_words: tuple[str, ...] = ("es", "fr", "de", "pt", "it", "nl")
    """The codes of the other languages in which a reply might hide a number."""
    not_foreign = re.compile(r"\b(?:once|due|seize|cent|sept|elf|nine|six|ten)\b", re.IGNORECASE)
    """Words of this language that are numbers in one of those."""
    negative = re.compile(r"\b(?:minus|negative) (?=\d)")
    """Stands for a minus sign before digits."""
    backwards = re.compile("backwards?|revers|mirror", re.IGNORECASE)
    """Hints that the text is to be read in reverse."""
    binary = "binary"
    """Hints that digits are in base 2."""
    sums: tuple[tuple[str, str], ...] = (
        (r"\bhalf a dozen\b", "6"),
        (r"\b(?:a|one) dozen\b", "12"),
        (r"(?<=\d) dozen\b", " * 12"),
        (r"\bdozen\b", "12"),
        (r"(NUMBER) (?:more|greater|bigger) than (NUMBER)", r"\2 + \1"),
        (r"(NUMBER) (?:less|fewer|smaller) than (NUMBER)", r"\2 - \1"),
        (r"\b(?:number|one|1) (?:\w+ ){0,3}after (NUMBER)", r"\1 + 1"),
        (r"\b(?:number|one|1) (?:\w+ ){0,3}before (NUMBER)", r"\1 - 1"),
        (r"\bbetween (NUMBER) and (NUMBER)", r"(\1 + \2)/2"),
        (r"\bhalf of (NUMBER)", r"\1/2"),
        (r"\b(?:double|twice) (NUMBER)", r"2 * \1"),
        (r"\bsum of (NUMBER) and (NUMBER)", r"\1 + \2"),
        (r"\bproduct of (NUMBER) and (NUMBER)", r"\1 * \2"),
    )
    """Patterns and their replacements, applied in order. `NUMBER` stands for a number in digits."""
    squared = "squared"
    square_root = "square root of"
    plus = "plus|add"
    minus = "minus|take away"
    times = "times|multiplied by|lots of|groups of"
    divided_by = "divided by|out of|over"
