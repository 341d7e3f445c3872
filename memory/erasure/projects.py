"""Erasing a whole Project."""

from learnmem.projects.access import lock_project
from learnmem.workspaces.principal import Grant, Principal
from memory.erasure.receipts import issue_receipt
from memory.records.models import Record
from memory.shapes import ErasureReceipt
from memory.vocabulary import Status


def erase_project(actor: Principal, project_id: str) -> ErasureReceipt:
    with lock_project(actor, project_id, Grant.FORGET, Grant.MANAGE) as access:
        count = Record.objects.filter(project=project_id).exclude(status=Status.FORGOTTEN).count()
        access.project.delete()
        return issue_receipt(actor, count)
