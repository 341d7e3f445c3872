"""Linking two Projects to one learner, and splitting them. Nothing is copied between them."""

from django.utils.translation import gettext as _

from learnmem.errors import Invalid, NotFound
from learnmem.projects.schemas import LinkInfo, NewLink
from learnmem.projects.services import learners
from learnmem.projects.services.access import lock_together, open_project
from learnmem.workspaces.principal import Grant, Principal


def link_projects(actor: Principal, project_id: str, new: NewLink) -> LinkInfo:
    """Moves the other Project to this learner, with its linked Projects that the actor manages."""
    open_project(actor, project_id, Grant.MANAGE)
    other = open_project(actor, new.project, Grant.MANAGE).project
    if new.project == project_id:
        raise Invalid(_("A Project cannot be linked to itself."), "project")
    moving = learners.managed_projects_of(actor, other.learner_id) if other.learner_id else [other]
    with lock_together({project_id, *(each.id for each in moving)}) as locked:
        learner = learners.learner_of(open_project(actor, project_id, Grant.MANAGE).project)
        if other.learner_id != learner.id:
            learners.move(actor, [p for p in locked.values() if p.id != project_id], learner)
    return LinkInfo(project=other.id, title=other.title)


def unlink_projects(actor: Principal, project_id: str, other_id: str) -> None:
    """Splits off the other Project or, if the actor does not manage it, all that they do manage."""
    project = open_project(actor, project_id, Grant.MANAGE).project
    if not project.learner_id or not learners.linked_projects(project).filter(id=other_id).exists():
        raise NotFound(_("This Project is not linked to that one."), "other")
    managed = [each.id for each in learners.managed_projects_of(actor, project.learner_id)]
    with lock_together([other_id] if other_id in managed else managed) as leaving:
        learners.move(actor, list(leaving.values()))


def list_links(actor: Principal, project_id: str) -> list[LinkInfo]:
    project = open_project(actor, project_id, Grant.MANAGE).project
    titles = {
        each.project.id: each.project.title
        for each in learners.visible_linked_projects(actor, project)
    }
    return [
        LinkInfo(project=p.id, title=titles.get(p.id)) for p in learners.linked_projects(project)
    ]
