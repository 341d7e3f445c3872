"""Showing work to a peer, and their critique."""

from learnmem.shapes import FileInfo, Id, Input, Key, Shape
from memory.shapes.changes import Remark


class NewShowing(Input):
    record: Id
    """An artifact."""
    peer: Id
    """The Project of the learner who is asked."""


class ShowingInfo(Shape):
    id: str
    record: str
    peer: str
    answered: bool


class ShownWork(Shape):
    """All that a peer sees."""

    id: str
    question: str | None
    text: str | None
    files: list[FileInfo]


class Critique(Input):
    key: Key
    text: Remark
