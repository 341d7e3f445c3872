"""Reading a state as it stood on an earlier day."""

import pytest
from django.utils import timezone

from memory.judgments.services import checkpoints
from tests.clients import ago, refusal


@pytest.fixture(autouse=True)
def _a_checkpoint_after_each_record(monkeypatch):
    monkeypatch.setattr(checkpoints, "INTERVAL", 1)


def state(project, goal, as_of):
    return project.get(f"/goals/{goal}/state", as_of=as_of)


def test_a_day_ends_in_the_projects_zone(api):
    project = api.project(timezone="Pacific/Auckland")
    goal, runtime = project.goal(), project.holding("attest", "observe")
    first = runtime.attempt(goal, "incorrect", occurred_at="2025-03-01T23:30:00")["id"]
    second = runtime.attempt(goal, occurred_at="2025-03-02T00:30:00")["id"]
    assert state(project, goal, "2025-02-28")["level"] == "unknown"
    assert state(project, goal, "2025-03-01")["evidence"] == [first]
    assert state(project, goal, "2025-03-02T00:00:00")["evidence"] == [first]
    assert state(project, goal, "2025-03-01T11:30:00Z")["evidence"] == [first, second]
    assert state(project, goal, "2025-03-01T12:29:00 01:00")["evidence"] == [first]  # a bare "+"
    assert project.all("/memory/states", as_of="2025-03-01") == [state(project, goal, "2025-03-01")]


def test_the_estimate_and_staleness_are_as_they_were(project, runtime, goal):
    for _each in range(3):
        runtime.attempt(goal, occurred_at=ago(days=200))
    then, now = state(project, goal, ago(days=199)), project.state(goal)
    assert (then["is_stale"], now["is_stale"]) == (False, True)
    assert then["estimate"] > now["estimate"]
    assert state(project, goal, timezone.now().date().isoformat()) == now


def test_a_mark_that_had_not_been_given_does_not_count(project, runtime, goal):
    work = runtime.observe("artifact", text="A poster", goals=[goal], occurred_at=ago(days=9))
    runtime.observe("evaluation", outcome="incorrect", cites=[work["id"]], occurred_at=ago(days=3))
    assert state(project, goal, ago(days=5))["level"] == "unknown"
    assert state(project, goal, ago(days=2))["level"] == "not_yet"


def test_the_past_holds_nothing_forgotten_or_hidden(project, runtime, goal):
    gone = runtime.attempt(goal, occurred_at=ago(days=9))["id"]
    hidden = runtime.attempt(goal, occurred_at=ago(days=8), audience="adults")["id"]
    runtime.attempt(goal)
    project.forget(gone)
    assert state(project, goal, ago(days=1))["evidence"] == [hidden]
    [own] = project.holding("learn").all("/own/states", as_of=ago(days=1))
    assert own["level"] == "unknown"


@pytest.mark.parametrize("given", ["yesterday", "2025-02-30"])
def test_a_bad_day_is_refused(project, goal, given):
    assert refusal(project.send("GET", f"/goals/{goal}/state", as_of=given), 400) == "as_of"


def test_an_item_gives_the_estimate_for_that_question(project, runtime):
    piece = project.goal("Minuet", kind="performance")
    for days in (3, 2, 1):
        runtime.attempt(piece, item="bar 1", occurred_at=ago(days=days))
        runtime.attempt(piece, "incorrect", item="bar 12", occurred_at=ago(days=days))
    easy, hard = (project.get(f"/goals/{piece}/state", item=i) for i in ("bar 1", "bar 12"))
    assert easy["estimate"] > hard["estimate"]
    assert easy["level"] == hard["level"]
