"""Pages that show records: the timeline, one record with its sources, and its files."""

from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy as _
from pydantic import ValidationError

from learnmem.errors import Invalid, from_validation
from learnmem.projects.services.goals import get_goal
from learnmem.vocabulary import DERIVED_KINDS, EVIDENCE_KINDS, Kind
from learnmem.web.files import file_response
from learnmem.web.pages import PageRequest, page
from learnmem.web.rules import needs_any
from learnmem.workspaces.principal import Grant
from memory.records.schemas import RecordPage, RecordQuery
from memory.records.services import records
from memory.retrieval.schemas.search import SearchQuery
from memory.retrieval.services import search

READ_OR_LEARN = needs_any(Grant.READ, Grant.LEARN)
PAGE_SIZE, FOUND_SHOWN = 40, 20
FILTERS = ("item", "since", "until")
TABS = {
    "": (_("Everything"), tuple(Kind)),
    "work": (_("Work"), EVIDENCE_KINDS),
    "notes": (_("Notes"), (Kind.NOTE, Kind.MESSAGE, Kind.SELF_REPORT)),
    "guesses": (_("Guesses"), DERIVED_KINDS),
}


@page(READ_OR_LEARN)
def timeline(request: PageRequest, project: str) -> HttpResponse:
    show = request.GET.get("show", "")
    _label, kinds = TABS.get(show, TABS[""])
    asked, found = request.GET.get("q", "").strip()[:2000], None
    if asked:
        query = SearchQuery(q=asked, limit=FOUND_SHOWN, kind=",".join(kinds) if show else None)
        found = search.search_project(request.actor, project, query, as_learner=is_learner(request))
    filters = {name: value for name in FILTERS if (value := request.GET.get(name, "").strip())}
    listed, fault = None, ""
    try:
        listed = None if asked else timeline_page(request, kind=",".join(kinds), **filters)
    except ValidationError as error:
        fault = from_validation(error.errors()[0]).cause
    except Invalid as error:
        fault = error.cause
    context = {
        "filters": filters,
        "fault": fault,
        "asked": asked,
        "found": found,
        "page": listed,
        "views": [(name, label) for name, (label, _kinds) in TABS.items()],
        "show": show,
    }
    return render(request, "records/timeline.html", context, status=400 if fault else 200)


@page(READ_OR_LEARN)
def record(request: PageRequest, project: str, record: str) -> HttpResponse:
    trace = records.trace_record(request.actor, project, record, as_learner=is_learner(request))
    goals = [get_goal(request.actor, project, goal) for goal in trace.record.goals]
    return render(request, "records/record.html", {**dict(trace), "goals": goals})


@page(READ_OR_LEARN)
def record_file(request: PageRequest, project: str, record: str, file: str) -> HttpResponse:
    media = records.record_file(
        request.actor, project, record, file, as_learner=is_learner(request)
    )
    return file_response(request, media)


def is_learner(request: PageRequest) -> bool:
    return Grant.READ not in request.project.grants


def timeline_page(request: PageRequest, **filters: str) -> RecordPage:
    paging = {"timeline": True, "limit": PAGE_SIZE, "after": request.GET.get("after", 0)}
    query = RecordQuery.model_validate(paging | filters)
    return records.list_records(
        request.actor, request.project.id, query, as_learner=is_learner(request)
    )
