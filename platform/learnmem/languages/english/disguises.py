"""English words for numbers and arithmetic."""

import re

from learnmem.languages.disguises import Disguises

DISGUISES = Disguises(
    number_words="en",
    foreign_number_words=("es", "fr", "de", "pt", "it", "nl"),
    not_foreign=re.compile(r"\b(?:once|due|seize|cent|sept|elf|nine|six|ten)\b", re.IGNORECASE),
    negative=re.compile(r"\b(?:minus|negative) (?=\d)"),
    backwards=re.compile("backwards?|revers|mirror", re.IGNORECASE),
    binary="binary",
    sums=(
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
    ),
    squared="squared",
    square_root="square root of",
    plus="plus|add",
    minus="minus|take away",
    times="times|multiplied by|lots of|groups of",
    divided_by="divided by|out of|over",
)
