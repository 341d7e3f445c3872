"""Receipts for saved records. Without `read`, they say nothing about the learner."""

from collections.abc import Collection, Sequence

from django.db.models import Q
from django.utils.translation import gettext as _

from learnmem import clock
from learnmem.projects.services.access import Access
from learnmem.vocabulary import Assistance, Audience, Kind, Outcome, Provenance, Status, most_help
from learnmem.workspaces.principal import Grant
from memory.intake.schemas import Receipt
from memory.intake.services.drafter import expiry_notice
from memory.intake.services.writer import Writer
from memory.judgments.schemas import State
from memory.judgments.services.states import state_of
from memory.judgments.services.tallies import tallies_of
from memory.judgments.services.tries import tries_of
from memory.records.models import Record
from memory.records.services.lookup import audience_of, freshness_of


def receipts_for(
    access: Access,
    writer: Writer,
    records: Sequence[Record],
    new: Collection[str],
    also: Collection[str] = (),
) -> list[Receipt]:
    """`also` names goals that were touched besides the records' own.

    Call it after leaving the lock, since the states may have to wait for a long replay.
    """
    project_id = access.project.id
    touched = {*also, *(goal for record in records for goal in record.goals)}
    states, read_as = [], {}
    if touched and Grant.READ in access.grants:
        states = _states(writer, touched, audience_of(access))
        tries, attempts = writer.judged.tries, [r.id for r in records if r.kind == Kind.ATTEMPT]
        if writer.judged.again_from and writer.judged.tallies is None and attempts:
            times = [record.occurred_at for record in records if record.occurred_at]
            tries = tries_of(project_id, Audience.ADULTS, Q(at__in=times, record__in=attempts))
        read_as = {attempt.event.id: attempt.assistance for attempt in tries}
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


def _states(writer: Writer, goal_ids: set[str], audience: Audience) -> list[State]:
    goals, tallies = writer.goals(goal_ids), writer.judged.tallies
    if tallies is None or audience is not Audience.ADULTS or goal_ids - tallies.goals.keys():
        tallies = tallies_of(writer.project.id, audience, goals)
    return [state_of(tallies, goal, clock.now()) for goal in goals.values()]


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
