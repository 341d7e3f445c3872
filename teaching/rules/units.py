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
CURRENCIES = "$€£¥₹"


def convert(value: Fraction, unit: str, to: str) -> Fraction | None:
    """None if the two units do not measure the same thing."""
    given, wanted = unit.casefold(), to.casefold()
    groups = [{sign, *names} for sign, names in _SAME.items()]
    if given.removesuffix("s") == wanted.removesuffix("s") and len(given) > 2 < len(wanted):
        return value
    if given == wanted or any({given, wanted} <= group for group in groups):
        return value
    if given in ("cent", "cents") and wanted in ("$", "€"):
        return value / 100
    return _by_pint(value, given, to)


def _by_pint(value: Fraction, unit: str, to: str) -> Fraction | None:
    import pint  # slow to load, and most answers name no other unit

    try:
        return Fraction(_registry().Quantity(value, _unit(unit)).m_as(_unit(to)))
    except (pint.PintError, ValueError, TypeError):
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
