"""An algebraic expression or an equation. Any equivalent form is right."""

import re
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from learnmem import languages
from teaching.questions.kinds.base import Authored, BadKey, Key
from teaching.questions.kinds.display import TOLERANCE, Box, Editor, Widget, gettext_noop
from teaching.questions.kinds.number import NumberKey
from teaching.questions.rules import disguises
from teaching.questions.rules.expressions import Expression, expressions_in
from teaching.questions.rules.numbers import read_number, write_number
from teaching.questions.rules.phrases import squeezed


@dataclass(frozen=True)
class ExpressionKey(Key):
    text: str
    expression: Expression = field(compare=False)  # two parses of one text are never equal
    tolerance: Fraction = Fraction()

    type = "expression"
    instruction = gettext_noop("Work it out, and type it with the question’s own letters.")
    widget = Widget(tip=gettext_noop("Type powers as x^2, and roots as sqrt(2)."))
    editor = Editor(
        gettext_noop("Algebra"),
        (
            Box(
                gettext_noop("The answer"),
                gettext_noop("Such as 2x + 1. Any equal form is accepted."),
            ),
            TOLERANCE,
        ),
        place=50,
    )

    @classmethod
    def build(cls, authored: Authored) -> Key:
        text = authored.values[0]
        if (expression := _read(text)) is None:
            raise BadKey(gettext_noop("%r cannot be read as an expression or an equation."), text)
        return cls(text, expression, authored.tolerance)

    def as_authored(self) -> dict[str, Any]:
        tolerance = write_number(self.tolerance) if self.tolerance else None
        return super().as_authored() | {"tolerance": tolerance}

    def read(self, text: str, prompt: str) -> Expression | None:
        answer = _read(text)
        if answer is None or self._has_other_letters(answer) or self._is_unsolved(answer):
            return None
        return None if self._restates(answer, prompt) and self.matches(answer) else answer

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

    def leaks_in_hint(self, text: str, prompt: str) -> bool:
        asked = [each.form for each in expressions_in(prompt)]
        return any(each.form not in asked and self.matches(each) for each in expressions_in(text))

    def leaks_in_reply(self, text: str, prompt: str) -> bool:
        """Also finds the expression in words and, if it is a constant, as a number."""
        if (number := self._as_number()) and number.leaks_in_reply(text, prompt):
            return True
        symbols = re.sub(r"(?<=\d) (?=[a-z]\b)", "", disguises.in_symbols(text))
        symbols = symbols.replace(f" {languages.current().answers.equals_word} ", " = ")
        keyed = squeezed(self.text)
        is_quoted = len(keyed) > 2 and keyed in squeezed(symbols) and keyed not in squeezed(prompt)
        return is_quoted or self.leaks_in_hint(text, prompt) or self.leaks_in_hint(symbols, prompt)

    def looks_like_a_guess(self, text: str, answer: Expression) -> bool:
        """A lone word, such as "ok", is not a product of letters."""
        return not re.fullmatch(r"[^\W\d]{2,}\W*", text)

    def _has_other_letters(self, answer: Expression) -> bool:
        return not set((answer.solved() or answer).variables) <= set(self.expression.variables)

    def _is_unsolved(self, answer: Expression) -> bool:
        """Whether the key is like "x = 4" and the answer is still like "2x = 8"."""
        solution = self.expression.solved()
        if not solution or solution.variables or len(answer.sides) != 2:
            return False
        sides = (each.solved(bare=True) for each in (answer, Expression(answer.sides[::-1])))
        return not any(side and not side.variables for side in sides)

    def _restates(self, answer: Expression, prompt: str) -> bool:
        """Whether the answer is written as in the question and not as in the key."""
        as_asked = [each.form for each in expressions_in(prompt)]
        as_keyed = [each.form for each in (self.expression, self.expression.solved()) if each]
        forms = [each.form for each in (answer, answer.solved()) if each]
        return any(f in as_asked for f in forms) and not any(f in as_keyed for f in forms)

    def _as_number(self) -> NumberKey | None:
        solved = self.expression.solved() or self.expression
        if solved.variables or len(solved.sides) != 1 or (value := next(solved.values(()))) is None:
            return None
        return NumberKey(Fraction(complex(value).real).limit_denominator(10**6))


def _read(text: str) -> Expression | None:
    """Tries the text as a number first, for mixed numbers, number words and decimal commas."""
    number = read_number(text)
    is_plain = number and not number.unit and "=" not in text
    return Expression.read(str(number.value) if number and is_plain else text)
