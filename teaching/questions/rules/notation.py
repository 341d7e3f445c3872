"""Reading an expression, typed plainly or in LaTeX, into a syntax tree. Nothing is evaluated."""

import ast
import re
import unicodedata

FUNCTIONS = ("sqrt", "sin", "cos", "tan", "sec", "csc", "cot", "log", "ln", "exp", "abs")
MOST_SYMBOLS = 150
_NAMES = (*FUNCTIONS, "theta", "pi")
_SYMBOL = re.compile(
    r"[1-9]\d{0,2}(?:,\d{3})+(?!\d)(?:\.\d+)?|\d+(?:\.\d+)?|\.\d+|\\?[A-Za-z]+|\*\*|\S", re.ASCII
)
_SPELLINGS = str.maketrans(
    {
        "×": "*",
        "·": "*",
        "÷": "/",
        "⁄": "/",
        "−": "-",
        "–": "-",
        "√": " sqrt ",
        "π": " pi ",
        "θ": " theta ",
    }
)
_COMMANDS = {r"\times": "*", r"\cdot": "*", r"\div": "/", r"\dfrac": r"\frac", "**": "^"}
_NOISE = re.compile(r"\$|\\left|\\right|\\operatorname|\\[,;! ()]")
_CLOSERS = {"(": ")", "{": "}", "[": "]", "|": "|"}


class Unreadable(ValueError):
    pass


def parse(text: str) -> tuple[ast.expr, ...]:
    """Returns one tree for an expression, and two for an equation."""
    sides = _NOISE.sub(" ", text).strip().removesuffix(".").split("=")
    if len(sides) > 2:
        raise Unreadable
    try:
        return tuple(ast.parse(_Rewriter(_symbols(side)).run(), mode="eval").body for side in sides)
    except (SyntaxError, RecursionError, MemoryError, IndexError) as error:
        raise Unreadable from error


def _symbols(text: str) -> list[str]:
    text = re.sub("[⁰¹²³⁴-⁹⁻]+", lambda found: f"^({found[0]})", text)
    text = re.sub(r"(\d*) ?([¼-¾⅐-⅞])", lambda found: f"({found[1] or 0}+{found[2]})", text)
    text = unicodedata.normalize("NFKC", text).translate(_SPELLINGS)
    symbols = []
    for symbol in (_COMMANDS.get(found, found) for found in _SYMBOL.findall(text)):
        letters = symbol.removeprefix("\\").casefold()
        if symbol == r"\frac" or not letters.isalpha():
            symbols.append(symbol)
        elif letters in _NAMES:
            symbols.append(letters)
        elif symbol.startswith("\\") or not symbol.isascii():
            raise Unreadable
        else:
            parts = re.findall("|".join(_NAMES) + "|.", symbol)
            # "xy" is a product, but a whole word is one thing, so that no anagram matches it.
            symbols += parts if len(parts) <= 3 else [f"word_{letters}"]
    if len(symbols) > MOST_SYMBOLS:
        raise Unreadable
    return symbols


class _Rewriter:
    """Writes the symbols as Python source, with every product and bracket made explicit."""

    def __init__(self, symbols: list[str]) -> None:
        self._left = symbols[::-1]

    def run(self, until: str = "") -> str:
        parts: list[str] = []
        after_value = after_number = False
        while self._left and not (self._left[-1] == until and (after_value or until != "|")):
            symbol = self._left[-1]
            is_number = symbol[-1].isdigit()
            if symbol in ("+", "-", "*", "/", "^"):
                parts.append(self._left.pop().replace("^", "**"))
                after_value = after_number = False
                continue
            if after_number and is_number:  # "1 2" is not two
                raise Unreadable
            parts += ["*"] * after_value + [self._value()]
            after_value, after_number = True, is_number
        if until:
            self._left.pop()
        return " ".join(parts)

    def _value(self) -> str:
        symbol = self._left.pop()
        if symbol in _CLOSERS:
            inside = self.run(_CLOSERS[symbol])
            return f"abs({inside})" if symbol == "|" else f"({inside})"
        if symbol == r"\frac":
            return f"({self._value()} / {self._value()})"
        if symbol in FUNCTIONS:
            return self._call(symbol)
        if symbol[-1].isdigit():
            return repr(symbol.replace(",", ""))  # as a string, so that no digit is lost
        if symbol.isidentifier() and symbol != "_":
            return f"_{symbol}"
        raise Unreadable

    def _call(self, name: str) -> str:
        if name == "sqrt" and self._left[-1] == "[":
            degree = self._value()
            return f"({self._value()} ** ('1' / {degree}))"
        if name == "log" and self._left[-1] == "_":
            self._left.pop()
            base = self._value()
            return f"(ln({self._value()}) / ln({base}))"
        bracketed, argument = self._left[-1] in _CLOSERS, self._value()
        if not bracketed and self._left and (self._left[-1] == "^" or self._left[-1].isalpha()):
            raise Unreadable  # "sin 2x" and "ln x^2" are read in two ways, so ask for brackets
        return f"{name}({argument})"
