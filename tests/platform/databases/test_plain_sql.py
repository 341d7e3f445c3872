import pytest

from learnmem.databases.plain_sql import select
from learnmem.jobs.models import Job
from learnmem.projects.models import GoalVersion, Project
from learnmem.projects.services.goals import goals_of
from learnmem.tokens.models import Token
from learnmem.workspaces.models import Person
from memory.judgments.models import Entry
from memory.records.models import Ledger, Record, Session


def values(row):
    return {name: (type(value), value) for name, value in vars(row).items() if name != "_state"}


@pytest.mark.parametrize(
    "model", [Entry, GoalVersion, Job, Ledger, Person, Project, Record, Session, Token]
)
def test_a_row_is_read_as_the_orm_reads_it(model, runtime, project, goal):
    project.attempt(goal, text="Café", session=project.session().id)
    runtime.attempt(goal)
    expected = model.objects.first()
    [found] = select(model, **{model._meta.pk.column: expected.pk})
    assert values(found) == values(expected)


def test_every_column_must_match_and_an_empty_list_matches_nothing(project):
    first, second = (project.observe()["id"] for _ in range(2))
    assert [row.id for row in select(Record, id=[first, second], seq=2)] == [second]
    assert select(Record, project_id=project.id, id=[]) == []


def test_a_goal_is_found_only_through_its_own_project(project, goal):
    assert list(goals_of(project.id, [goal])) == [goal]
    assert goals_of("another", [goal]) == {}
