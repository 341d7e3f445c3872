"""The base of every shape that crosses a service's border, and the parts they share."""

import math
import re
from datetime import date, datetime
from typing import Annotated, Any, Generic, TypeVar

from django.db.models import Model, QuerySet
from django.utils.translation import gettext as _
from pydantic import (
    AwareDatetime,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
    field_validator,
)

MAX_TEXT = 20_000
MAX_DEPTH = 32
_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")


Id = Annotated[str, StringConstraints(min_length=1, max_length=64)]
Key = Annotated[
    str,
    StringConstraints(min_length=1, max_length=200),
    Field(description="Any string of yours that is new for each write. A retry repeats it."),
]
Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]
Label = Annotated[str, StringConstraints(strip_whitespace=True, max_length=200)]
ArchivedId = Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{20}$")]
JsonObject = dict[str, Any]

Item = TypeVar("Item")
Row = TypeVar("Row", bound=Model)


def _check_storable(value: object, depth: int = 1) -> None:
    if isinstance(value, str):
        if found := _UNSTORABLE.search(value):
            what = _("a NUL character") if found[0] == "\x00" else _("a lone surrogate")
            raise ValueError(_("The text holds %s, which cannot be stored.") % what)
    elif isinstance(value, float) and not math.isfinite(value):
        raise ValueError(_("A number must be finite."))
    elif isinstance(value, list | tuple | dict):
        if depth >= MAX_DEPTH:
            raise ValueError(_("The value is nested more than %d deep.") % MAX_DEPTH)
        for part in [*value, *value.values()] if isinstance(value, dict) else value:
            _check_storable(part, depth + 1)


class Shape(BaseModel):
    """What a service returns."""

    model_config = ConfigDict(
        frozen=True,
        use_attribute_docstrings=True,
        json_schema_serialization_defaults_required=True,
    )


class Input(Shape):
    """What a service takes. It has no unknown field, and nothing that a database would refuse."""

    model_config = ConfigDict(extra="forbid")

    @field_validator("*", mode="before")
    @classmethod
    def _storable(cls, value: object) -> object:
        # A list of objects is a list of inputs, each of which names its own faulty field.
        nested = isinstance(value, list) and all(isinstance(part, dict) for part in value)
        if not nested:
            _check_storable(value)
        return value


def _iso_time(value: object) -> datetime:
    try:
        moment = value if isinstance(value, datetime) else datetime.fromisoformat(value)  # type: ignore[arg-type]
    except (TypeError, ValueError):
        raise ValueError(_("Give a time in ISO 8601, such as 2026-03-01T09:30:00Z.")) from None
    if not 1900 <= moment.year < 9000:
        raise ValueError(_("The year %d is out of range.") % moment.year)
    return moment


def _iso_day(value: object) -> date:
    return _iso_time(value.isoformat() if isinstance(value, date) else value).date()


def _iso_day_or_time(value: object) -> date | datetime:
    if type(value) is date:
        return _iso_day(value)
    if isinstance(value, str):  # in a query, the "+" of an offset arrives as a space unless escaped
        value = re.sub(r"(:\d\d(?:\.\d+)?) (\d\d:\d\d)$", r"\1+\2", value)
    moment = _iso_time(value)
    return moment.date() if isinstance(value, str) and len(value) <= len("2026-03-01") else moment


Text = Annotated[str, StringConstraints(max_length=MAX_TEXT)]
Time = Annotated[datetime, BeforeValidator(_iso_time)]
Day = Annotated[date, BeforeValidator(_iso_day)]
DayOrTime = Annotated[datetime | date, BeforeValidator(_iso_day_or_time)]
ArchivedTime = Annotated[AwareDatetime, BeforeValidator(_iso_time)]


class Keyed(Input):
    key: Key


class Paging(Input):
    limit: int = Field(200, ge=1, le=500)
    after: int = Field(0, ge=0, le=2**31 - 1)
    """Where to go on from. Take it from the previous page's `next`."""

    def window(self, rows: QuerySet[Row]) -> QuerySet[Row]:
        """Returns this page and one more row, which shows whether there is a next page."""
        return rows[self.after : self.after + self.limit + 1]


class FileInfo(Input):
    """A stored file. Its content is served by the route of whatever holds it."""

    id: Id
    name: Label
    media_type: Label
    size: int = Field(ge=0, le=2**40)
    sha256: Label


class Listing(Shape, Generic[Item]):
    # pydantic would look for them in the source of whichever line says `Listing[...]`.
    model_config = ConfigDict(use_attribute_docstrings=False)

    results: list[Item]
    next: str | None = None


class Adult(Shape):
    id: str
    name: str


class Care(Shape):
    """Show it to the child at once. It cannot be read again."""

    text: str
    """The caring reply, a helpline, and who will see their words."""
    confidence: str | None = None
    """If given, nobody can read their words until the child chooses one of `adults`."""
    adults: list[Adult] = []
    is_work_cut: bool = False
    """Part of their work was kept out of it. If they say that it was only work, send it again with
    `is_just_work`."""


class Screened(Shape):
    """The reply to a move that carries a learner's words."""

    concern: bool = False
    """Whether the words raised a safety concern."""
    care: Care | None = None
