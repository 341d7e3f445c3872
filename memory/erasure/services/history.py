"""What a workspace has erased or hidden, so that no import brings it back.

The audit trail is asked as well as the tombstones, since it outlives a Project and a restore.
"""

from collections.abc import Collection, Iterator

from django.db.models import Q, QuerySet

from learnmem.audit.models import Act
from learnmem.audit.services import Action
from learnmem.databases.batches import batches
from learnmem.projects.models import Project
from learnmem.vocabulary import Audience, Status
from memory.records.models import Record


def was_erased(workspace_id: str, ids: list[str], first_record: str | None) -> bool:
    """Whether an exported Project was erased here. `ids` are all that it has had, latest last."""
    if Project.objects.filter(workspace=workspace_id, id=ids[-1]).exists():
        return False
    erased = _acts(workspace_id, Action.ERASED_PROJECT, Action.ERASED_LEARNER)
    for project_id, effect in erased.values_list("project_id", "effect"):
        effect = effect or {}
        known_by = {project_id, effect.get("first_record"), *effect.get("origins", ())} - {None}
        if known_by.intersection([*ids, first_record]):
            return True
    return False


def forgotten_among(workspace_id: str, origins: set[str]) -> set[str]:
    tombstones = Record.objects.filter(project__workspace=workspace_id, status=Status.FORGOTTEN)
    found: set[str | None] = set()
    for batch in batches(origins):
        named = tombstones.filter(Q(id__in=batch) | Q(origin__in=batch))
        found.update(*named.values_list("id", "origin"))
    acts = _acts(workspace_id, Action.FORGOT_RECORDS, Action.FORGOT_SESSION, Action.EXPIRED)
    for targets, effect in acts.values_list("targets", "effect").iterator():
        found |= origins.intersection(targets)
        for record_id, *_, origin in (effect or {}).get("gone", ()):
            found |= origins & {record_id, origin}
    return origins & found


def hidden_among(workspace_id: str, origins: set[str]) -> set[str]:
    own = Record.objects.filter(project__workspace=workspace_id)
    hidden = own.filter(status=Status.ACTIVE, audience=Audience.ADULTS).values("lineage")
    versions = Record.objects.filter(lineage__in=hidden).values_list("id", "origin")
    return origins.intersection(each for pair in versions for each in pair)


def erased_goals(workspace_id: str, goals: Collection[str]) -> Iterator[tuple[str, int | None]]:
    """Yields each erased goal with the last version whose title went, or None if all of it did."""
    acts = _acts(workspace_id, Action.ERASED_GOAL, Action.ERASED_TITLES).order_by("created_at")
    for [goal], effect in acts.values_list("targets", "effect"):
        if goal in goals:
            yield goal, (effect or {})["up_to"]


def _acts(workspace_id: str, *actions: Action) -> QuerySet[Act]:
    return Act.objects.filter(workspace=workspace_id, action__in=actions)
