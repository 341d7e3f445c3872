"""Which preferences and teaching experience reach other Projects, and for whom they are."""

from django.db.models import Q
from django.utils.translation import gettext as _

from learnmem.audit.services import Action, record_act
from learnmem.errors import Conflict, Invalid
from learnmem.projects.models import Project
from learnmem.projects.services.access import lock_project
from learnmem.vocabulary import Audience, GlobalFor, Kind, Status, Topic
from learnmem.workspaces.principal import Grant, Principal
from memory.records.models import Record
from memory.records.schemas import RecordInfo
from memory.records.services.lookup import find_record, not_ended, record_info
from memory.retrieval.schemas.context import Reach

HOW_TO_TEACH = Q(kind=Kind.NOTE, topic__in=(Topic.PREFERENCE, Topic.INSTRUCTION))
MOST_SHARED = 100


def set_reach(actor: Principal, project_id: str, record_id: str, reach: Reach) -> RecordInfo:
    with lock_project(actor, project_id, Grant.READ, Grant.MANAGE) as access:
        record = find_record(project_id, record_id)
        if record.status != Status.ACTIVE:
            raise Conflict(_("This record is already %s.") % record.status, "record")
        if not record_info(record).can_be_global:
            cause = _("Only a preference, or an experience of teaching, can be workspace-wide.")
            raise Invalid(cause, "record")
        if reach.is_global and record.has_ended:
            raise Conflict(_("This record has ended."), "record")
        whom = _whom(access.project, reach)
        versions = Record.objects.filter(lineage=record.lineage)
        versions.update(is_global=reach.is_global, global_for=whom)
        action = Action.MADE_GLOBAL if whom else Action.MADE_LOCAL
        effect = {"for": whom} if whom else None
        record_act(actor, action, project_id, [record.lineage], effect=effect)
        return record_info(find_record(project_id, record_id))


def _whom(project: Project, reach: Reach) -> GlobalFor | None:
    if not reach.is_global:
        if reach.global_for:
            raise Invalid(_("It goes with is_global: true."), "global_for")
        return None
    whom = reach.global_for or (GlobalFor.LEARNER if project.learner_id else GlobalFor.UNNAMED)
    if whom not in _groups_of(project):
        cause = {
            GlobalFor.LEARNER: _("This Project names no learner."),
            GlobalFor.UNNAMED: _("This Project names a learner."),
            GlobalFor.CLASS: _("This Project is in no class."),
            GlobalFor.AGE_BAND: _("This Project has no age band."),
        }
        raise Invalid(cause[whom], "global_for")
    return whom


def _groups_of(project: Project) -> dict[GlobalFor, Q]:
    """Returns the groups that the Project is in, each with a filter for its members' records."""
    groups = {GlobalFor.EVERYONE: Q()}
    if project.learner_id:
        groups[GlobalFor.LEARNER] = Q(project__learner=project.learner_id)
    else:
        groups[GlobalFor.UNNAMED] = Q(project__learner=None)
    if project.school_class_id and not project.has_left_class:
        groups[GlobalFor.CLASS] = Q(project__school_class=project.school_class_id)
    if project.age_band:
        groups[GlobalFor.AGE_BAND] = Q(project__age_band=project.age_band)
    return groups


def reaching(project: Project, audience: Audience, *only: Q) -> list[Record]:
    """Returns the current records of other Projects that are for this one, newest first.

    They are the same child's preferences and instructions, and what is global for a group that
    this Project is in. The caller decides who may see them.
    """
    records = Record.objects.filter(not_ended(), *only, status=Status.ACTIVE)
    records = records.filter(project__workspace=project.workspace_id, project__is_arriving=False)
    records = records.exclude(project=project).select_related("project", "author")
    if audience is Audience.EVERYONE:
        records = records.filter(audience=audience)
    groups = _groups_of(project)
    same_child = groups.get(GlobalFor.LEARNER, Q(pk__in=[]))
    for_it = same_child
    for whom, members in groups.items():
        for_it |= Q(global_for=whom) & members
    # Two queries, so that each has an index.
    found = {
        record
        for which in (same_child & HOW_TO_TEACH, Q(is_global=True) & for_it)
        for record in records.filter(which).order_by("-occurred_at")[:MOST_SHARED]
    }
    return sorted(found, key=lambda record: (record.occurred_at, record.id), reverse=True)
