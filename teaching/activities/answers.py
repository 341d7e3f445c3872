"""Turning an authored answer into the key for one question."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from django.utils.translation import gettext as _

from learnmem.errors import Invalid
from teaching.rules.expressions import Expression
from teaching.rules.formulas import BadFormula, calculate, fill
from teaching.rules.keys import (
    ChoiceKey,
    ExpressionKey,
    Key,
    NumberKey,
    OrderKey,
    RatioKey,
    TextKey,
)
from teaching.rules.marking import LONGEST_ANSWER
from teaching.rules.numbers import read_number, read_ratio, write_number
from teaching.shapes import AnswerKey

Numbers = Mapping[str, Fraction]


def number_from(text: str, numbers: Numbers) -> Fraction:
    reading = read_number(text)
    return reading.value if reading and not reading.unit else calculate(text, numbers)


def key_for(answer: AnswerKey, numbers: Numbers, words: Mapping[str, str]) -> Key:
    listed = answer.value if isinstance(answer.value, list) else [answer.value]
    values = tuple(fill(value, numbers, words) for value in listed)
    choices = tuple(fill(choice, numbers, words) for choice in answer.choices)
    if len(values) > 1 and answer.type not in ("text", "order"):
        raise Invalid(_("Only a text or an order takes a list."), "answer.value")
    tolerance = abs(number_from(answer.tolerance or "0", numbers))
    match answer.type:
        case "number":
            return _numeric(values[0], answer.unit or "", tolerance, numbers)
        case "expression":
            return _expression(values[0], tolerance)
        case "choice":
            return _choice(values[0], choices)
        case "order":
            return _order(values, choices)
    return TextKey(values)


def as_authored(key: Key) -> AnswerKey:
    """The key of one question, with its numbers filled in."""
    fields: dict[str, Any] = {"type": key.type, "value": str(key)}
    match key:
        case NumberKey(value, unit, tolerance):
            fields |= {
                "value": (value > 0 and key.as_fraction) or write_number(value).replace(",", ""),
                "unit": unit or None,
            }
            fields["tolerance"] = write_number(tolerance) if tolerance else None
        case RatioKey():
            fields["type"] = "number"
        case ChoiceKey(_right, choices):
            fields["choices"] = list(choices)
        case OrderKey(values) | TextKey(values):
            fields["value"] = list(values)
    return AnswerKey.model_construct(**fields)


def _numeric(text: str, unit: str, tolerance: Fraction, numbers: Numbers) -> Key:
    reading = read_number(text)
    if reading and not (numbers and reading.unit in numbers):
        return NumberKey(reading.value, unit or reading.unit, tolerance, reading.as_fraction)
    if terms := read_ratio(text):
        return RatioKey(terms)
    try:
        value = calculate(text, numbers)
        return NumberKey(value, unit, tolerance, str(value) if "/" in write_number(value) else "")
    except BadFormula:
        constant = Expression.read(text)  # such as 5√2, or a fraction in LaTeX
        if constant is None or unit or (constant.solved() or constant).variables:
            raise
        return ExpressionKey(text, constant, tolerance)


def _expression(text: str, tolerance: Fraction) -> Key:
    reading = read_number(text)
    plain = reading and not reading.unit and "=" not in text
    expression = Expression.read(str(reading.value) if reading and plain else text)
    if expression is None:
        raise Invalid(
            _("%r cannot be read as an expression or an equation.") % text, "answer.value"
        )
    return ExpressionKey(text, expression, tolerance)


def _choice(right: str, choices: tuple[str, ...]) -> Key:
    if len(choices) < 2 or len({choice.strip() for choice in choices}) < len(choices):
        raise Invalid(_("Give at least two different choices."), "answer.choices")
    if right not in choices:
        raise Invalid(_("The answer must be one of the choices, word for word."), "answer.value")
    return ChoiceKey(right, choices)


def _order(values: tuple[str, ...], choices: tuple[str, ...]) -> Key:
    if len(values) == 1 and choices:  # written as it would be answered
        values = OrderKey(choices).read(values[0], "") or values
    elif len(values) == 1:
        values = tuple(
            values[0].splitlines() if "\n" in values[0] else map(str.strip, values[0].split(","))
        )
    if len(set(values)) < 2 or (
        choices and sorted(map(str.strip, choices)) != sorted(map(str.strip, values))
    ):
        raise Invalid(
            _("List at least two things, each of the choices, in the right order."), "answer.value"
        )
    if any("\n" in value for value in values) or len("\n".join(values)) > LONGEST_ANSWER:
        raise Invalid(
            _("Give one line each, and at most %d characters in all.") % LONGEST_ANSWER,
            "answer.value",
        )
    return OrderKey(values)
