"""Fetching a draft and authorizing its author, as one step."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from learnmem.errors import Conflict, NotFound
from learnmem.projects.services.access import open_project, visible_projects
from learnmem.workspaces.principal import Grant, Principal
from teaching.activities.models import Draft
from teaching.library.services import is_library_author


def drafts_for(actor: Principal) -> QuerySet[Draft]:
    authored = [access for access in visible_projects(actor) if Grant.AUTHOR in access.grants]
    by_hand = Q(project__in=[access.project.id for access in authored], written_by=None)
    readable = Q(project__in=[a.project.id for a in authored if Grant.READ in a.grants])
    return Draft.objects.filter(by_hand | readable | _in_library(actor))


def open_draft(actor: Principal, draft_id: str, revision: int | None = None) -> Draft:
    return _open(Draft.objects.all(), actor, draft_id, revision)


@contextmanager
def lock_draft(actor: Principal, draft_id: str, revision: int | None = None) -> Iterator[Draft]:
    with transaction.atomic():
        yield _open(Draft.objects.select_for_update(no_key=True), actor, draft_id, revision)


def _open(drafts: QuerySet[Draft], actor: Principal, draft_id: str, revision: int | None) -> Draft:
    in_a_project = Q(project__isnull=False, workspace=actor.workspace_id)
    draft = drafts.filter(in_a_project | _in_library(actor), id=draft_id).first()
    if draft is None or (draft.project_id and not visible_projects(actor, id=draft.project_id)):
        raise NotFound(_("You have no such draft."), "draft")
    if draft.project_id:
        # What a model wrote comes from memory, until an adult has published it.
        from_memory = [Grant.READ] if draft.written_by else []
        open_project(actor, draft.project_id, Grant.AUTHOR, *from_memory)
    if revision not in (None, draft.revision):
        cause = _("The draft has been changed meanwhile, perhaps in another window.")
        raise Conflict(cause, "expected_revision")
    return draft


def _in_library(actor: Principal) -> Q:
    """Any adult may use or copy a published template. Only its author or an admin edits it."""
    if not is_library_author(actor):
        return Q(pk__in=[])
    library = Q(project=None, workspace=actor.workspace_id)
    return library if actor.is_admin else library & Q(author=actor.person_id)
