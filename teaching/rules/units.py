"""Converting an answer to the unit of its key."""

from fractions import Fraction
from functools import cache
from typing import Any

_SAME = {
    "$": ("dollar", "dollars", "usd"),
    "€": ("euro", "euros", "eur"),
    "£": ("pound", "pounds", "gbp"),
    "%": ("percent",),
}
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
    if given in ("c", "cent", "cents") and wanted in ("$", "€"):
        return value / 100
    for spelling in (unit, given, _SHORTHAND.get(given, given)):  # as typed first: Mm is not mm
        if (converted := _by_pint(value, spelling, to)) is not None:
            return converted
    return value if given.removesuffix("s") == wanted.removesuffix("s") else None


def _by_pint(value: Fraction, unit: str, to: str) -> Fraction | None:
    import pint  # slow to load, and most answers name no other unit

    try:
        return Fraction(_registry().Quantity(value, _unit(unit)).m_as(_unit(to)))
    except (pint.PintError, ValueError, TypeError, ArithmeticError):
        return None


def _unit(text: str) -> Any:
    """Each name is looked up on its own, so that no typed text is ever evaluated."""
    registry = _registry()
    top, _slash, bottom = text.replace(" per ", "/").partition("/")
    unit = registry.Unit(registry.get_name(top.strip()))
    return unit / registry.Unit(registry.get_name(bottom.strip())) if bottom else unit


@cache
def _registry() -> Any:
    import pint

    return pint.UnitRegistry(non_int_type=Fraction)
