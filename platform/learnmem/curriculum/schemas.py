"""What the curriculum service takes and returns."""

from datetime import datetime

from pydantic import Field

from learnmem.schemas import Id, Input, Label, Paging, Shape


class FrameworkOptions(Input):
    title: Label = ""
    """By default, the title in the file, or else the file's name."""
    replaces: Id | None = None
    """A framework of which this is a new version, though its identifier or name differs."""


class FrameworkInfo(Shape):
    id: str
    title: str
    version: int
    imported_at: datetime
    standard_count: int
    link_count: int
    warnings: list[str]
    added: int
    changed: int
    removed: int
    """`added`, `changed` and `removed` count standards, compared with the previous version."""
    is_new: bool = Field(False, exclude=True)


class StandardQuery(Paging):
    code: Label | None = None
    """A standard's code, in any of its spellings."""
    q: Label | None = None
    """Words that must all be in the statement, or a code."""
    framework: Id | None = None
    """Without `code`, `q` or `parent`, this lists the framework's top level."""
    parent: Id | None = None


class StandardInfo(Shape):
    id: str
    framework: str
    framework_title: str
    version: int
    is_current: bool
    """False once a newer version has left it out."""
    code: str | None
    statement: str
    """As its publisher wrote it, which may be with HTML, Markdown or LaTeX."""
    parent: str | None
    parent_code: str | None
    has_children: bool
    prerequisite_codes: list[str]
    """The prerequisites of this standard and of its lettered parts."""
