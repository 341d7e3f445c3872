"""Asking for records by their words and meaning."""

from typing import Annotated

from pydantic import Field, StringConstraints

from learnmem.shapes import Id, Input, Label, Listing
from memory.shapes.records import Kinds, RecordInfo
from memory.shapes.replies import Freshness, Searched
from memory.shapes.retrieval import Sourced, Wait


class Sought(Input):
    q: Annotated[str, StringConstraints(min_length=1, max_length=2000)]
    """A question or some words, in any language. No character has a special meaning."""
    limit: int = Field(10, ge=1, le=100)
    kind: Kinds | None = None
    """Only records of this kind, or of several with commas between."""
    purpose: Label | None = None
    """Any but `plan` and `report`, such as `tutor`, leaves out all that is for adults only."""


class SearchQuery(Sought):
    goal: Id | None = None
    """Only records that name this goal."""
    wait: Wait = 0


class WideSearchQuery(Sought):
    projects: str | None = Field(None, max_length=5000)
    """Ids with commas between. By default, every Project that you may read."""


class Found(Listing[RecordInfo]):
    searched: Searched
    freshness: Freshness


class FoundAnywhere(Listing[Sourced]):
    searched: Searched
