"""Reading goal states and review candidates."""

from learnmem import clock
from learnmem.projects.services.goals import find_goals, goals_of
from learnmem.workspaces.principal import Grant, Principal
from memory.judgments.schemas import Review, ReviewQuery, State
from memory.judgments.services.states import candidates_of, states_of
from memory.judgments.services.tallies import tallies_of
from memory.records.services.audiences import open_to_read
from memory.records.services.lookup import freshness_of, ledger_of
from memory.retrieval.services.across_projects import linked_for, prompted_checks


def goal_state(
    actor: Principal, project_id: str, goal_id: str, *, as_learner: bool = False
) -> State:
    _access, audience = open_to_read(actor, project_id, as_learner=as_learner)
    goals = find_goals(project_id, [goal_id], "goal")
    return states_of(project_id, goals, audience, clock.now())[0]


def goal_states(actor: Principal, project_id: str, *, as_learner: bool = False) -> list[State]:
    _access, audience = open_to_read(actor, project_id, as_learner=as_learner)
    return states_of(project_id, goals_of(project_id), audience, clock.now())


def review(actor: Principal, project_id: str, query: ReviewQuery) -> Review:
    access, audience = open_to_read(actor, project_id)
    goals = goals_of(project_id)
    tallies = tallies_of(project_id, audience, goals)
    linked = linked_for(actor, access.project, goals, audience, Grant.READ)
    own = candidates_of(tallies, goals, clock.now(), upcoming=query.upcoming)
    chosen, spent = [], 0
    for candidate in (*own, *prompted_checks(linked, goals, tallies)):
        if query.minutes is None or spent + candidate.minutes <= query.minutes:
            chosen.append(candidate)
            spent += candidate.minutes
    return Review(results=chosen, freshness=freshness_of(ledger_of(access.project)))
