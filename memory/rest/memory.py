"""REST routes for writing, reading and correcting memory."""

from typing import Annotated, Any

from django.http import HttpResponse
from pydantic import Discriminator, RootModel, Tag

from learnmem.shapes import Listing, Paging
from learnmem.web.files import served
from learnmem.web.rest.operations import Call, Reply, operation
from learnmem.web.rest.pagination import listing, next_url
from learnmem.web.rest.parameters import Query
from learnmem.web.rules import needs
from learnmem.workspaces.principal import Grant
from memory import service
from memory.shapes import (
    Batch,
    Context,
    ContextQuery,
    Correction,
    Found,
    Observation,
    Receipt,
    Receipts,
    RecordInfo,
    RecordPage,
    RecordQuery,
    Review,
    ReviewQuery,
    SearchQuery,
    State,
    Trace,
    TryInfo,
)

READ = needs(Grant.READ)
MARKDOWN = "text/markdown"


class OneOrMany(RootModel[Any]):
    root: Annotated[
        Annotated[Observation, Tag("[one]")] | Annotated[Batch, Tag("[many]")],
        Discriminator(lambda body: "[many]" if "observations" in body else "[one]"),
    ]


@operation(needs(Grant.OBSERVE), status=(201, 200), hot=True)
def observe(request: Call, project: str, body: OneOrMany) -> Reply[Receipt | Receipts]:
    """Submit an observation, or a batch of up to 500.

    It is a report unless the token holds `attest`. The reply is 201 if anything was saved, and 200
    if every key was saved before.
    """
    if isinstance(body.root, Batch):
        batch = service.observe_batch(request.auth, project, body.root)
        return Reply(201 if any(receipt.is_new for receipt in batch.receipts) else 200, batch)
    receipt = service.observe(request.auth, project, body.root)
    return Reply(201 if receipt.is_new else 200, receipt)


@operation(needs(Grant.CORRECT), status=(201, 200))
def correct(request: Call, project: str, body: Correction) -> Reply[Receipt]:
    """Correct a record, or reject an inference."""
    receipt = service.correct(request.auth, project, body)
    return Reply(201 if receipt.is_new else 200, receipt)


@operation(READ)
def list_records(request: Call, project: str, query: Query[RecordQuery]) -> RecordPage:
    """List records, in the order in which they arrived."""
    return with_next(request, service.list_records(request.auth, project, query))


@operation(READ)
def get_record(request: Call, project: str, record: str) -> RecordInfo:
    """Read a record."""
    return service.get_record(request.auth, project, record)


@operation(READ)
def trace_record(request: Call, project: str, record: str) -> Trace:
    """Read a record with what it rests on, what rests on it, and its versions."""
    return service.trace_record(request.auth, project, record)


@operation(READ)
def goal_state(request: Call, project: str, goal: str) -> State:
    """What the evidence supports about a goal, and why."""
    return service.goal_state(request.auth, project, goal)


@operation(READ)
def goal_states(request: Call, project: str, paging: Query[Paging]) -> Listing[State]:
    """The state of every goal."""
    return listing(request, service.goal_states(request.auth, project), paging)


@operation(READ, file=MARKDOWN, hot=True)
def context(request: Call, project: str, query: Query[ContextQuery]) -> Context | HttpResponse:
    """What matters most now, within a budget of tokens."""
    package = service.context(request.auth, project, query)
    if query.format == "markdown":
        return HttpResponse(service.as_markdown(package), f"{MARKDOWN}; charset=utf-8")
    return package


@operation(READ, hot=True)
def search(request: Call, project: str, query: Query[SearchQuery]) -> Found:
    """Find records by their words and meaning, best first."""
    return service.search(request.auth, project, query)


@operation(READ)
def review(request: Call, project: str, query: Query[ReviewQuery]) -> Review:
    """The goals that are due for review, most pressing first."""
    return service.review(request.auth, project, query)


def with_next(request: Call, page: RecordPage) -> RecordPage:
    more = next_url(request, page.results[-1].seq) if page.has_more else None
    return page.model_copy(update={"next": more})


@operation(needs(Grant.READ), file="*/*")
def record_file(request: Call, project: str, record: str, file: str) -> HttpResponse:
    """Download one of a record's files."""
    return served(request, service.record_file(request.auth, project, record, file))


@operation(needs(Grant.READ))
def goal_attempts(
    request: Call, project: str, goal: str, paging: Query[Paging]
) -> Listing[TryInfo]:
    """List a goal's marked attempts, oldest first, each as alone, helped or missed."""
    return listing(request, service.goal_tries(request.auth, project, goal), paging)
