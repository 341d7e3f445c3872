"""The figures that an attempt may carry: their limits, and when two names are the same."""

import re
from decimal import Decimal
from typing import Annotated

from django.utils.translation import gettext as _
from pydantic import PlainValidator, WithJsonSchema

from learnmem.text.names import normalize_name
from learnmem.vocabulary import LOG_ITEM

MOST_MEASURES, LONGEST_MEASURE_NAME, LARGEST = 20, 60, 10**12
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


def series_name(name: str) -> str:
    """Returns what "Words a minute" and "words_a_minute", or "Bar 12" and "bar12", share."""
    return re.sub("[ _]", "", normalize_name(name))


def named_item(item: str | None, step: str | None) -> str | None:
    """Returns the item if someone named it, and not if it is the id of a question or log entry."""
    return None if not item or step or item.startswith(LOG_ITEM) else item


def _checked(given: object) -> dict[str, int | float]:
    if not isinstance(given, dict):
        raise ValueError(_('Give numbers by name, such as {"tempo": 96}.'))
    if len(given) > MOST_MEASURES:
        raise ValueError(_("It is past the limit of %d measures.") % MOST_MEASURES)
    measures: dict[str, int | float] = {}
    for typed, value in given.items():
        name = " ".join(str(typed).split())
        if not series_name(name) or len(name) > LONGEST_MEASURE_NAME or _CONTROL.search(name):
            raise ValueError(
                _("A measure needs a name of 1 to %d characters.") % LONGEST_MEASURE_NAME
            )
        if series_name(name) in map(series_name, measures):
            raise ValueError(_("“%s” is given twice, but for case or spacing.") % name)
        if type(value) not in (int, float):
            raise ValueError(_("“%s” must be a number, with no quotation marks or unit.") % name)
        if not abs(value) <= LARGEST:
            cause = _("“%(name)s” must be between -%(most)d and %(most)d.")
            raise ValueError(cause % {"name": name, "most": LARGEST})
        measures[name] = value
    return measures


Measures = Annotated[
    dict[str, int | float],
    PlainValidator(_checked),
    WithJsonSchema(
        {
            "type": "object",
            "maxProperties": MOST_MEASURES,
            "propertyNames": {"minLength": 1, "maxLength": LONGEST_MEASURE_NAME},
            "additionalProperties": {"type": "number", "minimum": -LARGEST, "maximum": LARGEST},
        }
    ),
]


def written(value: float) -> str:
    """Returns a figure as a person would write it: 96, 96.5 or 0.333333."""
    return format(Decimal(f"{value:.{6 if abs(value) < 1000 else 13}g}"), "f")


def measures_in_words(measures: dict[str, int | float] | None) -> str:
    return ", ".join(
        f"{name}: {written(value)}" for name, value in sorted((measures or {}).items())
    )
