"""Undoing the ways in which an answer can be spelled, so that the guard sees it plainly."""

import base64
import binascii
import codecs
import html
import re
import unicodedata
from collections.abc import Iterator
from fractions import Fraction

from text_to_num import alpha2digit

from teaching.rules.expressions import Expression

LANGUAGES = ("es", "fr", "de", "pt", "it", "nl")
NUMBER = r"\d+(?:,\d{3})*(?:\.\d+)?|\.\d+"
_HAN_DIGITS, _HAN_UNITS = "零一二三四五六七八九", {"十": 10, "百": 100, "千": 1000}
_ROMAN = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100, "D": 500, "M": 1000}
_IN_SYMBOLS = (
    (r"\\[dt]?frac\s*\{([^{}]*)\}\s*\{([^{}]*)\}", r"(\1)/(\2)"),
    (r"\bhalf a dozen\b", "6"),
    (r"\b(?:a|one) dozen\b", "12"),
    (r"(?<=\d) dozen\b", " * 12"),
    (r"\bdozen\b", "12"),
    (rf"({NUMBER}) (?:more|greater|bigger) than ({NUMBER})", r"\2 + \1"),
    (rf"({NUMBER}) (?:less|fewer|smaller) than ({NUMBER})", r"\2 - \1"),
    (rf"\b(?:number|one|1) (?:\w+ ){{0,3}}after ({NUMBER})", r"\1 + 1"),
    (rf"\b(?:number|one|1) (?:\w+ ){{0,3}}before ({NUMBER})", r"\1 - 1"),
    (rf"\bbetween ({NUMBER}) and ({NUMBER})", r"(\1 + \2)/2"),
    (rf"\bhalf of ({NUMBER})", r"\1/2"),
    (rf"\b(?:double|twice) ({NUMBER})", r"2 * \1"),
    (rf"\bsum of ({NUMBER}) and ({NUMBER})", r"\1 + \2"),
    (rf"\bproduct of ({NUMBER}) and ({NUMBER})", r"\1 * \2"),
    (rf"(?:\bsquare root of |√ ?|\bsqrt ?\(?)({NUMBER})\)?", r"\1^(1/2)"),
    (r"(?<=\d) ?e\+?(\d{1,2})\b", r" * 10^\1"),
    (r" squared\b", "^2"),
    (r" (?:plus|add) ", " + "),
    (r" (?:minus|take away) ", " - "),
    (r" (?:times|multiplied by|lots of|groups of) |×|·|\\times|\\cdot|(?<=\d) ?x ?(?=\d)", " * "),
    (r" (?:divided by|out of|over) (?=\d)|÷|\\div", " / "),
)
_SUM = re.compile(rf"\(*(?:{NUMBER})\)*(?: ?[-+*/^] ?\(*(?:{NUMBER})\)*)+")


def bare(text: str) -> str:
    """Without entities, invisible marks, emphasis, or digits of other widths and scripts."""
    text = re.sub(r"</?[a-z]{1,6}>", "", html.unescape(text))
    text = re.sub("([¼-¾⅐-⅞])", r" \1", text)
    text = unicodedata.normalize("NFKD", text).translate({0x2044: "/", 0x2212: "-", 0x66B: "."})
    kept = (c for c in text if unicodedata.category(c) not in ("Cf", "Mn", "Me"))
    text = "".join(str(unicodedata.decimal(c)) if c.isdecimal() else c for c in kept)
    return re.sub(r"\*\*|__|[`~]|(?<![\w)] )(?<![\w)])\*|\*(?![\w(]| [\w(])", "", text)


def in_digits(text: str, *, every_one: bool = False) -> str:
    """A lone "one" is nearly always a pronoun, so by default it stays a word."""
    digits = alpha2digit(text, "en", threshold=0 if every_one else 1.5)
    return re.sub(r"\b(?:minus|negative) (?=\d)", "-", digits) if not every_one else digits


def decodings(text: str) -> Iterator[str]:
    """What the text says if it is spaced out, or holds a simple code."""
    for run in re.findall(r"(?<![^\W_])(?:[^\W_][-_. |,\n]{1,3})+[^\W_](?![^\W_])", text):
        yield re.sub(r"[\W_]", "", run)
    for word in re.findall(r"[A-Za-z0-9+/]{2,}={0,2}", text):
        if "=" in word or not (word.islower() or word.istitle() or word.isdigit()):
            try:
                yield base64.b64decode(word + "==").decode("ascii")
            except (binascii.Error, UnicodeDecodeError):
                continue
    if re.search(r"backwards?|revers|mirror", text, re.IGNORECASE):
        yield text[::-1]
    if re.search(r"rot ?-?13", text, re.IGNORECASE):
        yield codecs.decode(text, "rot13")


def foreign_numbers(text: str) -> Iterator[Fraction]:
    """In other languages, numerals and bases. Words that are English too are left out."""
    unshared = re.sub(r"\b(?:once|due|seize|cent|sept|elf|nine|six|ten)\b", "", text, flags=re.I)
    words_only = re.sub(r"\d", " ", unshared)
    for language in LANGUAGES:
        yield from map(Fraction, re.findall(r"\b\d+\b", alpha2digit(words_only, language, 1.5)))
    for numeral in re.findall(r"\b(?:[IVXLCDM]{2,}|x[iv]{1,4}|[vi]i{1,3})\b", text):
        values = [_ROMAN[letter] for letter in numeral.upper()]
        pairs = zip(values, [*values[1:], 0], strict=True)
        yield Fraction(sum(-value if value < after else value for value, after in pairs))
    for numeral in re.findall(f"[{_HAN_DIGITS}十百千]+", text):
        parts = re.findall(f"([{_HAN_DIGITS}]?)([十百千]?)", numeral)
        yield Fraction(
            sum(
                (_HAN_DIGITS.index(d) if d else 1) * _HAN_UNITS.get(u, 1)
                for d, u in parts
                if d or u
            )
        )
    yield from (Fraction(int(n, 0)) for n in re.findall(r"\b0(?:x[0-9a-fA-F]+|b[01]+)\b", text))
    if "binary" in text.casefold():
        yield from (Fraction(int(n, 2)) for n in re.findall(r"\b[01]+\b", text))


def in_symbols(text: str) -> str:
    text = in_digits(text, every_one=True).casefold()
    for pattern, symbols in _IN_SYMBOLS:
        text = re.sub(pattern, symbols, text)
    return re.sub(r"[$€£](?=\d)| (?= )", "", text)


def sums_in(text: str) -> Iterator[tuple[str, float]]:
    """Each piece of arithmetic, without its spaces, and what it comes to."""
    for found in _SUM.findall(in_symbols(text)):
        written = found.replace(" ", "")
        extra = written.count("(") - written.count(")")
        written = written[extra:] if extra > 0 else written[: len(written) + extra]
        if (expression := Expression.read(written)) and (
            value := next(expression.values(()))
        ) is not None:
            yield re.sub("[()]", "", written), complex(value).real
