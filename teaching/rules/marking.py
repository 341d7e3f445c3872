"""Marking a typed answer against a numeric key."""

import re
from dataclasses import dataclass
from fractions import Fraction

from memory.vocabulary import Outcome
from teaching.rules.numbers import Reading, read_number, write_number
from teaching.rules.units import CURRENCIES, convert

LONGEST_ANSWER = 500
UNIT_SLIP = "unit slip"
FLOAT_NOISE = Fraction(1, 10**12)
"""Relative, so that a calculator's 4.285714285714286 is 30/7."""


@dataclass(frozen=True)
class KnownWrong:
    value: Fraction
    mistake: str
    feedback: str


@dataclass(frozen=True)
class NumberKey:
    value: Fraction
    unit: str = ""
    tolerance: Fraction = Fraction()
    known_wrong: tuple[KnownWrong, ...] = ()

    def matches(self, given: Fraction, expected: Fraction) -> bool:
        noise = 0 if expected.denominator == 1 else abs(expected) * FLOAT_NOISE
        return abs(given - expected) <= max(self.tolerance, noise)

    def __str__(self) -> str:
        if self.unit and self.unit in CURRENCIES:
            return self.unit + write_number(self.value, money=True)
        return f"{write_number(self.value)} {self.unit}".strip().replace(" %", "%")


@dataclass(frozen=True)
class Mark:
    outcome: Outcome
    value: Fraction | None = None
    mistake: str = ""
    feedback: str = ""


def mark(text: str, key: NumberKey, prompt: str = "") -> Mark:
    """An answer that cannot be read is ungraded, and so costs nothing."""
    reading = read_number(text)
    value = _in_key_unit(reading, key, prompt) if reading else None
    if reading is None or value is None:
        return Mark(Outcome.UNGRADED)
    if key.matches(value, key.value):
        return Mark(Outcome.CORRECT, value)
    for wrong in key.known_wrong:
        if key.matches(value, wrong.value):
            return Mark(Outcome.INCORRECT, value, wrong.mistake, wrong.feedback)
    slipped = key.matches(reading.value, key.value)
    return Mark(Outcome.INCORRECT, value, UNIT_SLIP if slipped else "")


def _in_key_unit(reading: Reading, key: NumberKey, prompt: str) -> Fraction | None:
    if not reading.unit:
        return reading.value
    if key.unit:
        return convert(reading.value, reading.unit, key.unit)
    # With no unit in the key, "12 apples" is 12 if the question speaks of apples.
    words = re.findall(r"[^\W\d_]{2,}|[^\w\s]", prompt.casefold())
    return reading.value if reading.unit.casefold() in words else None
