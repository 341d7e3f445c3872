"""What the built-in tutor goes by: adults' notes on how to teach, and teaching experience.

It teaches the child, so it reads all of that child's Projects, and nothing for adults only.
Callers show none of this text to anyone.
"""

from django.db.models import Q, QuerySet

from learnmem.methods import Direction, MethodResults
from learnmem.projects.models import Project
from learnmem.projects.services.access import Access, adults_of
from learnmem.vocabulary import OPEN_STAGES, Audience, Kind, Theme
from learnmem.workspaces.principal import Grant
from memory.records.models import Record
from memory.records.services.lookup import active, not_ended
from memory.records.services.statements import is_an_adults
from memory.retrieval.schemas.context import Excerpt
from memory.retrieval.services.excerpts import excerpt_of
from memory.retrieval.services.workspace_wide import HOW_TO_TEACH, MOST_SHARED, reaching


def directions(access: Access) -> list[Direction]:
    """Returns adults' current instructions and preferences: the child's own first, then newest."""
    project = access.project
    own = active(project.id, Audience.EVERYONE).filter(HOW_TO_TEACH, not_ended())
    found = [*_newest(own), *(r for r in _from_elsewhere(project) if not r.goal_versions)]
    found.sort(key=lambda r: (_is_same_child(r, project), r.occurred_at, r.seq), reverse=True)
    return [
        Direction(
            record=note.id if note.project_id == project.id else None,
            text=note.text or "",
            method=note.method or "",
            goals=note.goals,
        )
        for note in found
        if note.kind == Kind.NOTE and is_an_adults(note)
    ]


def method_results(access: Access) -> list[MethodResults]:
    """Returns the current experience that has counts. That of another Project is for any goal."""
    project = access.project
    own = active(project.id, Audience.EVERYONE).filter(not_ended(), theme=Theme.TEACHING)
    return [
        MethodResults(
            record=each.id if each.project_id == project.id else None,
            goals=each.goals if each.project_id == project.id else [],
            method=each.method,
            tried=each.experience["tried"],
            right=each.experience["right"],
        )
        for each in (*own.order_by("-seq"), *_from_elsewhere(project))
        if each.method and each.experience and each.stage in OPEN_STAGES
    ]


def shared_for_model(access: Access) -> list[Excerpt]:
    """Returns what the child's other Projects share, of those whose work a model may read."""
    project = access.project
    if not project.learner_id:
        return []
    allowed = Q(project__learner=project.learner_id, project__model_consent=True)
    return [
        excerpt_of(record).model_copy(update={"project": record.project_id})
        for record in reaching(project, Audience.EVERYONE, allowed)
    ]


def _newest(records: QuerySet[Record]) -> QuerySet[Record]:
    return records.select_related("project", "author").order_by("-occurred_at")[:MOST_SHARED]


def _from_elsewhere(project: Project) -> list[Record]:
    """Another child's record steers this Project only if its author could have written it here."""
    found = reaching(project, Audience.EVERYONE)
    if all(_is_same_child(record, project) for record in found):
        return found
    adults = {person.id for person in adults_of(project, Grant.OBSERVE)}
    return [r for r in found if _is_same_child(r, project) or r.author_id in adults]


def _is_same_child(record: Record, project: Project) -> bool:
    learner = record.project.learner_id
    return record.project_id == project.id or bool(learner and learner == project.learner_id)
