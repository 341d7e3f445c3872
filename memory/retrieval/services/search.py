"""Search, in one Project or in all that the actor may read."""

from collections.abc import Collection, Mapping

from django.db.models import Q
from django.utils.translation import gettext as _

from learnmem.databases.plain_sql import select
from learnmem.errors import Invalid
from learnmem.projects.services.access import Readable, readable_projects
from learnmem.projects.services.goals import find_goal
from learnmem.vocabulary import Audience, Status
from learnmem.workspaces.principal import Principal
from memory.records.models import LASTING_NOTE, Ledger, Record
from memory.records.services.audiences import audience_for, open_to_read
from memory.records.services.lookup import (
    active,
    audience_in,
    freshness_of,
    ledger_of,
    not_ended,
    record_info,
)
from memory.retrieval.schemas.search import Found, FoundAnywhere, SearchQuery, WideSearchQuery
from memory.retrieval.services.across_projects import sourced
from memory.retrieval.services.currency import (
    MOST_COMPARED,
    current_first,
    is_lasting_note,
    last_replacements,
)
from memory.retrieval.services.hits import ParsedQuery, best_hits

MOST_PROJECTS = 200


def search_project(
    actor: Principal, project_id: str, query: SearchQuery, *, as_learner: bool = False
) -> Found:
    access, audience = open_to_read(actor, project_id, as_learner=as_learner, wait=query.wait)
    audience, only = audience_for(query.purpose, audience), _of_kind(query.kind)
    if query.goal:
        only &= Q(mention__target=find_goal(project_id, query.goal).id)
    ledger, question = ledger_of(access.project), ParsedQuery(query.q)
    freshness = freshness_of(ledger)
    hits = best_hits(ledger, question, audience, query.limit, only)
    found = _up_to_date(_records(hits, {project_id: audience}), question, audience, only)
    return Found(
        results=[record_info(record, audience) for record in found[: query.limit]],
        searched=question.searched([ledger]),
        freshness=freshness,
    )


def search_projects(actor: Principal, query: WideSearchQuery) -> FoundAnywhere:
    """Each Project is authorized and searched by itself, and the best of all are merged."""
    named = query.projects.split(",") if query.projects else None
    sources = (
        Readable([open_to_read(actor, each)[0] for each in named])
        if named
        else readable_projects(actor)
    )
    if len(sources) > MOST_PROJECTS:
        raise Invalid(_("Name at most %d Projects to search.") % MOST_PROJECTS, "projects")
    question, ledgers = ParsedQuery(query.q), list(Ledger.objects.filter(project__in=sources))
    audiences = {each: audience_for(query.purpose, audience_in(sources, each)) for each in sources}
    scores: dict[str, float] = {}
    only = _of_kind(query.kind)
    for ledger in ledgers:
        audience = audiences[ledger.project_id]
        scores |= best_hits(ledger, question, audience, query.limit, only)
    best = sorted(scores, key=lambda record: -scores[record])[: query.limit]
    found = _records(best, audiences)
    # Each Project's records are put in order among themselves, in the places that they won.
    in_order = {
        project: _up_to_date(
            [r for r in found if r.project_id == project], question, audience, only
        )
        for project, audience in audiences.items()
    }
    found = [in_order[record.project_id].pop(0) for record in found]
    found += [record for rest in in_order.values() for record in rest]
    found = sorted(found[: query.limit], key=lambda record: record.has_ended)
    return FoundAnywhere(
        results=[sourced(r, sources, audiences[r.project_id]) for r in found],
        searched=question.searched(ledgers),
    )


def _up_to_date(
    found: list[Record], question: ParsedQuery, audience: Audience, only: Q
) -> list[Record]:
    """Puts the current first. A replacement is found with what it replaced, whatever its words."""
    others: list[Record] = []
    if replacements := last_replacements(found):
        current = active(found[0].project_id, audience)
        others += current.filter(only, lineage__in=replacements.values())
    if any(map(is_lasting_note, found)):
        notes = active(found[0].project_id, audience).filter(only, LASTING_NOTE, not_ended())
        others += notes.order_by("-seq")[:MOST_COMPARED]
    return current_first(found, question, others, replacements)


def _of_kind(kinds: str | None) -> Q:
    return Q(kind__in=kinds.split(",")) if kinds else Q()


def _records(ids: Collection[str], audiences: Mapping[str, Audience]) -> list[Record]:
    """Loads the records in order, leaving out any that was forgotten or hidden since the search."""
    found = {record.id: record for record in select(Record, id=ids)}
    return [
        record
        for record_id in ids
        if (record := found.get(record_id))
        and record.status == Status.ACTIVE
        and audiences[record.project_id] in (Audience.ADULTS, record.audience)
    ]
