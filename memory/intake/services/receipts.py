"""Receipts for saved records. Without `read`, they say nothing about the learner."""

from collections.abc import Collection, Sequence

from django.utils.translation import gettext as _

from learnmem import clock
from learnmem.projects.services.access import Access
from learnmem.vocabulary import Assistance, Kind, Outcome, Provenance, Status, most_help
from learnmem.workspaces.principal import Grant
from memory.intake.schemas import Receipt
from memory.intake.services.drafter import expiry_notice
from memory.intake.services.writer import Writer
from memory.judgments.services.states import states_of
from memory.records.models import Record
from memory.records.services.lookup import audience_of, freshness_of


def receipts_for(
    access: Access,
    writer: Writer,
    records: Sequence[Record],
    new: Collection[str],
    also: Collection[str] = (),
) -> list[Receipt]:
    """`also` names goals that were touched besides the records' own."""
    project_id = access.project.id
    touched = {*also, *(goal for record in records for goal in record.goals)}
    states, read_as = [], {}
    if touched and Grant.READ in access.grants:
        states = states_of(project_id, writer.goals(touched), audience_of(access), clock.now())
        read_as = {attempt.event.id: attempt.assistance for attempt in writer.tries}
    freshness = freshness_of(writer.ledger)
    return [
        Receipt(
            id=record.id,
            seq=record.seq,
            version=record.version,
            provenance=record.provenance,
            status=record.status,
            states=[s for s in states if s.goal in record.goal_versions or s.goal in also],
            notice=expiry_notice(access.project, record.occurred_at)
            or _notice(access, record, read_as.get(record.id, Assistance.NONE)),
            freshness=freshness,
            is_new=record.id in new,
        )
        for record in records
    ]


def _notice(access: Access, record: Record, read_as: Assistance) -> str | None:
    if record.status == Status.FORGOTTEN:
        return _("This record was forgotten, and nothing was saved.")
    if record.contests:
        return _("Without attest, this stands beside the observed record as a conflict.")
    # A corrected record holds fields that the caller did not send, and may not read.
    if record.kind != Kind.ATTEMPT or (record.supersedes and Grant.READ not in access.grants):
        return None
    if not record.goals:
        return _("It names no goal, so it moves no level.")
    if record.outcome in (None, Outcome.UNGRADED):
        return _("It has no marked outcome, so it moves no level.")
    notices = []
    if record.provenance == Provenance.REPORTED:
        notices.append(_("Without attest this is a report: it moves reported_level, not level."))
    assistance = most_help(Assistance(record.assistance or Assistance.UNKNOWN), read_as)
    if assistance is Assistance.UNKNOWN:
        notices.append(_("It is not unaided, because its assistance is unknown."))
    elif assistance is Assistance.RETRY:
        notices.append(_("It is not unaided, because it is not the first try at this item."))
    elif assistance is not Assistance.NONE:
        notices.append(_("It is not unaided, because help came before it: %s.") % assistance)
    return " ".join(notices) or None
