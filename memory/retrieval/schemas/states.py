"""What a reader may ask about goals' states."""

from learnmem.schemas import DayOrTime, Input, Name


class AsOf(Input):
    as_of: DayOrTime | None = None
    """The state from the records that had occurred by then. A day means the end of that day."""


class StateQuery(AsOf):
    item: Name | None = None
    """A question. The estimate is then for it."""
