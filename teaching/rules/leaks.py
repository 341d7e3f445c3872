"""Whether a text, such as a hint, gives a question's answer away."""

import re
from fractions import Fraction

from text_to_num import alpha2digit

from teaching.rules.expressions import expressions_in
from teaching.rules.keys import ChoiceKey, ExpressionKey, Key, NumberKey, OrderKey, TextKey
from teaching.rules.numbers import Reading, numbers_in, read_number, read_ratio
from teaching.rules.units import convert

_STATED = re.compile(r"(?:=|\banswer is|\bequals|\bcomes to)\s*(\S+(?: \d+/\d+)?)", re.IGNORECASE)
_RATIO = re.compile(r"\d{1,50}(?:\.\d{1,50})?(?:(?: ?: ?| to )\d{1,50}(?:\.\d{1,50})?)+")
_FRACTION_IN_WORDS = re.compile(
    r"\b(?:[a-z]+ and )?[a-z]+[ -](?:half|halves|(?:third|quarter|[a-z]+th)s?)\b", re.IGNORECASE
)
_ORDINAL = re.compile(r"\d+(?:st|nd|rd|th)s?\b")


def gives_away(text: str, key: Key, prompt: str) -> bool:
    """Repeating what the question itself says gives nothing away, unless it is named the answer."""
    match key:
        case NumberKey():
            stated = [*_STATED.findall(text), *_STATED.findall(_in_digits(text))]
            named = (read_number(each.rstrip(".,;:!?")) for each in stated if len(each) < 100)
            return (
                any(reading and key.matches(reading.value) for reading in named)
                or any(key.matches(reading.value) for reading in numbers_in(" ; ".join(stated)))
                or bool(_spellings(text, key) - _spellings(prompt, key))
            )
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
    ratios = (read_ratio(each) for each in _RATIO.findall(_in_digits(text)) if each not in prompt)
    return any(ratio and key.matches(ratio) for ratio in ratios)


def _spellings(text: str, key: NumberKey) -> set[tuple[Fraction, str]]:
    """Each way in which the text has the key's value: 6/8, 3/4, 0.75 and 75% are four."""
    in_words = filter(None, map(read_number, _FRACTION_IN_WORDS.findall(text)))
    return {
        (reading.value, reading.as_fraction)
        for reading in (*numbers_in(_in_digits(text)), *in_words)
        if key.matches(reading.value) or _converts_to(reading, key)
    }


def _converts_to(reading: Reading, key: NumberKey) -> bool:
    if not key.unit:
        return reading.unit == "%" and key.matches(reading.value / 100)
    value = convert(reading.value, reading.unit, key.unit) if reading.unit else None
    return value is not None and key.matches(value)


def _in_digits(text: str) -> str:
    """A lone "one" is left as it is, since it is nearly always a pronoun."""
    return _ORDINAL.sub("", alpha2digit(text, "en", threshold=1.5))


def _place(words: str, text: str) -> int:
    pattern = r"\s+".join(map(re.escape, words.rstrip(".!?").split() or [words]))
    found = re.search(rf"(?<!\w){pattern}(?!\w)", text, re.IGNORECASE)
    return found.start() if found else -1
