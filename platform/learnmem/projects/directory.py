"""Creating, listing and changing Projects."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from django.db import transaction

from learnmem import clock
from learnmem.audit.trail import Action, note
from learnmem.blobs.store import ABANDONED_AFTER
from learnmem.projects.access import Access, lock_project, open_project, visible_projects
from learnmem.projects.classes import lock_class
from learnmem.projects.models import Project, Share
from learnmem.projects.shapes import NewProject, ProjectChanges, ProjectInfo
from learnmem.workspaces.models import Person
from learnmem.workspaces.principal import Grant, Principal, Role


@transaction.atomic
def create_project(actor: Principal, new: NewProject) -> ProjectInfo:
    actor.require_adult()
    with lock_class(actor, new.school_class) if new.school_class else nullcontext() as group:
        project = Project.objects.create(
            workspace_id=actor.workspace_id,
            school_class=group,
            **new.model_dump(exclude={"school_class"}),
        )
    # An admin needs no share. A class's teacher has every pupil, whoever added them.
    adults = [actor.person_id, group.teacher_id if group else None]
    for adult in Person.objects.filter(id__in=adults, role=Role.ADULT):
        Share.objects.create(project=project, person=adult, grants=sorted(Role.ADULT.preset))
    if new.model_consent:
        note(actor, Action.GAVE_CONSENT, project.id)
    return get_project(actor, project.id)


@contextmanager
def arriving(actor: Principal, new: NewProject) -> Iterator[Access]:
    """A new Project to fill in many transactions. Nobody sees it unless all of them succeed."""
    with transaction.atomic():
        access = open_project(actor, create_project(actor, new).id)
        row = Project.objects.filter(id=access.project.id)
        row.update(is_arriving=True)
    try:
        yield access
        row.update(is_arriving=False)
    except BaseException:
        row.delete()
        raise


def drop_abandoned() -> None:
    """The imports that a crash cut short."""
    Project.objects.filter(is_arriving=True, created_at__lt=clock.now() - ABANDONED_AFTER).delete()


def get_project(actor: Principal, project_id: str) -> ProjectInfo:
    return open_project(actor, project_id).info


def list_projects(actor: Principal) -> list[ProjectInfo]:
    return [access.info for access in visible_projects(actor)]


def change_project(actor: Principal, project_id: str, changes: ProjectChanges) -> ProjectInfo:
    with lock_project(actor, project_id, Grant.MANAGE) as access:
        cleared = changes.model_dump(include={"age_band", "tutor_mode"}, exclude_unset=True)
        changed = changes.model_dump(exclude_none=True) | cleared
        Project.objects.filter(id=project_id).update(**changed)
        if changes.learner_name is not None:
            carded = Person.objects.filter(has_card_only=True, share__project=project_id)
            carded.update(name=changes.learner_name or access.project.title)
        if changes.model_consent not in (None, access.project.model_consent):
            note(
                actor,
                Action.GAVE_CONSENT if changes.model_consent else Action.WITHDREW_CONSENT,
                project_id,
            )
        return get_project(actor, project_id)
