"""REST routes for the overview, the log and portfolios."""

from django.http import HttpResponse

from learnmem.files.media import Upload
from learnmem.shapes import Listing
from learnmem.web.files import served
from learnmem.web.rest.operations import Call, operation
from learnmem.web.rest.pagination import listing
from learnmem.web.rest.parameters import Form, Query
from learnmem.web.rules import Who
from memory import service as memory
from memory.shapes import NewLogEntry, Receipts, Sourced
from teaching import service
from teaching.shapes import LogPage, LogSheet, Overview, Portfolio, PortfolioQuery


@operation(Who.MEMBER)
def overview(request: Call) -> Overview:
    """What happened, what needs an adult, and what is next, in all that you may read."""
    return service.overview(request.auth)


@operation(Who.OBSERVER)
def log_work(request: Call, body: NewLogEntry) -> Receipts:
    """Log work done away from the screen, for one learner or several."""
    return memory.log_work(request.auth, body)


@operation(Who.OBSERVER)
def log_with_files(request: Call, body: Form[NewLogEntry], files: list[Upload]) -> Receipts:
    """The same as a multipart form, with photos, PDFs or recordings."""
    return memory.log_work(request.auth, body, files)


@operation(Who.READER)
def list_log(request: Call, query: Query[LogPage]) -> Listing[Sourced]:
    """List the log, latest first."""
    entries = service.list_log(request.auth, query, query.after + query.limit + 1)
    return listing(request, entries, query)


@operation(Who.READER, file="*/*")
def export_log(request: Call, query: Query[LogSheet]) -> HttpResponse:
    """Download the log as CSV or xlsx."""
    return served(request, service.export_log(request.auth, query))


@operation(Who.READER)
def portfolio(request: Call, query: Query[PortfolioQuery]) -> Portfolio:
    """Read a child's portfolio for a period."""
    return service.portfolio(request.auth, query)
