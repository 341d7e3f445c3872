"""Converting an answer to the unit of its key."""

from fractions import Fraction
from functools import cache
from typing import Any

from learnmem import languages

CURRENCIES = "$€£¥₹"


def is_same_unit(one: str, other: str) -> bool:
    both = {one.casefold(), other.casefold()}
    signs = languages.current().answers.unit_names
    return one == other or any(both <= {sign, *names} for sign, names in signs.items())


def convert(value: Fraction, unit: str, to: str) -> Fraction | None:
    """Returns the value in the unit `to`, or None if the units measure different things."""
    words = languages.current().answers
    given, wanted = unit.casefold(), to.casefold()
    if is_same_unit(unit, to):
        return value
    for whole, hundredths in words.hundredths.items():
        if given in hundredths and is_same_unit(whole, to):
            return value / 100
        if wanted in hundredths and (given in hundredths or is_same_unit(whole, unit)):
            return value if given in hundredths else value * 100
    # The spelling as typed comes first, because Mm is not mm.
    for spelling in (unit, given, words.unit_shorthand.get(given, given)):
        if (converted := _by_pint(value, spelling, to)) is not None:
            return converted
    singulars = {each.removesuffix(words.plural_ending) for each in (given, wanted)}
    is_a_noun = len(wanted) > 3 and len(singulars) == 1
    return value if is_a_noun or given == wanted else None


def _by_pint(value: Fraction, unit: str, to: str) -> Fraction | None:
    import pint  # slow to load, and most answers name no other unit

    try:
        return Fraction(_registry().Quantity(value, _unit(unit)).m_as(_unit(to)))
    except (pint.PintError, ValueError, TypeError, ArithmeticError):
        return None


def _unit(text: str) -> Any:
    """Returns Pint's unit. Each name is looked up alone, so that typed text is never evaluated."""
    registry = _registry()

    def named(part: str) -> Any:
        name = part.strip().rstrip("^23")
        return registry.Unit(registry.get_name(name)) ** int(
            part.strip()[len(name) :].lstrip("^") or 1
        )

    per = languages.current().answers.per_word
    top, _slash, bottom = text.replace(f" {per} ", "/").partition("/")
    return named(top) / named(bottom) if bottom else named(top)


@cache
def _registry() -> Any:
    import pint

    return pint.UnitRegistry(non_int_type=Fraction)
