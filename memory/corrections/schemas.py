"""What the services for correcting records take and return."""

from pydantic import Field, StrictBool, StrictInt

from learnmem.schemas import Day, Id, Input, Key, Label, Text, Time
from learnmem.vocabulary import Assistance, Audience, Outcome
from memory.records.schemas import LogDetails, Remark


class Changes(Input):
    text: Text | None = None
    goals: list[Id] | None = Field(None, max_length=50)
    outcome: Outcome | None = None
    assistance: Assistance | None = None
    setting: Label | None = None
    occurred_at: Time | None = None
    day: Day | None = None
    """In place of `occurred_at`, where the time of day is not known."""
    audience: Audience | None = None
    log: LogDetails | None = None
    """It replaces all of the old details."""


class Correction(Input):
    key: Key
    record: Id
    expected_version: StrictInt
    reason: Remark
    changes: Changes | None = None
    reject: StrictBool = False
    """In place of `changes`, for an inference or a summary."""
    never_again: StrictBool = False
    """With `reject`: new evidence does not raise it either."""
