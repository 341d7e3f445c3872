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
    """Pass their critique straight on, unless it seems unkind. Or else an adult reads it first."""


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
    """The maker has not seen it."""

    id: str
    project: str
    work: str
    writer: str | None
    """Their name, for an adult who can read their Project too."""
    text: str
    seems_unkind: bool


class CritiqueRuling(Input):
    pass_on: StrictBool
    """If not, it stays on the timeline for adults only."""
