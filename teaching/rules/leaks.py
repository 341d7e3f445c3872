"""Whether a text, such as a hint, gives a question's answer away."""

import re

from text_to_num import alpha2digit

from teaching.rules.expressions import expressions_in
from teaching.rules.keys import ChoiceKey, ExpressionKey, Key, NumberKey, OrderKey, TextKey
from teaching.rules.numbers import numbers_in

_STATED = re.compile(r"(?:=|\banswer is|\bequals|\bcomes to)\s*(\S+(?: \d+/\d+)?)", re.IGNORECASE)
_RATIO = re.compile(r"\d+(?:\.\d+)?(?:(?: ?: ?| to )\d+(?:\.\d+)?)+")
_ORDINAL = re.compile(r"\d+(?:st|nd|rd|th)s?\b")


def gives_away(text: str, key: Key, prompt: str) -> bool:
    """Repeating what the question itself says gives nothing away, unless it is named the answer."""
    match key:
        case NumberKey():
            stated = " ; ".join(_STATED.findall(text))
            told, asked = (_has_number(_in_digits(each), key) for each in (text, prompt))
            return _has_number(stated, key) or (told and not asked)
        case ExpressionKey():
            forms = [each.form for each in expressions_in(prompt)]
            return any(e.form not in forms and key.matches(e) for e in expressions_in(text))
        case TextKey(accepted):
            return any(_place(a, text) >= 0 > _place(a, prompt) for a in accepted)
        case ChoiceKey(right, choices):
            return [each for each in choices if _place(each, text) >= 0] == [right]
        case OrderKey(pieces):
            places = [_place(piece, text) for piece in pieces]
            return min(places) >= 0 and places == sorted(places)
    ratios = (key.read(found, prompt) for found in _RATIO.findall(text) if found not in prompt)
    return any(ratio and key.matches(ratio) for ratio in ratios)


def _has_number(text: str, key: NumberKey) -> bool:
    return any(key.matches(reading.value) for reading in numbers_in(text))


def _in_digits(text: str) -> str:
    """A lone "one" is left as it is, since it is nearly always a pronoun."""
    return _ORDINAL.sub("", alpha2digit(text, "en", threshold=1.5))


def _place(words: str, text: str) -> int:
    pattern = r"\s+".join(map(re.escape, words.rstrip(".!?").split() or [words]))
    found = re.search(rf"(?<!\w){pattern}(?!\w)", text, re.IGNORECASE)
    return found.start() if found else -1
