"""Reads a figure as a parent types it: "96", "96,5", "1 200" or "96 bpm"."""

import re
import unicodedata
from typing import NamedTuple

_FIGURE = re.compile(r"(?P<number>[-+]?[0-9., ]{0,30}[0-9]) ?(?P<unit>[^0-9.,:+-][^0-9]*)?")
_THOUSANDS = re.compile(r"[-+]?[1-9][0-9]{0,2}([ ,.])[0-9]{3}(?:\1[0-9]{3})*(?:(?!\1)[.,][0-9]+)?")
_EITHER = re.compile(r"[-+]?[1-9][0-9]{0,2},[0-9]{3}")
_MINUTES = re.compile(r"([0-9]{1,4}):([0-5][0-9](?:[.,][0-9]+)?)")


class Typed(NamedTuple):
    value: int | float
    unit: str


class Ambiguous(ValueError):
    """A comma that groups thousands in some countries, and is a decimal point in others."""

    def __init__(self, number: str) -> None:
        self.whole, self.decimal = int(number.replace(",", "")), float(number.replace(",", "."))


def read_figure(text: str) -> Typed | None:
    """Returns None unless the text is one number, with or without a unit after it.

    A comma may group thousands or be a decimal point. Where it could be either, as in "1,200",
    this raises `Ambiguous`. A time such as "1:05" is read as seconds.
    """
    text = " ".join(unicodedata.normalize("NFKC", text).replace("−", "-").split())
    if time := _MINUTES.fullmatch(text):
        return Typed(_plain(round(60 * int(time[1]) + float(time[2].replace(",", ".")), 6)), "")
    if not (found := _FIGURE.fullmatch(text)):
        return None
    number = found["number"]
    if _EITHER.fullmatch(number):
        raise Ambiguous(number)
    grouped = _THOUSANDS.fullmatch(number)
    if grouped and not re.fullmatch(r"[-+]?[0-9]+\.[0-9]+", number):
        number = number.replace(grouped[1], "")
    try:
        return Typed(_plain(float(number.replace(",", "."))), (found["unit"] or "").strip())
    except ValueError:
        return None


def _plain(value: float) -> int | float:
    return int(value) if value.is_integer() else value
