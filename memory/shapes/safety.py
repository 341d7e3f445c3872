"""Concerns about a child: the reply that they get, and what adults are told."""

from datetime import datetime

from pydantic import Field

from learnmem.shapes import Id, Input, Shape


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
    """Whether the words raised one."""
    care: Care | None = None


class Reader(Input):
    person: Id


class Confided(Shape):
    id: str
    project: str
    name: str
    text: str | None
    """Null if the server's secret key has changed since."""
    created_at: datetime
    seen_at: datetime | None


class Safeguarding(Input):
    contact: Id | None = None
    """The one adult who reads what may tell of harm by an adult. With none, the child chooses."""
    country: str = Field("", pattern=r"^([A-Z]{2})?$")
    """For helplines, such as GB. By default, that of each Project's time zone."""
