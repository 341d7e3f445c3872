"""Reading a number as a learner types it."""

import re
import unicodedata
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import cache

from learnmem import languages
from teaching.questions.rules.number_words import alpha2digit, text2num
from teaching.questions.rules.units import is_same_unit

_DECIMAL = r"(?:[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?|\d+(?:[.,]\d+)?|\.\d+)"
_NAME = r"[^\W\d_]+(?:\^?[23])?"
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?")
_WORKING = re.compile(r"(?:[\d.,$()x×*/÷+\- ]+|[^\W\d]+ ?)= ?")  # "2.5 x 4 = 10", or "mid = 7"
_LOOKALIKES = str.maketrans({"−": "-", "–": "-", "⁄": "/", "٫": ".", "٬": ","})


@dataclass(frozen=True)
class Reading:
    value: Fraction
    unit: str = ""
    as_fraction: str = ""
    """The fraction as it was typed, such as "6/8" or "1 1/2". Empty for a decimal."""


def read_number(text: str) -> Reading | None:
    """Reads one number, with an optional unit. Returns None for anything else, such as a list."""
    words = languages.current().answers
    text, number = words.tail.sub("", _plain(text)), _number_pattern(words.per_word)
    for preamble in (words.lead_in, _WORKING):
        text = text[skipped.end() :] if (skipped := preamble.match(text)) else text
    found = number.fullmatch(text) or number.fullmatch(_in_digits(text))
    if not found or (found["sign"] and found["inner_sign"]):
        return None
    if found["decimal"]:
        # "1,200" is twelve hundred, and "1,2" is one and a fifth.
        comma = "" if _THOUSANDS.fullmatch(found["decimal"]) else "."
        value = Fraction(found["decimal"].replace(",", comma))
    elif int(found["bottom"]):
        value = int(found["whole"] or 0) + Fraction(int(found["top"]), int(found["bottom"]))
    else:
        return None
    if found["currency"] and found["unit"] and not is_same_unit(found["currency"], found["unit"]):
        return None
    negative = "-" in (found["sign"], found["inner_sign"])
    written = f"{found['whole'] or ''} {found['top']}/{found['bottom']}" if found["top"] else ""
    unit = found["currency"] or found["unit"] or ""
    return Reading(-value if negative else value, unit, written.strip())


def numbers_in(prompt: str) -> list[Reading]:
    """Returns each number in the text, both alone and with the next word as its unit."""
    flat = _plain(re.sub(r"\\d?frac\{(\d+)\}\{(\d+)\}", r" \1/\2", prompt))
    number = rf"-?(?:(?:\d+ )?\d+ ?/ ?\d+|{_DECIMAL})"
    found = re.finditer(rf"({number})( ?(?:%|{_NAME}))?", flat)
    texts = (text for each in found for text in (each[0], each[1]) if len(text) < 100)
    return [reading for text in texts if (reading := read_number(text))]


def read_ratio(text: str) -> tuple[Fraction, ...] | None:
    """Returns the terms of a ratio such as "3:4", "3 to 4" or "1 : 2 : 5"."""
    parts = re.split(f":| {languages.current().answers.ratio_word} ", _plain(text))
    readings = [read_number(part) for part in parts]
    terms = tuple(each.value for each in readings if each and not each.unit and each.value >= 0)
    return terms if len(terms) == len(readings) > 1 and any(terms) else None


def write_number(value: Fraction, *, money: bool = False) -> str:
    decimal = Decimal(value.numerator) / value.denominator
    if Fraction(decimal) != value:
        return str(value)
    if money and value.denominator != 1 and (value * 100).denominator == 1:
        return f"{decimal:,.2f}"
    return f"{decimal:,f}"


def with_digits(text: str) -> str:
    """Turns number words into digits and drops ordinals. A lone "one" is left, as a pronoun."""
    words = languages.current().answers
    return words.ordinal_or_part.sub(
        "", alpha2digit(text, languages.current().disguises.number_words, threshold=1.5)
    )


@cache
def _number_pattern(per: str) -> re.Pattern[str]:
    return re.compile(
        rf"""(?:[a-z]?\ ?=\ ?)?
        (?P<sign>[-+])?\ ?(?P<currency>[$€£¥₹])?\ ?(?P<inner_sign>-)?
        (?:(?:(?P<whole>\d+)\ )?(?P<top>\d+)\ ?/\ ?(?P<bottom>\d+)|(?P<decimal>{_DECIMAL}))
        \ ?(?P<unit>[%$€£¥₹¢]|°[CF]?|{_NAME}(?:(?:\ ?/\ ?|\ {re.escape(per)}\ ){_NAME})?)?
        \ ?[.!]?""",
        re.VERBOSE | re.IGNORECASE,
    )


def _plain(text: str) -> str:
    def plain(character: str) -> str:
        form = unicodedata.decomposition(character)
        if form.startswith("<fraction>"):  # 2½ is not 21/2
            return " " + unicodedata.normalize("NFKC", character)
        if form.startswith(("<super>", "<sub>")):  # and 2² is not 22
            return "^" + unicodedata.normalize("NFKC", character)
        if character.isdecimal():
            return str(unicodedata.decimal(character))
        return unicodedata.normalize("NFKC", character)

    return " ".join("".join(map(plain, text)).translate(_LOOKALIKES).split())


def _in_digits(text: str) -> str:
    """Rewrites one number in words, as in "twelve km", "minus three" or "two and a half"."""
    words = languages.current().answers
    text = words.minus.sub("-", text.casefold().removesuffix("."))
    sign, text = ("-", text[1:]) if text.startswith("-") else ("", text)
    if part := words.fraction.fullmatch(text):
        whole, top = (_whole(part[name] or words.one_word) for name in ("whole", "top"))
        fraction = f"{top}/{words.denominators[part['bottom']]}"
        return f"{sign}{whole} {fraction}" if part["whole"] else sign + fraction
    number, _space, unit = text.rpartition(" ")
    return sign + (_whole(text) if _whole(text) != "?" else f"{_whole(number)} {unit}")


def _whole(text: str) -> str:
    """Returns a whole number in words as digits, or "?" if it is not one."""
    words = languages.current().answers
    text = re.sub(rf"^(?:{'|'.join(words.indefinite_articles)})\b", words.one_word, text)
    try:
        return str(text2num(text, languages.current().disguises.number_words)) if text else "?"
    except ValueError:
        return "?"
