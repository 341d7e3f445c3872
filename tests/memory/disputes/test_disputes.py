import pytest

from learnmem.workspaces.principal import Role
from tests.clients import key, refusal
from tests.conftest import signed_in


@pytest.fixture
def learner(project):
    return project.holding("learn")


def test_a_dispute_changes_nothing_and_waits_for_an_adult(project, runtime, learner, goal):
    attempt = runtime.attempt(goal, "incorrect")
    before = project.state(goal)
    body = {"key": "k", "record": attempt["id"], "text": "I typed it right"}
    assert learner.post("/disputes", **body)["id"] == learner.post("/disputes", **body)["id"]
    [waiting] = project.all("/disputes")
    assert (waiting["dispute"]["text"], waiting["about"]["id"]) == (
        "I typed it right",
        attempt["id"],
    )
    assert project.state(goal) == before


@pytest.mark.parametrize("response", ["reply", "correct", "forget"])
def test_an_adults_response_closes_it(project, runtime, learner, goal, response):
    attempt = runtime.attempt(goal, "incorrect")
    dispute = learner.post("/disputes", key=key(), record=attempt["id"], text="No")["id"]
    {
        "reply": lambda: project.post(f"/disputes/{dispute}/reply", key=key(), text="Let's look"),
        "correct": lambda: runtime.correct(attempt, outcome="correct"),
        "forget": lambda: project.forget(attempt["id"]),
    }[response]()
    assert project.all("/disputes") == []


def test_what_the_learner_cannot_see_they_cannot_probe(project, learner):
    hidden = project.observe(audience="adults")["id"]
    assert refusal(
        learner.send("POST", "/disputes", {"key": "k", "record": hidden, "text": "?"}), 404
    )
    assert refusal(learner.send("POST", "/disputes", {"key": "k", "text": "?"}), 400) == "record"


def test_a_child_disputes_a_level_and_reads_the_reply(family, admin, project, goal):
    person = family.add("kit", Role.LEARNER)
    project.post("/shares", person=person.id)
    child, base = signed_in(person), f"/projects/{project.id}"
    child.post(f"{base}/goals/{goal}/dispute", {"nonce": "n", "text": "I can do this"})
    assert "I can do this" in admin.get("/").text
    assert "I can do this" in admin.get(base).text
    dispute = project.all("/disputes")[0]["dispute"]["id"]
    admin.post(f"{base}/disputes/{dispute}", {"nonce": "n", "text": "Show me tomorrow"})
    assert "I can do this" not in admin.get("/").text
    assert "Show me tomorrow" in child.get(f"{base}/timeline").text
