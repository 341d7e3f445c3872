"""Making a preference or a teaching experience workspace-wide, and taking that back."""

from django.utils.translation import gettext as _

from learnmem.audit.services import Action, record_act
from learnmem.errors import Conflict, Invalid
from learnmem.projects.services.access import lock_project
from learnmem.vocabulary import Status
from learnmem.workspaces.principal import Grant, Principal
from memory.records.models import Record
from memory.records.schemas import RecordInfo
from memory.records.services.lookup import find_record, record_info
from memory.retrieval.schemas.context import Reach


def set_reach(actor: Principal, project_id: str, record_id: str, reach: Reach) -> RecordInfo:
    with lock_project(actor, project_id, Grant.READ, Grant.MANAGE):
        record = find_record(project_id, record_id)
        if record.status != Status.ACTIVE:
            raise Conflict(_("This record is already %s.") % record.status, "record")
        if not record_info(record).can_be_global:
            cause = _("Only a preference, or an experience of teaching, can be workspace-wide.")
            raise Invalid(cause, "record")
        Record.objects.filter(lineage=record.lineage).update(is_global=reach.is_global)
        action = Action.MADE_GLOBAL if reach.is_global else Action.MADE_LOCAL
        record_act(actor, action, project_id, [record.lineage])
        return record_info(find_record(project_id, record_id))
