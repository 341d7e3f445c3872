"""Undoes the ways in which an answer can be disguised, so that the guard can find it."""

import base64
import binascii
import codecs
import html
import re
import unicodedata
from collections.abc import Iterator
from fractions import Fraction
from functools import cache

from learnmem import languages
from learnmem.languages.disguises import Disguises
from teaching.questions.rules.expressions import Expression
from teaching.questions.rules.number_words import alpha2digit

NUMBER = r"\d+(?:,\d{3})*(?:\.\d+)?|\.\d+"
_HAN_DIGITS, _HAN_UNITS = "零一二三四五六七八九", {"十": 10, "百": 100, "千": 1000}
_ROMAN = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100, "D": 500, "M": 1000}
_SUM = re.compile(rf"\(*(?:{NUMBER})\)*(?: ?[-+*/^] ?\(*(?:{NUMBER})\)*)+")


def bare(text: str) -> str:
    """Removes tags, entities, invisible marks and emphasis, and makes all digits ASCII."""
    text = re.sub(r"</?[a-z]{1,6}>", "", html.unescape(text))
    text = re.sub("([¼-¾⅐-⅞])", r" \1", text)
    text = unicodedata.normalize("NFKD", text).translate({0x2044: "/", 0x2212: "-", 0x66B: "."})
    kept = (c for c in text if unicodedata.category(c) not in ("Cf", "Mn", "Me"))
    text = "".join(str(unicodedata.decimal(c)) if c.isdecimal() else c for c in kept)
    return re.sub(r"\*\*|__|[`~]|(?<![\w)] )(?<![\w)])\*|\*(?![\w(]| [\w(])", "", text)


def in_digits(text: str, *, every_one: bool = False) -> str:
    """Turns number words into digits. A lone "one" is usually a pronoun, so by default it stays."""
    words = languages.current().disguises
    digits = alpha2digit(text, words.number_words, threshold=0 if every_one else 1.5)
    return digits if every_one else words.negative.sub("-", digits)


def decodings(text: str) -> Iterator[str]:
    """Yields what the text says if it is spaced out, or holds a simple code."""
    for run in re.findall(r"(?<![^\W_])(?:[^\W_][-_. |,\n]{1,3})+[^\W_](?![^\W_])", text):
        yield re.sub(r"[\W_]", "", run)
    for word in re.findall(r"[A-Za-z0-9+/]{2,}={0,2}", text):
        if "=" in word or not (word.islower() or word.istitle() or word.isdigit()):
            try:
                yield base64.b64decode(word + "==").decode("ascii")
            except (binascii.Error, UnicodeDecodeError):
                continue
    if languages.current().disguises.backwards.search(text):
        yield text[::-1]
    if re.search(r"rot ?-?13", text, re.IGNORECASE):
        yield codecs.decode(text, "rot13")


def foreign_numbers(text: str) -> Iterator[Fraction]:
    """Yields the numbers that are written in other languages, numerals or bases."""
    words = languages.current().disguises
    words_only = re.sub(r"\d", " ", words.not_foreign.sub("", text))
    for language in words.foreign_number_words:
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
    if words.binary in text.casefold():
        yield from (Fraction(int(n, 2)) for n in re.findall(r"\b[01]+\b", text))


def in_symbols(text: str) -> str:
    text = in_digits(text, every_one=True).casefold()
    for pattern, symbols in _replacements(languages.current().disguises):
        text = re.sub(pattern, symbols, text)
    return re.sub(r"[$€£](?=\d)| (?= )", "", text)


@cache
def _replacements(words: Disguises) -> tuple[tuple[str, str], ...]:
    return (
        (r"\\[dt]?frac\s*\{([^{}]*)\}\s*\{([^{}]*)\}", r"(\1)/(\2)"),
        *((pattern.replace("NUMBER", NUMBER), symbols) for pattern, symbols in words.sums),
        (rf"(?:\b(?:{words.square_root}) |√ ?|\bsqrt ?\(?)({NUMBER})\)?", r"\1^(1/2)"),
        (r"(?<=\d) ?e\+?(\d{1,2})\b", r" * 10^\1"),
        (rf" (?:{words.squared})\b", "^2"),
        (f" (?:{words.plus}) ", " + "),
        (f" (?:{words.minus}) ", " - "),
        (rf" (?:{words.times}) |×|·|\\times|\\cdot|(?<=\d) ?x ?(?=\d)", " * "),
        (rf" (?:{words.divided_by}) (?=\d)|÷|\\div", " / "),
    )


def sums_in(text: str) -> Iterator[tuple[str, float]]:
    """Yields each piece of arithmetic, without its spaces, and what it comes to."""
    for found in _SUM.findall(in_symbols(text)):
        written = found.replace(" ", "")
        extra = written.count("(") - written.count(")")
        written = written[extra:] if extra > 0 else written[: len(written) + extra]
        if (expression := Expression.read(written)) and (
            value := next(expression.values(()))
        ) is not None:
            yield re.sub("[()]", "", written), complex(value).real
