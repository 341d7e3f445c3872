"""REST operations for records."""

from django.http import HttpResponse

from learnmem.web.files import file_response
from learnmem.web.rest.operations import ApiRequest, operation
from learnmem.web.rest.pagination import next_url
from learnmem.web.rest.parameters import Query
from learnmem.web.rules import needs
from learnmem.workspaces.principal import Grant
from memory.records.schemas import RecordInfo, RecordPage, RecordQuery, Trace
from memory.records.services import records


@operation(needs(Grant.READ))
def list_records(request: ApiRequest, project: str, query: Query[RecordQuery]) -> RecordPage:
    """List records, in the order in which they arrived."""
    return _with_next(request, records.list_records(request.auth, project, query))


@operation(needs(Grant.READ))
def get_record(request: ApiRequest, project: str, record: str) -> RecordInfo:
    """Read a record."""
    return records.get_record(request.auth, project, record)


@operation(needs(Grant.READ))
def trace_record(request: ApiRequest, project: str, record: str) -> Trace:
    """Read a record with what it rests on, what rests on it, and its versions."""
    return records.trace_record(request.auth, project, record)


@operation(needs(Grant.READ), file="*/*")
def record_file(request: ApiRequest, project: str, record: str, file: str) -> HttpResponse:
    """Download one of a record's files."""
    return file_response(request, records.record_file(request.auth, project, record, file))


@operation(needs(Grant.LEARN))
def own_records(request: ApiRequest, project: str, query: Query[RecordQuery]) -> RecordPage:
    """The records that the learner may see."""
    return _with_next(request, records.list_records(request.auth, project, query, as_learner=True))


@operation(needs(Grant.LEARN))
def own_record(request: ApiRequest, project: str, record: str) -> Trace:
    """One record that the learner may see, with what it rests on."""
    return records.trace_record(request.auth, project, record, as_learner=True)


@operation(needs(Grant.LEARN), file="*/*")
def own_file(request: ApiRequest, project: str, record: str, file: str) -> HttpResponse:
    """Download a file of a record that the learner may see."""
    return file_response(
        request, records.record_file(request.auth, project, record, file, as_learner=True)
    )


def _with_next(request: ApiRequest, page: RecordPage) -> RecordPage:
    more = next_url(request, page.results[-1].seq) if page.has_more else None
    return page.model_copy(update={"next": more})
