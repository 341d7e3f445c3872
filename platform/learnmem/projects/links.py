"""Linking two Projects as the same learner. Nothing is copied: each read checks both again."""

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from learnmem.audit.trail import Action, note
from learnmem.compiled import prepared
from learnmem.errors import Invalid, NotFound
from learnmem.projects.access import Access, open_project, visible_projects
from learnmem.projects.models import Link
from learnmem.projects.shapes import LinkInfo, NewLink
from learnmem.workspaces.principal import Grant, Principal


@transaction.atomic
def link_projects(actor: Principal, project_id: str, new: NewLink) -> LinkInfo:
    open_project(actor, project_id, Grant.MANAGE)
    other = open_project(actor, new.project, Grant.MANAGE)
    if new.project == project_id:
        raise Invalid(_("A Project cannot be linked to itself."), "project")
    for one, another in sorted([(project_id, new.project), (new.project, project_id)]):
        if Link.objects.get_or_create(project_id=one, other_id=another)[1]:
            note(actor, Action.LINKED, one, [another])
    return _info(other)


@transaction.atomic
def unlink_projects(actor: Principal, project_id: str, other_id: str) -> None:
    """Either side's manager may end a link."""
    open_project(actor, project_id, Grant.MANAGE)
    if not remove_link(project_id, other_id):
        raise NotFound(_("This Project is not linked to that one."), "other")
    note(actor, Action.UNLINKED, project_id, [other_id])
    note(actor, Action.UNLINKED, other_id, [project_id])


def remove_link(one: str, another: str) -> bool:
    return bool(
        Link.objects.filter(project__in=(one, another), other__in=(one, another)).delete()[0]
    )


def list_links(actor: Principal, project_id: str) -> list[LinkInfo]:
    open_project(actor, project_id, Grant.MANAGE)
    visible = {access.project.id: _info(access) for access in linked_to(actor, project_id)}
    others = [link.other_id for link in _links(project_id)]
    return [visible.get(other) or LinkInfo(project=other) for other in others]


def linked_to(actor: Principal, project_id: str) -> list[Access]:
    """The linked Projects on which the actor holds anything."""
    others = [link.other_id for link in _links(project_id)]
    return visible_projects(actor, id__in=others) if others else []


@prepared
def _links(project_id: str) -> QuerySet[Link]:
    return Link.objects.filter(project=project_id).order_by("id")


def _info(access: Access) -> LinkInfo:
    return LinkInfo(project=access.project.id, title=access.project.title)
