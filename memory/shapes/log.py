"""Work done away from the screen."""

from datetime import date
from typing import Literal

from pydantic import Field

from learnmem.shapes import Day, Id, Input, Key, Label, Text
from memory.vocabulary import Assistance, Audience, Outcome


class NewLogEntry(Input):
    key: Key
    projects: list[Id] = Field(min_length=1, max_length=200)
    """Each gets a record of its own."""
    day: Day | None = None
    """Today, by default."""
    subject: Label = ""
    minutes: int | None = Field(None, ge=1, le=1440)
    reading: Label = ""
    """What was read, such as a book's title."""
    text: Text = ""
    goals: list[Id] = Field([], max_length=200)
    """Each Project's record names those of them that are its own."""
    outcome: Literal[Outcome.CORRECT, Outcome.PARTIAL, Outcome.INCORRECT] | None = None
    """With one, the entry is a reported attempt at its goal."""
    assistance: Assistance = Assistance.UNKNOWN
    audience: Audience = Audience.EVERYONE


class Period(Input):
    """Both days are included, and are read in each Project's time zone."""

    start: Day = date(1900, 1, 1)
    end: Day = date(8999, 12, 31)
