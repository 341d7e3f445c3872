"""Arithmetic in authored text, such as `{metres / 1000}`. It is exact, and never uses `eval`."""

import ast
import operator
import re
from collections.abc import Callable, Mapping
from fractions import Fraction

from teaching.questions.rules.numbers import write_number

LONGEST_FORMULA = 200
MOST_DIGITS = 200
OPERATIONS: dict[type[ast.operator], Callable[[Fraction, Fraction], Fraction]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}
_PLACEHOLDER = re.compile(r"(\$?)\{([^{}]+)\}")


class BadFormula(ValueError):
    def __init__(self, formula: str, fault: str) -> None:
        super().__init__(f"{formula[:LONGEST_FORMULA]!r} {fault}")
        self.formula = formula


def calculate(formula: str, numbers: Mapping[str, Fraction]) -> Fraction:
    def value(node: ast.expr) -> Fraction:
        match node:
            case ast.Constant(value=int() | float() as number) if abs(number) < 1e30:
                return Fraction(str(number))
            case ast.Name(id=name) if name in numbers:
                return numbers[name]
            case ast.UnaryOp(op=ast.USub(), operand=operand):
                return -value(operand)
            case ast.BinOp(left=left, op=op, right=right) if type(op) in OPERATIONS:
                return OPERATIONS[type(op)](value(left), value(right))
        raise ValueError

    try:
        if len(formula) > LONGEST_FORMULA:
            raise ValueError
        result = value(ast.parse(formula.strip(), mode="eval").body)
    except ZeroDivisionError:
        raise BadFormula(formula, "divides by zero.") from None
    except (SyntaxError, ValueError):
        fault = "is not a number, nor a short formula of + - * / and the names in `numbers`."
        raise BadFormula(formula, fault) from None
    if max(abs(result.numerator), result.denominator) >= 10**MOST_DIGITS:
        raise BadFormula(formula, f"comes to more than {MOST_DIGITS} digits.")
    return result


def fill(text: str, numbers: Mapping[str, Fraction], words: Mapping[str, str]) -> str:
    """Replaces each `{...}`. If there are no numbers or words, braces are ordinary text."""

    def filled(found: re.Match[str]) -> str:
        sign, inside = found.groups()
        if inside in words:
            return sign + words[inside]
        return sign + write_number(calculate(inside, numbers), money=bool(sign))

    return _PLACEHOLDER.sub(filled, text) if numbers or words else text
