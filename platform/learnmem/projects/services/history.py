"""Reading the audit trail."""

from django.db.models import QuerySet

from learnmem.audit.models import Act
from learnmem.audit.services import Action
from learnmem.projects.schemas import ActInfo
from learnmem.projects.services.access import open_project
from learnmem.schemas import Paging
from learnmem.workspaces.principal import Grant, Principal


def project_history(actor: Principal, project_id: str, paging: Paging) -> list[ActInfo]:
    open_project(actor, project_id, Grant.MANAGE)
    return _page(Act.objects.filter(project_id=project_id), paging)


def workspace_history(actor: Principal, paging: Paging) -> list[ActInfo]:
    actor.require_admin()
    return _page(Act.objects.filter(workspace_id=actor.workspace_id), paging)


def _page(acts: QuerySet[Act], paging: Paging) -> list[ActInfo]:
    shown = acts.exclude(action=Action.CONFIDED)  # even that a child confided is private
    newest_first = shown.select_related("person").defer("effect").order_by("-created_at", "id")
    return [
        ActInfo(
            project=act.project_id,
            person=act.person_id,
            person_name=act.person.name if act.person else None,
            token=act.token_id,
            **vars(act),
        )
        for act in paging.window(newest_first)
    ]
