"""Converting an answer to the unit of its key."""

from fractions import Fraction
from functools import cache
from typing import Any

_SAME = {
    "$": ("dollar", "dollars", "usd"),
    "€": ("euro", "euros", "eur"),
    "£": ("pound", "pounds", "gbp"),
    "%": ("percent",),
    "°": ("degree", "degrees", "deg"),
}
_CENTS = ("c", "¢", "cent", "cents")
_HUNDREDTHS = {"$": _CENTS, "€": _CENTS, "£": ("p", "pence")}
_SHORTHAND = {"m": "minute", "kms": "km", "kgs": "kg"}
CURRENCIES = "$€£¥₹"


def is_same_unit(one: str, other: str) -> bool:
    both = {one.casefold(), other.casefold()}
    return one == other or any(both <= {sign, *names} for sign, names in _SAME.items())


def convert(value: Fraction, unit: str, to: str) -> Fraction | None:
    """None if the two units do not measure the same thing."""
    given, wanted = unit.casefold(), to.casefold()
    if is_same_unit(unit, to):
        return value
    for whole, hundredths in _HUNDREDTHS.items():
        if given in hundredths and is_same_unit(whole, to):
            return value / 100
        if wanted in hundredths and (given in hundredths or is_same_unit(whole, unit)):
            return value if given in hundredths else value * 100
    for spelling in (unit, given, _SHORTHAND.get(given, given)):  # as typed first: Mm is not mm
        if (converted := _by_pint(value, spelling, to)) is not None:
            return converted
    is_a_noun = len(wanted) > 3 and given.removesuffix("s") == wanted.removesuffix("s")
    return value if is_a_noun or given == wanted else None


def _by_pint(value: Fraction, unit: str, to: str) -> Fraction | None:
    import pint  # slow to load, and most answers name no other unit

    try:
        return Fraction(_registry().Quantity(value, _unit(unit)).m_as(_unit(to)))
    except (pint.PintError, ValueError, TypeError, ArithmeticError):
        return None


def _unit(text: str) -> Any:
    """Each name is looked up on its own, so that no typed text is ever evaluated."""
    registry = _registry()

    def named(part: str) -> Any:
        name = part.strip().rstrip("^23")
        return registry.Unit(registry.get_name(name)) ** int(
            part.strip()[len(name) :].lstrip("^") or 1
        )

    top, _slash, bottom = text.replace(" per ", "/").partition("/")
    return named(top) / named(bottom) if bottom else named(top)


@cache
def _registry() -> Any:
    import pint

    return pint.UnitRegistry(non_int_type=Fraction)
