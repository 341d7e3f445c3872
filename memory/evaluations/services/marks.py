"""Marks and critiques of work that was done in the platform's own activities."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from learnmem.audit.services import Action, record_act
from learnmem.errors import Conflict, NotFound
from learnmem.projects.services.access import Access, lock_project
from learnmem.schemas import Input
from learnmem.vocabulary import WORK_KINDS, Channel, Kind, Provenance, Status
from learnmem.workspaces.principal import Grant, Principal
from memory.corrections.services import replace_record, withdraw_dependents
from memory.intake.services.drafter import Drafter, author_of
from memory.intake.services.writer import writer_for
from memory.records.models import Record
from memory.records.schemas import Observation, RecordInfo
from memory.records.services import keys
from memory.records.services.lookup import IN_AN_ACTIVITY, active, find_record, record_info


def evaluate(
    actor: Principal, project_id: str, work_id: str, marks: Sequence[Observation], request: Input
) -> list[RecordInfo]:
    """Saves one marker's marks on a piece of work, replacing that marker's earlier ones."""
    with (
        lock_project(actor, project_id, Grant.READ, Grant.OBSERVE) as access,
        writer_for(access.project) as writer,
    ):
        work, drafter = find_work(project_id, work_id), Drafter(access)
        earlier, saved, is_marked_anew = _earlier_marks(access, work), [], False
        for mark in marks:
            sealed = keys.seal(writer.ledger, access, mark.key, request, f"mark {work.lineage}")
            if (record := keys.already_saved(writer.ledger, sealed)) is None:
                record = drafter.draft(mark.model_copy(update={"cites": [work.id]}), sealed)
                record.activity, record.step, record.item = work.activity, work.step, work.item
                is_marked_anew |= bool(mark.rubric)
                if mark.rubric and earlier:
                    old = earlier.pop(0)
                    replace_record(writer, access, old, record)
                    record_act(actor, Action.CORRECTED, project_id, [old.id])
                else:
                    writer.append(record)
            saved.append(record)
        for old in earlier if is_marked_anew else ():  # the rubric has since lost these lines
            withdraw_dependents(writer, old, old)
            Record.objects.filter(id=old.id).update(status=Status.SUPERSEDED)
    return [record_info(record) for record in saved]


def find_work(project_id: str, record_id: str) -> Record:
    work = find_record(project_id, record_id)
    if work.status != Status.ACTIVE:
        raise Conflict(_("This work has since been corrected or deleted."), "record")
    if not active(project_id).filter(IN_AN_ACTIVITY, id=work.id, kind__in=WORK_KINDS).exists():
        raise NotFound(_("This is not work that was handed in for an activity."), "record")
    return work


def _earlier_marks(access: Access, work: Record) -> list[Record]:
    """Returns the marks that this marker may replace. A report never replaces an observed mark."""
    channel, name = author_of(access.actor)
    marks = active(work.project_id).filter(
        kind=Kind.EVALUATION,
        mention__target=work.lineage,
        author=access.actor.person_id,
        channel=channel,
        rubric__isnull=False,
        contests=None,
    )
    if channel is Channel.TOKEN:
        marks = marks.filter(author_name=name)
    if Grant.ATTEST not in access.grants:
        marks = marks.exclude(provenance=Provenance.OBSERVED)
    return list(marks.order_by("first_seq"))
