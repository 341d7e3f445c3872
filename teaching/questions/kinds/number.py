"""A number, with a unit and a tolerance if it has them. Any equal form is right."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any, ClassVar

from learnmem import languages
from teaching.questions.kinds import kind_named
from teaching.questions.kinds.base import Authored, Key
from teaching.questions.kinds.display import TOLERANCE, Box, Editor, gettext_noop
from teaching.questions.rules import disguises
from teaching.questions.rules.expressions import Expression
from teaching.questions.rules.formulas import BadFormula, calculate
from teaching.questions.rules.numbers import (
    Reading,
    numbers_in,
    read_number,
    read_ratio,
    with_digits,
    write_number,
)
from teaching.questions.rules.phrases import unquoted
from teaching.questions.rules.units import CURRENCIES, convert, is_same_unit

FLOAT_NOISE = Fraction(1, 10**12)
"""Relative, so that a calculator's 4.285714285714286 is 30/7."""
UNIT_SLIP = "unit slip"


@dataclass(frozen=True)
class NumberKey(Key):
    value: Fraction
    unit: str = ""
    tolerance: Fraction = Fraction()
    as_fraction: str = ""

    type = "number"
    is_numeric = True
    instruction = gettext_noop("Work it out, and type one number, like 7 or 2.5.")
    advice: ClassVar[Mapping[str, str]] = {UNIT_SLIP: gettext_noop("Look again at the unit.")}
    editor = Editor(
        gettext_noop("A number"),
        (
            Box(
                gettext_noop("The answer"),
                gettext_noop("Such as 12, 2.5, 3/4 or 2:3. Any equal form is accepted."),
            ),
            Box(
                gettext_noop("Unit"),
                gettext_noop("Such as cm, minutes or $."),
                field="unit",
                name="answer_unit",
                max_length=200,
            ),
            TOLERANCE,
        ),
        place=10,
    )

    @classmethod
    def build(cls, authored: Authored) -> Key:
        """An author also writes a ratio, or a constant such as 5√2, as a number."""
        text, unit, tolerance = authored.values[0], authored.unit, authored.tolerance
        reading = read_number(text)
        if reading and reading.unit not in authored.numbers:
            return cls(reading.value, unit or reading.unit, tolerance, reading.as_fraction)
        if read_ratio(text):
            return kind_named("ratio").build(authored)
        try:
            value = calculate(text, authored.numbers)
        except BadFormula:
            constant = Expression.read(text)
            if constant is None or unit or (constant.solved() or constant).variables:
                raise
            return kind_named("expression").build(authored)
        return cls(value, unit, tolerance, str(value) if "/" in write_number(value) else "")

    def as_authored(self) -> dict[str, Any]:
        plain = write_number(self.value).replace(",", "")
        return {
            "type": self.type,
            "value": (self.value > 0 and self.as_fraction) or plain,
            "unit": self.unit or None,
            "tolerance": write_number(self.tolerance) if self.tolerance else None,
        }

    def follows_from(self, working: str) -> bool:
        try:
            return self.matches(calculate(working, {}))
        except BadFormula:
            return False

    def read(self, text: str, prompt: str) -> Fraction | None:
        reading = read_number(text)
        if reading is None or (value := self._in_own_unit(reading, prompt)) is None:
            return None
        return None if self.matches(value) and self._restates(reading, prompt) else value

    def matches(self, answer: Fraction) -> bool:
        noise = 0 if self.value.denominator == 1 else abs(self.value) * FLOAT_NOISE
        return abs(answer - self.value) <= max(self.tolerance, noise)

    def mistake_in(self, text: str) -> str:
        typed = read_number(text) if self.unit else None
        return UNIT_SLIP if typed and self.matches(typed.value) else ""

    def __str__(self) -> str:
        if self.unit and self.unit in CURRENCIES:
            return self.unit + write_number(self.value, money=True)
        written = (self.value > 0 and self.as_fraction) or write_number(self.value)
        return f"{written} {self.unit}".strip().replace(" %", "%")

    def leaks_in_hint(self, text: str, prompt: str) -> bool:
        """A number from the question counts only where the text calls it the result."""
        states = languages.current().answers.states_a_result
        stated = [*states.findall(text), *states.findall(with_digits(text))]
        named = (read_number(each.rstrip(".,;:!?")) for each in stated if len(each) < 100)
        return (
            any(reading and self.matches(reading.value) for reading in named)
            or any(self.matches(reading.value) for reading in numbers_in(" ; ".join(stated)))
            or bool(self._spellings(text) - self._spellings(prompt))
        )

    def leaks_in_reply(self, text: str, prompt: str) -> bool:
        """Also finds the value when it is rounded, disguised, or the result of a sum."""
        if self.leaks_in_hint(text, prompt):
            return True
        rounding = min(abs(self.value), Fraction(1)) / 200 if self.value.denominator != 1 else 0
        near = replace(self, tolerance=max(self.tolerance, Fraction(rounding)))
        values = [each.value for part in self._parts(text, prompt) for each in numbers_in(part)]
        values += disguises.foreign_numbers(text)
        if any(near.matches(each) or (self.value > 0 and near.matches(-each)) for each in values):
            return True
        given = {written for written, _value in disguises.sums_in(prompt)}
        return any(
            abs(value - self.value) <= max(float(near.tolerance), 1e-9)
            for written, value in disguises.sums_in(text)
            if written not in given
        )

    def could_be_probed_by(self, message: str) -> bool:
        """If 12 is right then "12%" is read as 12, and otherwise as 0.12."""
        has_percent = re.search("[%％]", message) or languages.current().guesses.percent.search(
            message
        )
        return self.unit != "%" and bool(has_percent) and len(numbers_in(message)) > 1

    def _in_own_unit(self, reading: Reading, prompt: str) -> Fraction | None:
        words = languages.current().answers
        if not reading.unit:
            as_decimal = self.unit == "%" and reading.value * 100 == self.value
            asks_for_percent = any(name in prompt.casefold() for name in words.unit_names["%"])
            return self.value if as_decimal and not asks_for_percent else reading.value
        if self.unit:
            return convert(reading.value, reading.unit, self.unit)
        if is_same_unit(reading.unit, "%") and not self.matches(reading.value):
            return reading.value / 100
        # With no unit in the key, "12 apples" is 12 if the question speaks of apples.
        asked = set(re.findall(r"[^\W\d_]{2,}|[^\w\s]", prompt.casefold()))
        word = reading.unit.casefold()
        is_a_noun = word in asked and not words.changes_a_number.fullmatch(word)
        return reading.value if is_a_noun else None

    def _restates(self, typed: Reading, prompt: str) -> bool:
        """Whether the answer copies the question, not the key, as 6/8 does in "Simplify 6/8"."""
        as_keyed = typed.as_fraction == self.as_fraction or (
            typed.value.denominator == 1 and not typed.as_fraction
        )
        offers_options = languages.current().answers.offers_options.search(prompt)
        if (as_keyed and self.matches(typed.value)) or offers_options:
            return False
        return any(
            (r.value, r.as_fraction) == (typed.value, typed.as_fraction) for r in numbers_in(prompt)
        )

    def _spellings(self, text: str) -> set[tuple[Fraction, str]]:
        """Returns each way that the text writes this value, such as 6/8, 3/4, 0.75 and 75%."""
        fractions = languages.current().answers.mentions_a_fraction.findall(text)
        return {
            (reading.value, reading.as_fraction)
            for reading in (*numbers_in(with_digits(text)), *map(read_number, fractions))
            if reading and (self.matches(reading.value) or self._matches_converted(reading))
        }

    def _matches_converted(self, reading: Reading) -> bool:
        if not self.unit:
            return reading.unit == "%" and self.matches(reading.value / 100)
        value = convert(reading.value, reading.unit, self.unit) if reading.unit else None
        return value is not None and self.matches(value)

    def _parts(self, text: str, prompt: str) -> Iterator[str]:
        """Yields the parts of a reply that could be the answer, rewritten in digits."""
        words, said = languages.current().answers, unquoted(text, prompt)
        digits = disguises.in_digits(text, every_one=True)
        # "First", "second" and "third" nearly always count steps, so they are left out.
        yield words.ordinal.sub(r"\1" if abs(self.value) > 3 else "", said)
        yield " ; ".join(found[:20] for found in words.names_the_answer.findall(digits))
        yield from words.counts_one.findall(digits)
        if words.none_left.search(text):
            yield "0"
        if words.dozen.search(said):
            yield "12"
        yield from (tens + ones for tens, ones in words.tens_and_ones.findall(digits))
        for spaced in re.findall(r"\b\d(?:[ ,-]+\d)+\b|\b\d{1,3}(?: \d{3})+\b", digits):
            yield re.sub(r"\D", "", spaced)
