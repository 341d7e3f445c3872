# ruff: noqa: E501
"""English stop words, dates and word forms."""

import re

from learnmem.languages.search import Search

_MONTHS = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)
_DAY = r"([0-9]{1,2})(?:st|nd|rd|th)?"
_NAMED_DAY = re.compile(rf"\b(?:{_DAY} (?:of )?)?({'|'.join(_MONTHS)})\b(?: {_DAY}\b)?")


def _named_days(text: str) -> list[tuple[int, str]]:
    days = []
    for named in _NAMED_DAY.finditer(text):
        day = named[1] or named[3] or ""
        is_the_verb = named[2] == "may" and not day and not re.search(r"\bin may|may [0-9]", text)
        if not is_the_verb:
            days.append((_MONTHS.index(named[2]) + 1, day))
    return days


def _definition_of(word: str) -> re.Pattern[str]:
    """Matches "a ratio is", "is called a ratio" and "the RATIO"."""
    stem = re.escape(word.removesuffix("s"))
    return re.compile(
        rf"(?i:\b{stem}s?\W?(?::| is | are | means? | tells? | compares? ))"
        rf"|(?i:\b(?:called|is|are) (?:an? |the )?{stem})|\b{stem.upper()}S?\b"
    )


SEARCH = Search(
    stemmer="english",
    stop_words=frozenset(
        """a about after again all also am an and any are as at be because been before being both but by
    can could d did do does doing during each for from had has have having he her here hers him his
    how i if in into is it its just ll m me more most my of off on once or other our out over own re
    s she should so some such t than that the their them then there these they this those through to
    too until up us ve very was we were what when where which while who whom whose why will with
    would you your""".split()  # noqa: SIM905
    ),
    field_words={
        "kind": {
            "attempt": "attempt answer",
            "help": "help hint",
            "note": "note",
            "evaluation": "mark feedback",
            "summary": "summary",
        },
        "outcome": {
            "correct": "correct right",
            "partial": "partial partly",
            "incorrect": "incorrect wrong mistake error missed failed",
        },
        "assistance": {
            "none": "unaided alone",
            "hint": "help hint",
            "worked_example": "help example",
            "answer_shown": "help shown",
        },
    },
    named_days=_named_days,
    definition_of=_definition_of,
    word_ending=re.compile(r"(?<=\w{3})(?:ing|es|e|s)$"),
)
