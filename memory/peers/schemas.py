"""Showing work to a peer, and their critique."""

from pydantic import StrictBool

from learnmem.schemas import FileInfo, Id, Input, Key, Shape
from memory.records.schemas import Remark


class NewShowing(Input):
    record: Id
    """An artifact."""
    peer: Id
    """The Project of the learner who is asked."""
    is_direct: StrictBool = False
    """Pass the critique straight on, unless it seems unkind. If false, an adult reads it first."""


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


class HeldCritique(Shape):
    """A peer's critique that waits for an adult. The maker has not seen it."""

    id: str
    project: str
    work: str
    writer: str | None
    """The peer's name, for an adult who can read the peer's Project too."""
    text: str
    seems_unkind: bool


class CritiqueRuling(Input):
    pass_on: StrictBool
    """If false, it stays on the timeline for adults only."""
