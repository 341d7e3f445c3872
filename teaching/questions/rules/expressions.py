"""Whether two expressions are the same, by their values at fixed points, to 50 digits."""

import ast
import re
import threading
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import mpmath

from teaching.questions.rules.formulas import OPERATIONS
from teaching.questions.rules.notation import FUNCTIONS, Unreadable, parse

DIGITS = 50
LARGEST_POWER = 2000
"""The natural logarithm of the largest value that is worked out. 9^9^9 is refused at once."""
POINTS = (0.37, 1.73, -0.61, 2.59, -1.87, 4.43, -3.29, 7.91, 0.13, 23.7, -11.3, 1019.7, -1234.5)
_CONSTANTS = {"_pi": "pi", "_e": "e", "_i": "j"}
_WORD = re.compile(
    rf"(?<![\\\w])(?!(?:{'|'.join(FUNCTIONS)}|pi|theta)(?![a-z]))[^\W\d_]{{2,}}|[?:;!]|[.,](?!\d)|\$\$"
)


class _PerThread(threading.local):
    """mpmath changes a context's precision as it works, and a new context takes 20 ms to make."""

    def __init__(self) -> None:
        self.maths = mpmath.mp.clone()
        self.maths.dps = DIGITS


_THREAD = _PerThread()


@dataclass(frozen=True)
class Expression:
    sides: tuple[ast.expr, ...]

    @classmethod
    def read(cls, text: str) -> "Expression | None":
        try:
            expression = cls(parse(text))
            defined = any(value is not None for value in expression.values(expression.variables))
        except Unreadable:
            return None
        return expression if defined else None

    @property
    def variables(self) -> list[str]:
        names = {n.id for side in self.sides for n in ast.walk(side) if isinstance(n, ast.Name)}
        return sorted(names - {*FUNCTIONS, *_CONSTANTS})

    @property
    def form(self) -> object:
        """The expression's structure, ignoring the order of its terms and factors."""
        return sorted(map(_form, self.sides))

    def solved(self, *, bare: bool = False) -> "Expression | None":
        """Returns the right side of `y = ...` or, unless `bare`, of `f(x) = ...`."""
        name = re.fullmatch(r"_\w" if bare else r"_\w( \* _\w)?", ast.unparse(self.sides[0]))
        return Expression(self.sides[1:]) if name and len(self.sides) == 2 else None

    def values(self, variables: Sequence[str]) -> Iterator[Any]:
        """Yields the left side minus the right at each point, or None outside its domain."""
        maths = _THREAD.maths
        for turn in range(len(POINTS) if variables else 1):
            # Each variable walks the points at its own pace, on a scale of its own.
            at = {
                name: maths.mpf(POINTS[(turn * (n + 1) + n) % len(POINTS)])
                * (1 + maths.sqrt(n) / 9)
                for n, name in enumerate(variables)
            }
            try:
                left, *right = (_value(side, at, maths) for side in self.sides)
                yield left - sum(right)
            except (ArithmeticError, Unreadable):
                yield None

    def equals(self, other: "Expression", tolerance: float = 0) -> bool:
        """Two equations are the same if one is a multiple of the other."""
        variables = sorted({*self.variables, *other.variables})
        both = zip(self.values(variables), other.values(variables), strict=True)
        pairs = [(a, b) for a, b in both if a is not None and b is not None]
        if len(self.sides) != len(other.sides) or len(pairs) < min(2, len(variables) + 1):
            return False
        if len(self.sides) == 2:
            scale = next((a / b for a, b in pairs if abs(a) > 1e-40 and abs(b) > 1e-40), 1)
            pairs = [(a, b * scale) for a, b in pairs]
        # With no variable, a calculator's 15 digits of a surd will do.
        noise = 1e-30 if variables or all(a == int(a.real) for a, _b in pairs) else 1e-14
        return all(
            abs(a - b) <= max(tolerance, noise * abs(a), 1e-28 if variables else 1e-45)
            for a, b in pairs
        )


def expressions_in(prompt: str) -> list[Expression]:
    """Returns the mathematics in a text, and each side of any equation in it."""
    plain = re.sub(
        r"(?<=\d) x (?=\d)",
        " * ",
        re.sub(r"[\"“”`]|(?<!\S)\*\*?(?=\w)|\*\*?(?!\S)(?<=\S\*)", " ", prompt),
    )
    pieces = {part.strip() for text in _WORD.split(plain) for part in (text, *text.split("="))}
    stretches = pieces | {piece.rstrip("( *-").lstrip(") ") for piece in pieces}
    found = []
    for stretch in (stretch for stretch in stretches if len(stretch) < 500):
        try:
            found.append(Expression(parse(stretch)))
        except Unreadable:
            continue
    return found


def _value(node: ast.expr, at: dict[str, Any], maths: Any) -> Any:
    match node:
        case ast.Constant(value=str(digits)):
            return maths.mpf(digits)
        case ast.Name(id=name):
            return at[name] if name in at else +getattr(maths, _CONSTANTS[name])
        case ast.UnaryOp(op=op, operand=operand):
            return _value(operand, at, maths) * (-1 if isinstance(op, ast.USub) else 1)
        case ast.BinOp(left=left, op=ast.Pow(), right=right):
            return _power(_value(left, at, maths), _value(right, at, maths), maths, bool(at))
        case ast.BinOp(left=left, op=op, right=right) if type(op) in OPERATIONS:
            return OPERATIONS[type(op)](_value(left, at, maths), _value(right, at, maths))
        case ast.Call(func=ast.Name(id=name), args=[argument]):
            return _function(name, _value(argument, at, maths), maths, bool(at))
    raise Unreadable


def _power(base: Any, exponent: Any, maths: Any, must_be_real: bool) -> Any:
    if abs(exponent) * (1 + abs(maths.log(abs(base) or 1))) > LARGEST_POWER:
        raise OverflowError
    return _checked(base**exponent, base, maths, must_be_real)


def _function(name: str, argument: Any, maths: Any, must_be_real: bool) -> Any:
    if abs(argument) > LARGEST_POWER and name not in ("sqrt", "log", "ln", "abs"):
        raise OverflowError
    function = getattr(maths, {"log": "log10", "abs": "fabs"}.get(name, name))
    return _checked(function(argument), argument, maths, must_be_real)


def _checked(result: Any, argument: Any, maths: Any, must_be_real: bool) -> Any:
    left_the_reals = must_be_real and result.imag and not argument.imag
    if left_the_reals or not maths.isfinite(result):
        raise ArithmeticError
    return result


def _form(node: ast.expr) -> str:
    def operands(part: ast.expr, op: type) -> list[str]:
        if isinstance(part, ast.BinOp) and isinstance(part.op, op):
            return operands(part.left, op) + operands(part.right, op)
        return [_form(part)]

    match node:
        case ast.BinOp(op=ast.Add() | ast.Mult() as op):
            return f"{type(op).__name__}{sorted(operands(node, type(op)))}".replace("\\", "")
        case ast.BinOp(left=left, op=op, right=right):
            return f"{type(op).__name__}({_form(left)}, {_form(right)})"
    return ast.unparse(node)
