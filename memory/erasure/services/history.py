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
    """`ids` are those that an exported Project has had, its own last."""
    if Project.objects.filter(workspace=workspace_id, id=ids[-1]).exists():
        return False
    erased = _acts(workspace_id, Action.ERASED_PROJECT, Action.ERASED_LEARNER)
    return any(
        not {
            project_id,
            (effect or {}).get("first_record"),
            *(effect or {}).get("origins", ()),
        }.difference([None]).isdisjoint([*ids, first_record])
        for project_id, effect in erased.values_list("project_id", "effect")
    )


def forgotten_among(workspace_id: str, origins: set[str]) -> set[str]:
    tombstones = Record.objects.filter(project__workspace=workspace_id, status=Status.FORGOTTEN)
    found = {
        each
        for batch in batches(origins)
        for pair in tombstones.filter(Q(id__in=batch) | Q(origin__in=batch)).values_list(
            "id", "origin"
        )
        for each in pair
    }
    acts = _acts(workspace_id, Action.FORGOT_RECORDS, Action.FORGOT_SESSION, Action.EXPIRED)
    for targets, effect in acts.values_list("targets", "effect").iterator():
        gone = (
            each for id_, *_, origin in (effect or {}).get("gone", ()) for each in (id_, origin)
        )
        found |= origins.intersection(targets) | origins.intersection(gone)
    return origins & found


def hidden_among(workspace_id: str, origins: set[str]) -> set[str]:
    own = Record.objects.filter(project__workspace=workspace_id)
    hidden = own.filter(status=Status.ACTIVE, audience=Audience.ADULTS).values("lineage")
    versions = Record.objects.filter(lineage__in=hidden).values_list("id", "origin")
    return origins.intersection(each for pair in versions for each in pair)


def erased_goals(workspace_id: str, goals: Collection[str]) -> Iterator[tuple[str, int | None]]:
    """Each with the version up to which its titles went, or None if it went whole."""
    acts = _acts(workspace_id, Action.ERASED_GOAL, Action.ERASED_TITLES).order_by("created_at")
    for [goal], effect in acts.values_list("targets", "effect"):
        if goal in goals:
            yield goal, (effect or {})["up_to"]


def _acts(workspace_id: str, *actions: Action) -> QuerySet[Act]:
    return Act.objects.filter(workspace=workspace_id, action__in=actions)
