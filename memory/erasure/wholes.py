"""Erasing a whole Project, person or workspace, each with a preview of what would go."""

from collections.abc import Collection

from django.db import connection, transaction
from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from learnmem.audit.trail import Action, note
from learnmem.children.cards import after_losing_grants, tidying_accounts
from learnmem.errors import Conflict, Invalid
from learnmem.jobs.queue import without_waking
from learnmem.jobs.runner import run_due_jobs
from learnmem.projects.access import lock_for_upkeep, lock_project, open_project
from learnmem.projects.models import Project, Share
from learnmem.workspaces.models import Person, Workspace
from learnmem.workspaces.people import find_person
from learnmem.workspaces.principal import Grant, Principal, Role
from memory.erasure.forgetting import erase
from memory.erasure.reach import reach_of
from memory.erasure.receipts import get_erasure, issue_receipt
from memory.records.models import Record
from memory.shapes import ErasureReceipt, Extent, PersonErasure, WorkspaceErasure
from memory.vocabulary import Channel, Form, Provenance, Status
from memory.writing import VERIFY, writing


def preview_project(actor: Principal, project_id: str) -> Extent:
    open_project(actor, project_id, Grant.FORGET, Grant.MANAGE)
    return _extent([project_id])


def erase_project(actor: Principal, project_id: str) -> ErasureReceipt:
    with lock_project(actor, project_id, Grant.FORGET, Grant.MANAGE) as access:
        count = _extent([project_id]).records
        remove_project(access.project)
        note(actor, Action.ERASED_PROJECT, project_id, count=count)
        return issue_receipt(actor, count)


def remove_project(project: Project) -> None:
    with tidying_accounts(project):
        _remove_records([project.id])
        project.delete()


def preview_person(actor: Principal, person_id: str, request: PersonErasure) -> Extent:
    actor.require_admin()
    person = find_person(actor, person_id)
    own = _own_projects(person)
    words = _words_of(person).exclude(project__in=own)
    elsewhere = set() if request.keep_reports else set(words.values_list("project", flat=True))
    more = sum(len(reach_of(project, words.filter(project=project))) for project in elsewhere)
    return Extent(people=1, projects=own, records=_extent(own).records + more)


@transaction.atomic
def erase_person(actor: Principal, person_id: str, request: PersonErasure) -> ErasureReceipt:
    actor.require_admin()
    Workspace.objects.select_for_update(no_key=True).get(id=actor.workspace_id)  # one at a time
    person = find_person(actor, person_id)
    admins = Person.objects.filter(workspace=person.workspace_id, role=Role.ADMIN)
    if not admins.exclude(id=person.id).exists():
        raise Conflict(_("This is the only admin. Add another, or delete the workspace."), "person")
    extent = preview_person(actor, person_id, request)
    for project_id in extent.projects:
        note(actor, Action.ERASED_PROJECT, project_id)
    action = Action.ERASED_ACCOUNT if request.keep_reports else Action.ERASED_PERSON
    note(actor, action, targets=[person.id], count=extent.records)
    for share in Share.objects.filter(person=person).select_related("project"):
        after_losing_grants(actor, share.project, set(share.grants), set())
    _remove_records(extent.projects)
    Project.objects.filter(id__in=extent.projects).delete()
    remove_person(person, keep_reports=request.keep_reports)
    return issue_receipt(actor, extent.records)


def remove_person(person: Person, *, keep_reports: bool) -> None:
    """What stays of their doing in other learners' Projects no longer bears their name."""
    theirs = Record.objects.filter(Q(author=person) | Q(corrector=person))
    for project_id in sorted(set(theirs.values_list("project", flat=True))):
        with lock_for_upkeep(project_id) as project:
            if project is None:
                continue
            with writing(project) as writer:
                if not keep_reports:
                    erase(writer, _words_of(person).filter(project=project))
                here = Record.objects.filter(project=project)
                here.filter(author=person).update(author=None, author_name=None)
                here.filter(corrector=person).update(corrector=None, corrected_by="", reason="")
                writer.revise()
    person.delete()


def preview_workspace(actor: Principal) -> Extent:
    actor.require_admin()
    projects = Project.objects.filter(workspace=actor.workspace_id).values_list("id", flat=True)
    people = Person.objects.filter(workspace=actor.workspace_id).count()
    return _extent(projects).model_copy(update={"people": people})


def erase_workspace(actor: Principal, request: WorkspaceErasure) -> ErasureReceipt:
    """Nobody is left to come back for the receipt, so it is verified before it is returned."""
    with without_waking(), transaction.atomic():
        count = preview_workspace(actor).records
        workspace = Workspace.objects.get(id=actor.workspace_id)
        if request.name != workspace.name:
            raise Invalid(_("Type the workspace’s name exactly, to confirm."), "name")
        note(actor, Action.ERASED_WORKSPACE, count=count)
        remove_workspace(workspace)
        receipt = issue_receipt(actor, count)
    run_due_jobs(kind=VERIFY, project=None)
    return get_erasure(actor, receipt.id)


def remove_workspace(workspace: Workspace) -> None:
    # Wait for writes under way, which would otherwise add rows behind the cascade.
    projects = Project.objects.filter(workspace=workspace).order_by("id")
    _remove_records([project.id for project in projects.select_for_update(no_key=True)])
    workspace.delete()


def _remove_records(projects: Collection[str]) -> None:
    """Django's cascade would load them all and delete a hundred at a time, while others wait."""
    for project_id in projects:
        for relation in Record._meta.related_objects:
            of_project = {f"{relation.field.name}__project": project_id}
            relation.related_model._default_manager.filter(**of_project).delete()
        with connection.cursor() as cursor:
            cursor.execute("DELETE FROM records_record WHERE project_id = %s", [project_id])


def _own_projects(person: Person) -> list[str]:
    """The Projects whose only learner they are."""
    learners = Share.objects.filter(person__role=Role.LEARNER)
    shared = learners.exclude(person=person).values("project")
    own = learners.filter(person=person).exclude(project__in=shared)
    return sorted(own.values_list("project", flat=True))


def _words_of(person: Person) -> QuerySet[Record]:
    """A child's work stays the child's, though it came by an adult's device, token or import.

    A team's product is each member's, whoever handed it in.
    """
    records = Record.objects.filter(author=person).exclude(form=Form.TEAM, channel=Channel.ACTIVITY)
    if person.role == Role.LEARNER:
        return records
    channels = (Channel.LEARNER, Channel.PEER, Channel.IMPORT)
    return records.exclude(Q(provenance=Provenance.OBSERVED) | Q(channel__in=channels))


def _extent(projects: Collection[str]) -> Extent:
    records = Record.objects.filter(project__in=projects).exclude(status=Status.FORGOTTEN)
    return Extent(people=0, projects=sorted(projects), records=records.count())
