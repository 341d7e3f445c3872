"""What the services for disputes take and return."""

from learnmem.schemas import Id, Input, Key, Screened
from memory.intake.schemas import Receipt
from memory.records.schemas import Remark


class NewDispute(Input):
    key: Key
    text: Remark
    record: Id | None = None
    goal: Id | None = None
    """In place of `record`, to dispute this goal's level."""


class Disputed(Receipt, Screened):
    pass


class DisputeReply(Input):
    key: Key
    text: Remark
