"""A Project's settings, goals, activities and memory, as one document."""

import json
import re
from typing import Any, Literal

from django.db import transaction
from django.utils.translation import gettext as _
from pydantic import Field, StrictInt, ValidationError

from learnmem import clock
from learnmem.audit.trail import Action, note, was_erased
from learnmem.errors import Conflict, Invalid, from_validation, inside
from learnmem.projects import directory, goals
from learnmem.projects.access import lock_project
from learnmem.projects.shapes import ArchivedGoal, NewProject, ProjectBasics, ProjectInfo
from learnmem.rows import new_id
from learnmem.shapes import ArchivedId, ArchivedTime, Id, Input
from learnmem.workspaces.principal import Grant, Principal
from memory import service as memory
from memory.shapes.archive import ArchivedMemory
from teaching.activities.authoring import check_outline
from teaching.activities.models import Activity
from teaching.activities.questions import Outline
from teaching.shapes import Plan
from teaching.transfer.container import pack, unpack

FORMAT = "learnmem-project-1"
_ID = re.compile(r"(?<![0-9a-f])[0-9a-f]{20}(?![0-9a-f])")


class ArchivedActivity(Input):
    id: ArchivedId
    created_at: ArchivedTime
    template: Id | None = None
    content_version: str = Field(max_length=80)
    round: StrictInt = Field(ge=0, le=30_000)
    plan: Plan


class Archive(Input):
    format: Literal["learnmem-project-1"]
    id: ArchivedId
    exported_at: ArchivedTime
    project: ProjectBasics
    goals: list[ArchivedGoal]
    activities: list[ArchivedActivity]
    memory: ArchivedMemory


def export_project(actor: Principal, project_id: str) -> bytes:
    """Under the lock, so that it is of one moment."""
    with lock_project(actor, project_id, Grant.READ, Grant.AUTHOR, Grant.MANAGE) as access:
        activities = access.project.activity_set.order_by("created_at", "id")
        archive = Archive(
            format=FORMAT,
            id=project_id,
            exported_at=clock.now(),
            project=ProjectBasics.model_validate(access.project, from_attributes=True),
            goals=goals.export_goals(project_id),
            activities=list(activities.values(*ArchivedActivity.model_fields)),
            memory=memory.export_memory(actor, project_id),
        )
        note(actor, Action.EXPORTED, project_id, count=len(archive.memory.records))
    return pack(archive.model_dump_json(exclude_defaults=True, indent=1))


def import_project(actor: Principal, upload: bytes, *, vouch: bool = False) -> ProjectInfo:
    """As a new Project, whose observations are reports unless an admin vouches for the file."""
    actor.require_adult()
    if vouch:
        actor.require_admin()
    with inside("file"), transaction.atomic():
        archive = _with_fresh_ids(unpack(upload))
        if was_erased(actor.workspace_id, archive.id):
            raise Conflict(_("This Project was deleted here, and an export cannot bring it back."))
        new = NewProject(**dict(archive.project))
        if any(each.id == archive.id for each in directory.list_projects(actor)):
            new = new.model_copy(update={"title": _("%s (copy)") % new.title[:190]})
        project = directory.create_project(actor, new)
        with inside("goals"):
            goals.import_goals(project.id, archive.goals)
        for index, archived in enumerate(archive.activities):
            activity = Activity(project_id=project.id, **dict(archived))
            activity.plan = archived.plan.model_dump(mode="json", exclude_defaults=True)
            with inside(f"activities[{index}].plan"):
                check_outline(Outline(activity), flat=False)
            activity.save()
        with inside("memory"):
            memory.import_memory(actor, project.id, archive.memory, vouch=vouch)
        action = Action.VOUCHED if vouch else Action.IMPORTED
        note(actor, action, project.id, [archive.id], len(archive.memory.records))
        return project


def _with_fresh_ids(document: dict[str, Any]) -> Archive:
    """An id is replaced wherever it stands, since steps, items and work states hold ids too."""
    if document.get("format") != FORMAT:
        raise Invalid(_("It is not a Project exported by this or an earlier version."), "format")
    given = _validated(document)
    ids = [goal.id for goal in given.goals] + [activity.id for activity in given.activities]
    ids += [s.id for s in given.memory.sessions] + [r.id for r in given.memory.records]
    fresh = {each: new_id() for each in ids}
    if len(fresh) < len(ids):
        raise Invalid(_("Two things in it have the same id."))
    renamed = json.loads(_ID.sub(lambda found: fresh.get(found[0], found[0]), json.dumps(document)))
    for record, original in zip(renamed["memory"]["records"], given.memory.records, strict=True):
        record["origin"] = original.origin or original.id
    return _validated(renamed)


def _validated(document: dict[str, Any]) -> Archive:
    try:
        return Archive.model_validate(document)
    except ValidationError as error:
        raise from_validation(error.errors()[0]) from error
