"""Listing and reading records."""

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from learnmem.errors import NotFound
from learnmem.projects.goals import find_goal
from learnmem.workspaces.principal import Principal
from memory.records.lookup import (
    IN_AN_ACTIVITY,
    active,
    activity_info,
    find_session,
    freshness_of,
    ledger_of,
    record_info,
)
from memory.records.models import Record
from memory.retrieval.viewing import open_to_read
from memory.shapes import RecordInfo, RecordPage, RecordQuery, Trace
from memory.vocabulary import Audience, Status


def list_records(
    actor: Principal, project_id: str, query: RecordQuery, *, as_learner: bool = False
) -> RecordPage:
    access, audience = open_to_read(actor, project_id, as_learner=as_learner)
    records = _visible(project_id, audience)
    if query.kind:
        records = records.filter(kind__in=query.kind.split(","))
        if not query.status:
            records = records.exclude(status=Status.FORGOTTEN)
    if query.goal:
        records = records.filter(mention__target=find_goal(project_id, query.goal).id)
    if query.session:
        records = records.filter(session=find_session(project_id, query.session))
    if query.status:
        records = records.filter(status=query.status)
    if query.after:
        records = records.filter(**{"seq__lt" if query.newest_first else "seq__gt": query.after})
    found = list(records.order_by("-seq" if query.newest_first else "seq")[: query.limit + 1])
    return RecordPage(
        results=[record_info(record) for record in found[: query.limit]],
        has_more=len(found) > query.limit,
        freshness=freshness_of(ledger_of(access.project)),
    )


def get_record(
    actor: Principal, project_id: str, record_id: str, *, as_learner: bool = False
) -> RecordInfo:
    _access, audience = open_to_read(actor, project_id, as_learner=as_learner)
    return record_info(_find(project_id, record_id, audience))


def trace_record(
    actor: Principal, project_id: str, record_id: str, *, as_learner: bool = False
) -> Trace:
    """A record, with what it rests on, what rests on it, and its other versions."""
    _access, audience = open_to_read(actor, project_id, as_learner=as_learner)
    record = _find(project_id, record_id, audience)
    current = active(project_id, audience).order_by("occurred_at", "seq")
    versions = _visible(project_id, audience).filter(lineage=record.lineage).order_by("seq")
    return Trace(
        record=record_info(record),
        rests_on=[record_info(r) for r in current.filter(lineage__in=record.about)],
        cited_by=[record_info(r) for r in current.filter(mention__target=record.lineage)],
        versions=[record_info(r) for r in versions],
    )


def activity_records(
    actor: Principal, project_id: str, *, as_learner: bool = False
) -> list[RecordInfo]:
    """All that was done in the platform's own activities, in order."""
    _access, audience = open_to_read(actor, project_id, as_learner=as_learner)
    records = active(project_id).filter(IN_AN_ACTIVITY).order_by("first_seq")
    return [activity_info(record, audience) for record in records]


def _visible(project_id: str, audience: Audience) -> QuerySet[Record]:
    """The learner sees only current versions, since a correction may have hidden a record."""
    if audience is Audience.EVERYONE:
        return active(project_id, audience)
    return Record.objects.filter(project_id=project_id)


def _find(project_id: str, record_id: str, audience: Audience) -> Record:
    record = _visible(project_id, audience).filter(id=record_id).first()
    if record is None:
        raise NotFound(_("This Project has no record %s.") % record_id, "record")
    return record
