"""Creating, listing and changing Projects, and the classes that group them."""

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from learnmem.audit.trail import Action, note
from learnmem.errors import NotFound
from learnmem.projects.access import Access, lock_project, open_project, visible_projects
from learnmem.projects.models import Project, SchoolClass, Share
from learnmem.projects.shapes import ClassInfo, NewClass, NewProject, ProjectChanges, ProjectInfo
from learnmem.workspaces.principal import Grant, Principal, Role


@transaction.atomic
def create_project(actor: Principal, new: NewProject) -> ProjectInfo:
    actor.require_adult()
    project = Project.objects.create(
        workspace_id=actor.workspace_id,
        school_class=_find_class(actor, new.school_class) if new.school_class else None,
        **new.model_dump(exclude={"school_class"}),
    )
    if actor.role is not Role.ADMIN:
        Share.objects.create(
            project=project, person_id=actor.person_id, grants=sorted(actor.role.preset)
        )
    if new.model_consent:
        note(actor, Action.GAVE_CONSENT, project.id)
    return get_project(actor, project.id)


def get_project(actor: Principal, project_id: str) -> ProjectInfo:
    return _info(open_project(actor, project_id))


def list_projects(actor: Principal) -> list[ProjectInfo]:
    return [_info(access) for access in visible_projects(actor)]


def change_project(actor: Principal, project_id: str, changes: ProjectChanges) -> ProjectInfo:
    with lock_project(actor, project_id, Grant.MANAGE) as access:
        Project.objects.filter(id=project_id).update(**changes.model_dump(exclude_none=True))
        if changes.model_consent not in (None, access.project.model_consent):
            note(
                actor,
                Action.GAVE_CONSENT if changes.model_consent else Action.WITHDREW_CONSENT,
                project_id,
            )
        return get_project(actor, project_id)


def create_class(actor: Principal, new: NewClass) -> ClassInfo:
    actor.require_adult()
    group = SchoolClass.objects.create(
        workspace_id=actor.workspace_id, teacher_id=actor.person_id, name=new.name
    )
    return _class_info(actor, group)


def get_class(actor: Principal, class_id: str) -> ClassInfo:
    return _class_info(actor, _find_class(actor, class_id))


def list_classes(actor: Principal) -> list[ClassInfo]:
    return [_class_info(actor, group) for group in _classes(actor).order_by("name", "id")]


def _classes(actor: Principal) -> QuerySet[SchoolClass]:
    actor.require_adult()
    classes = SchoolClass.objects.filter(workspace_id=actor.workspace_id)
    return classes if actor.role is Role.ADMIN else classes.filter(teacher_id=actor.person_id)


def _find_class(actor: Principal, class_id: str) -> SchoolClass:
    group = _classes(actor).filter(id=class_id).first()
    if group is None:
        raise NotFound(_("You have no such class."), "school_class")
    return group


def _class_info(actor: Principal, group: SchoolClass) -> ClassInfo:
    pupils = [_info(access) for access in visible_projects(actor, school_class=group)]
    pupils.sort(key=lambda project: (project.learner_name or project.title).casefold())
    return ClassInfo(id=group.id, name=group.name, projects=pupils)


def _info(access: Access) -> ProjectInfo:
    project = access.project
    return ProjectInfo(
        id=project.id,
        title=project.title,
        learner_name=project.learner_name,
        full_title=project.full_title,
        background=project.background if access.grants & {Grant.READ, Grant.MANAGE} else "",
        timezone=project.timezone,
        model_consent=project.model_consent,
        model_daily_tokens=project.model_daily_tokens,
        school_class=project.school_class_id,
        created_at=project.created_at,
        grants=sorted(access.grants),
    )
