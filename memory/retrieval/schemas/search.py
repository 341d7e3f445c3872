"""Search queries and their results."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from learnmem.schemas import Id, Input, Label, Listing, Shape
from memory.records.schemas import Freshness, Kinds, RecordInfo

Wait = Annotated[
    float,
    Field(ge=0, le=30, description="Seconds to wait for this Project's pending jobs to finish."),
]


class Searched(Shape):
    by: list[Literal["words", "meaning"]]
    notice: str | None
    """Why some or all records could be found by words alone, if so."""


class Sourced(Shape):
    project: str
    project_title: str
    learner_name: str
    record: RecordInfo


class BaseSearchQuery(Input):
    q: Annotated[str, StringConstraints(min_length=1, max_length=2000)]
    """A question or some words, in any language. No character has a special meaning."""
    limit: int = Field(10, ge=1, le=100)
    kind: Kinds | None = None
    """Only records of this kind, or of several with commas between."""
    purpose: Label | None = None
    """Any but `plan` and `report`, such as `tutor`, leaves out all that is for adults only."""


class SearchQuery(BaseSearchQuery):
    goal: Id | None = None
    """Only records that name this goal."""
    wait: Wait = 0


class WideSearchQuery(BaseSearchQuery):
    projects: str | None = Field(None, max_length=5000)
    """Ids with commas between. By default, every Project that you may read."""


class Found(Listing[RecordInfo]):
    searched: Searched
    freshness: Freshness


class FoundAnywhere(Listing[Sourced]):
    searched: Searched
