"""The kinds of answer key. Each reads an answer, or cannot, and then says whether it matches."""

import json
import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, ClassVar

from teaching.rules.expressions import Expression, expressions_in
from teaching.rules.numbers import Reading, numbers_in, read_number, read_ratio, write_number
from teaching.rules.units import CURRENCIES, convert, is_same_unit

FLOAT_NOISE = Fraction(1, 10**12)
"""Relative, so that a calculator's 4.285714285714286 is 30/7."""
_OFFERS_OPTIONS = re.compile(r"\b(?:or|which)\b", re.IGNORECASE)
_CHANGES_A_NUMBER = re.compile(
    r"(?:ten|dozen|hundred|thousand|[mb]illion|third|quarter|fifth|six|eigh)(?:th)?s?|half|halves"
    r"|few|lot|couple|little"
    r"|or|and|not|times|squared|cubed|pi|plus|minus"
)


class Key:
    type: ClassVar[str]

    def read(self, text: str, prompt: str) -> Any:
        """What the answer says, in a form that `matches` takes. None if it says nothing usable."""
        raise NotImplementedError

    def matches(self, answer: Any) -> bool:
        raise NotImplementedError

    def gist(self, answer: Any) -> str:
        """The same for two spellings of one answer."""
        return str(answer)


@dataclass(frozen=True)
class NumberKey(Key):
    type = "number"
    value: Fraction
    unit: str = ""
    tolerance: Fraction = Fraction()
    as_fraction: str = ""

    def read(self, text: str, prompt: str) -> Fraction | None:
        reading = read_number(text)
        value = self._in_own_unit(reading, prompt) if reading else None
        if (
            reading
            and value is not None
            and self.matches(value)
            and self._restates(reading, prompt)
        ):
            return None
        return value

    def matches(self, answer: Fraction) -> bool:
        noise = 0 if self.value.denominator == 1 else abs(self.value) * FLOAT_NOISE
        return abs(answer - self.value) <= max(self.tolerance, noise)

    def _in_own_unit(self, reading: Reading, prompt: str) -> Fraction | None:
        if not reading.unit:
            as_decimal = self.unit == "%" and reading.value * 100 == self.value
            return (
                self.value if as_decimal and "percent" not in prompt.casefold() else reading.value
            )
        if self.unit:
            return convert(reading.value, reading.unit, self.unit)
        if is_same_unit(reading.unit, "%") and not self.matches(reading.value):
            return reading.value / 100
        # With no unit in the key, "12 apples" is 12 if the question speaks of apples.
        words = set(re.findall(r"[^\W\d_]{2,}|[^\w\s]", prompt.casefold()))
        word = reading.unit.casefold()
        return reading.value if word in words and not _CHANGES_A_NUMBER.fullmatch(word) else None

    def _restates(self, typed: Reading, prompt: str) -> bool:
        """It is written as in the question, and not as in the key: 6/8 to "Simplify 6/8"."""
        as_keyed = typed.as_fraction == self.as_fraction or (
            typed.value.denominator == 1 and not typed.as_fraction
        )
        if (as_keyed and self.matches(typed.value)) or _OFFERS_OPTIONS.search(prompt):
            return False
        return any(
            (r.value, r.as_fraction) == (typed.value, typed.as_fraction) for r in numbers_in(prompt)
        )

    def __str__(self) -> str:
        if self.unit and self.unit in CURRENCIES:
            return self.unit + write_number(self.value, money=True)
        written = (self.value > 0 and self.as_fraction) or write_number(self.value)
        return f"{written} {self.unit}".strip().replace(" %", "%")


@dataclass(frozen=True)
class RatioKey(Key):
    type = "ratio"
    terms: tuple[Fraction, ...]

    def read(self, text: str, prompt: str) -> tuple[Fraction, ...] | None:
        terms = read_ratio(text)
        found = re.findall(r"\d+(?:\.\d+)?(?:(?: ?: ?| to )\d+(?:\.\d+)?)+", prompt)
        asked = [] if _OFFERS_OPTIONS.search(prompt) else [read_ratio(each) for each in found]
        return (
            None
            if terms and terms in asked and terms != self.terms and self.matches(terms)
            else terms
        )

    def matches(self, answer: tuple[Fraction, ...]) -> bool:
        return len(answer) == len(self.terms) and self.gist(answer) == self.gist(self.terms)

    def gist(self, answer: tuple[Fraction, ...]) -> str:
        return str([term / sum(answer) for term in answer])

    def __str__(self) -> str:
        return ":".join(write_number(term) for term in self.terms)


@dataclass(frozen=True)
class ExpressionKey(Key):
    type = "expression"
    text: str
    expression: Expression
    tolerance: Fraction = Fraction()

    def read(self, text: str, prompt: str) -> Expression | None:
        number = read_number(text)  # which knows mixed numbers, words and decimal commas
        plain = number and not number.unit and "=" not in text
        answer = Expression.read(str(number.value) if number and plain else text)
        if answer is None or not set((answer.solved() or answer).variables) <= set(
            self.expression.variables
        ):
            return None
        solution = self.expression.solved()
        if (
            solution and not solution.variables and len(answer.sides) == 2
        ):  # 2x = 8 is not solved yet
            turned = Expression(answer.sides[::-1])
            if not any(
                (side := each.solved(bare=True)) and not side.variables for each in (answer, turned)
            ):
                return None
        as_asked = [each.form for each in expressions_in(prompt)]
        as_keyed = [each.form for each in (self.expression, self.expression.solved()) if each]
        forms = [each.form for each in (answer, answer.solved()) if each]
        restated = any(f in as_asked for f in forms) and not any(f in as_keyed for f in forms)
        return None if restated and self.matches(answer) else answer

    def matches(self, answer: Expression) -> bool:
        key = self.expression
        if len(answer.sides) != len(key.sides):  # "14" and "x = 14" say the same
            key, answer = key.solved() or key, answer.solved() or answer
        return key.equals(answer, float(self.tolerance))

    def gist(self, answer: Expression) -> str:
        return str(
            [f"{complex(v):.9g}" if v is not None else v for v in answer.values(answer.variables)]
        )

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class TextKey(Key):
    type = "text"
    accepted: tuple[str, ...]

    def read(self, text: str, prompt: str) -> str | None:
        return _folded(text, article=self._has_article) or None

    @property
    def _has_article(self) -> bool:
        """Where the key says "a" or "an", choosing between them may be the point."""
        return any(each.casefold().startswith(("a ", "an ")) for each in self.accepted)

    def matches(self, answer: str) -> bool:
        return any(answer == _folded(each, article=self._has_article) for each in self.accepted)

    def __str__(self) -> str:
        return self.accepted[0]


@dataclass(frozen=True)
class ChoiceKey(Key):
    """It is answered with the choice itself, never its letter, since choices are shuffled."""

    type = "choice"
    right: str
    choices: tuple[str, ...]

    def read(self, text: str, prompt: str) -> str | None:
        return _one_of(self.choices, text)

    def matches(self, answer: str) -> bool:
        return answer == self.right

    def __str__(self) -> str:
        return self.right


@dataclass(frozen=True)
class OrderKey(Key):
    type = "order"
    choices: tuple[str, ...]
    """In the right order."""

    def read(self, text: str, prompt: str) -> tuple[str, ...] | None:
        """As a JSON list, or one to a line, or with commas or arrows between."""
        splits = [
            text.splitlines(),
            *(text.split(between) for between in (",", ";", "->", ">", " ")),
        ]
        with suppress(ValueError, RecursionError):
            splits.append(
                [str(each) for each in listed] if type(listed := json.loads(text)) is list else []
            )
        for parts in splits:
            picked = [_one_of(self.choices, part) or "" for part in parts if part.strip()]
            if sorted(map(str.strip, picked)) == sorted(map(str.strip, self.choices)):
                return tuple(map(str.strip, picked))
        return None

    def matches(self, answer: tuple[str, ...]) -> bool:
        return answer == tuple(map(str.strip, self.choices))

    def __str__(self) -> str:
        return "\n".join(self.choices)


def _folded(text: str, *, article: bool = False) -> str:
    """Case, spacing, a full stop and a leading article do not matter. Spelling does."""
    words = unicodedata.normalize("NFKC", text).casefold().replace("’", "'").split()
    plain = " ".join(
        words[1:] if not article and words[1:] and words[0] in ("a", "an", "the") else words
    )
    return plain.rstrip(".!?。").strip('"“”') or plain


def _one_of(choices: tuple[str, ...], text: str) -> str | None:
    exact = [choice for choice in choices if choice.strip() == text.strip()]
    loose = [choice for choice in choices if _folded(choice) == _folded(text)]
    return exact[0] if exact else loose[0] if len(loose) == 1 else None
