"""Reading across Projects. Each source is authorized on every read, and nothing is copied."""

from collections.abc import Iterator

from django.db.models import Q
from django.utils.translation import gettext as _

from learnmem import clock
from learnmem.projects.models import Project
from learnmem.projects.services.access import Access, Readable, readable_projects, visible_projects
from learnmem.projects.services.goals import goals_of
from learnmem.projects.services.learners import visible_linked_projects
from learnmem.vocabulary import DERIVED_KINDS, Audience, Kind, Level, Status
from learnmem.workspaces.principal import Grant, Principal
from memory.intake.rules import is_same_goal
from memory.judgments.rules.review import MINUTES, action_for
from memory.judgments.rules.standings import Tallies
from memory.judgments.schemas import LinkedState, ReviewCandidate
from memory.judgments.services.evidence import Goals
from memory.judgments.services.states import states_of
from memory.records.models import Record
from memory.records.services.audiences import open_to_read
from memory.records.services.lookup import audience_in, not_ended, record_info, visible_in
from memory.records.services.pending import open_disputes_in
from memory.retrieval.schemas.context import InferenceQuery
from memory.retrieval.schemas.search import Sourced
from memory.retrieval.services.workspace_wide import reaching


def linked_states(actor: Principal, project_id: str) -> list[LinkedState]:
    project = open_to_read(actor, project_id)[0].project
    return linked_for(actor, project, goals_of(project_id), Audience.ADULTS, Grant.READ)


def linked_for(
    actor: Principal, project: Project, goals: Goals, audience: Audience, grant: Grant
) -> list[LinkedState]:
    """Returns the states of matching goals in linked Projects on which the actor holds `grant`."""
    found = []
    for access in (
        each for each in visible_linked_projects(actor, project) if grant in each.grants
    ):
        source, source_goals = access.project, goals_of(access.project.id)
        seen_as = Audience.EVERYONE if access.is_onlooker else audience
        for state in states_of(source.id, source_goals, seen_as, clock.now()):
            found += [
                LinkedState(
                    goal=goal.id, project=source.id, project_title=source.full_title, state=state
                )
                for goal in goals.values()
                if state.evidence and is_same_goal(goal, source_goals[state.goal])
            ]
    return found


def prompted_checks(
    linked: list[LinkedState], goals: Goals, tallies: Tallies
) -> Iterator[ReviewCandidate]:
    """Yields a check for each goal with success in a linked Project and no evidence here."""
    for goal in sorted(goals.values(), key=lambda goal: -goal.importance):
        seen = [
            e for e in linked if e.goal == goal.id and e.state.level.rank >= Level.WITH_HELP.rank
        ]
        if seen and not tallies.standing(goal.id).evidence:
            action = action_for(goal.kind, unsteady=True)
            yield ReviewCandidate(
                goal=goal.id,
                action=action,
                reason=_("It was seen in “%s”, and not here yet.") % seen[0].project_title,
                minutes=MINUTES[action],
                due_at=seen[0].state.last_seen_at,
                evidence=seen[0].state.evidence[-1:],
                project=seen[0].project,
            )


def global_records(actor: Principal) -> list[Sourced]:
    """The preferences and teaching experience that someone has made workspace-wide."""
    if not Record.objects.filter(is_global=True).order_by("project").values("project")[:1]:
        return []
    marked = Record.objects.filter(not_ended(), is_global=True, status=Status.ACTIVE)
    sources = Readable(visible_projects(actor, id__in=marked.values("project")))
    return [
        sourced(r, sources) for r in marked.filter(visible_in(sources)).order_by("-occurred_at")
    ]


def shared_records(actor: Principal, project_id: str) -> list[Sourced]:
    """The preferences, instructions and teaching experience that reach this Project from others."""
    return shared_with(*open_to_read(actor, project_id))


def shared_with(access: Access, audience: Audience) -> list[Sourced]:
    if not (found := reaching(access.project, audience)):
        return []
    sources = readable_projects(access.actor, {record.project_id for record in found})
    return [
        sourced(record, sources, audience if audience is Audience.EVERYONE else None)
        for record in found
        if record.project_id in sources
        and (record.audience == Audience.EVERYONE or record.project_id not in sources.as_onlooker)
    ]


def list_inferences(actor: Principal, query: InferenceQuery) -> list[Sourced]:
    """What has been concluded, in every Project that the actor may read, newest first."""
    if query.project:
        open_to_read(actor, query.project)
    sources = Readable(visible_projects(actor, **({"id": query.project} if query.project else {})))
    filters = query.model_dump(include={"theme", "stage", "channel"}, exclude_none=True)
    in_status = (
        Q(status=Status.REJECTED, reason__isnull=False)
        if query.rejected
        else Q(status=Status.ACTIVE)
    )
    records = Record.objects.filter(in_status, visible_in(sources), **filters)
    records = records.filter(
        kind__in=DERIVED_KINDS if query.theme else [query.kind or Kind.INFERENCE]
    )
    if query.disputed:
        records = records.filter(id__in=[d.about.id for d in open_disputes_in(sources) if d.about])
    return [sourced(r, sources) for r in query.window(records.order_by("-occurred_at", "id"))]


def sourced(record: Record, sources: Readable, audience: Audience | None = None) -> Sourced:
    source = sources[record.project_id]
    return Sourced(
        project=source.id,
        project_title=source.title,
        learner_name=source.learner_name,
        record=record_info(record, audience or audience_in(sources, source.id)),
    )
