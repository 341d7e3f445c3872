"""Forgetting records and sessions."""

from collections import Counter
from collections.abc import Collection

from django.db.models import Q
from django.dispatch import Signal
from django.utils.translation import gettext as _

from learnmem.audit.trail import Action, note
from learnmem.errors import Invalid
from learnmem.projects.access import lock_project, open_project
from learnmem.projects.goals import goals_of
from learnmem.workspaces.principal import Grant, Principal
from memory.consolidation.vetoes import veto
from memory.erasure.models import Erasure
from memory.erasure.reach import batches, reach_of
from memory.erasure.receipts import issue_receipt, receipt_of
from memory.judgments.evidence import events_of, evidence_of, kinds_of
from memory.records import keys
from memory.records.lookup import find_records, find_session, freshness_of
from memory.records.models import Attachment, Mention, Record, Session, Showing
from memory.rules.book import help_received
from memory.shapes import Forget, Forgotten, Selection, WouldErase
from memory.vocabulary import Kind, Status
from memory.writing import Writer, writing

records_forgotten = Signal()
"""Sent with `project_id` and `ids`, under the lock, for upper layers to erase what they derived."""


def preview_forgetting(actor: Principal, project_id: str, selection: Selection) -> WouldErase:
    open_project(actor, project_id, Grant.FORGET)
    going = reach_of(project_id, _selected(project_id, selection))
    return WouldErase(records=[r.id for r in going], kinds=Counter(r.kind for r in going))


def forget(actor: Principal, project_id: str, request: Forget) -> Forgotten:
    with lock_project(actor, project_id, Grant.FORGET) as access:
        with writing(access.project) as writer:
            sealed = keys.seal(writer.ledger, access, request.key, request, "forget")
            erasure = Erasure.objects.filter(project=project_id, key=sealed.key).first()
            if erasure:
                sealed.check_same(erasure.fingerprint)
                receipt = receipt_of(erasure)
            else:
                selected = _selected(project_id, request)
                subjects = {r.subject for r in selected if r.subject and not request.session}
                for subject in subjects:
                    veto(writer.ledger, subject)
                count = erase(writer, selected)
                Session.objects.filter(id=request.session or "").delete()
                action = Action.FORGOT_SESSION if request.session else Action.FORGOT_RECORDS
                targets = [request.session] if request.session else {r.lineage for r in selected}
                note(actor, action, project_id, [*targets, *subjects], count)
                receipt = issue_receipt(actor, count, project_id, sealed)
        return Forgotten(freshness=freshness_of(writer.ledger), **dict(receipt))


def erase(writer: Writer, selected: Collection[Record], *, expiring: bool = False) -> int:
    """Turn the records, and all in their reach, into tombstones. Returns how many there were."""
    project_id = writer.project.id
    going = reach_of(project_id, selected, expiring=expiring)
    if not going:
        return 0
    _stamp_help(project_id, going)
    if not expiring:
        _clear_work_states(project_id, going)
    for ids in batches([record.id for record in going]):
        Mention.objects.filter(record_id__in=ids).delete()
        Attachment.objects.filter(record_id__in=ids).delete()
        Showing.objects.filter(work_id__in=ids).delete()
        Record.objects.filter(id__in=ids).update(status=Status.FORGOTTEN, **Record.blanks())
    gone = {record.id for record in going}
    _clear_agendas(project_id, gone)
    records_forgotten.send(Record, project_id=project_id, ids=gone)
    writer.revise()
    return len(going)


def _selected(project_id: str, selection: Selection) -> list[Record]:
    if bool(selection.records) == bool(selection.session):
        raise Invalid(_("Name either some records or a session."), "records")
    if selection.session:
        return list(Record.objects.filter(session=find_session(project_id, selection.session)))
    return list(find_records(project_id, selection.records, "records").values())


def _stamp_help(project_id: str, going: Collection[Record]) -> None:
    """Write the help onto the attempts that had it, so that forgetting a hint improves nothing."""
    helps = {record.id for record in going if record.kind == Kind.HELP}
    if not helps:
        return
    goals, others = goals_of(project_id), {record.id for record in going} - helps
    events = [e for e in events_of(evidence_of(project_id), goals) if e.id not in others]
    without = help_received([e for e in events if e.id not in helps], kinds_of(goals))
    for record_id, assistance in help_received(events, kinds_of(goals)).items():
        if assistance is not without[record_id]:
            Record.objects.filter(id=record_id).update(assistance=assistance)


def _clear_work_states(project_id: str, going: Collection[Record]) -> None:
    """A work state is opaque, so any that could have seen these records is taken to quote them."""
    since = min(record.recorded_at for record in going if record.recorded_at)
    exposed = Q(active_at__gte=since) | Q(closed_at__gte=since) | Q(closed_at=None)
    Session.objects.filter(exposed, project_id=project_id).update(work_state=None)


def _clear_agendas(project_id: str, gone: set[str]) -> None:
    for session in Session.objects.filter(project_id=project_id).exclude(agenda=[]):
        stale = [e for e in session.agenda if gone & set(e.get("because", {}).get("evidence", ()))]
        for entry in stale:
            del entry["because"]
        if stale:
            session.save(update_fields=["agenda"])
