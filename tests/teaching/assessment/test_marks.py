"""The marking queue, marks by rubric, and whose marks count."""

import json

import pytest
from django.db import connection

from teaching.gates.stand_in import fails, says
from tests.clients import key, refusal
from tests.conftest import signed_in
from tests.model_server import model_server
from tests.teaching.learning.test_artifacts import hand_in, mark, note, status

LINE = {"reason": "It gives the ratio", "outcome": "correct"}
SUGGESTION = {"criteria": [LINE, LINE], "comment": "Clear"}


@pytest.fixture
def goals(project, goal):
    return goal, project.goal("Writing")


@pytest.fixture
def session(start, goals):
    rubric = [{"title": f"Line {n}", "goal": g, "meets": "All there"} for n, g in enumerate(goals)]
    return start({"prompt": "Explain your mix", "rubric": rubric})


@pytest.fixture
def work(session):
    return hand_in(session, "Two of blue for each three of red", note())


@pytest.fixture
def levels(project, goals):
    return lambda field="level": [project.state(goal)[field] for goal in goals]


@pytest.fixture
def model(settings, project):
    with model_server() as server:
        settings.ANTHROPIC_API_KEY, settings.ANTHROPIC_BASE_URL = "stand-in-key", server.url
        project.patch(model_consent=True, learner_name="Marisol")
        server.reply = lambda data: says(SUGGESTION)
        yield server


def queue(api, **query):
    return [each["record"]["id"] for each in api.all("/marking", **query)]


def by_token(project, work, *outcomes):
    return project.post("/marks", key=key(), record=work, outcomes=outcomes)["results"]


def test_the_latest_version_waits_with_its_rubric_for_those_who_may_read_it(
    project, api, admin, outsiders, session, work
):
    assert session.next()["purpose"] == "done"
    newer = hand_in(session, "Two blue to three red")
    [waiting] = api.all("/marking")
    assert (waiting["record"]["id"], len(waiting["rubric"])) == (newer, 2)
    assert [each["id"] for each in project.get(f"/work/{newer}")["before"]] == [work]
    assert not queue(api, project=api.project().id)
    assert not queue(outsiders.api)
    assert not queue(project.holding("learn", "observe").root)
    mark(admin, project, newer, "correct", "correct")
    assert (queue(api), status(project)) == ([], "done")


def test_each_line_of_the_rubric_moves_its_own_goal(project, admin, work, levels, goals):
    mark(admin, project, work, "correct", "incorrect")
    assert (levels(), status(project)) == (["on_own", "not_yet"], "revise")
    first = project.records(kind="evaluation")[0]
    assert (first["goals"], first["cites"], first["text"]) == ([goals[0]], [work], "All there")


def test_marking_again_replaces_ones_own_marks_but_not_anothers(
    project, family, admin, work, levels, goals
):
    mark(admin, project, work, "incorrect", "incorrect")
    mark(admin, project, work, "correct", "correct")
    assert (levels(), status(project)) == (["on_own", "on_own"], "done")
    assert not project.state(goals[1])["conflicts"]
    mark(signed_in(family.add("jo", "admin")), project, work, "correct", "incorrect")
    assert (levels(), status(project)) == (["on_own", "not_yet"], "revise")
    assert project.state(goals[1])["conflicts"]


def test_marks_by_an_older_rubric_are_replaced_too(project, api, admin, session, work, levels):
    mark(admin, project, work, "incorrect", "incorrect")
    draft = api.post("/drafts", project=project.id, activity=session.activity)
    draft["content"]["milestones"][0]["steps"][0]["rubric"].pop()
    api.patch(f"/drafts/{draft['id']}", expected_revision=1, content=draft["content"])
    api.post(f"/drafts/{draft['id']}/publish", expected_revision=2)
    project.post(f"/activities/{session.activity}/update")
    mark(admin, project, work, "correct")
    assert (levels(), status(project)) == (["on_own", "unknown"], "done")


def test_a_tokens_mark_is_only_a_report(project, admin, work, levels):
    by_token(project.holding("read", "observe"), work, "correct", "incorrect")
    assert levels() == ["unknown", "unknown"]
    assert levels("reported_level") == ["on_own", "not_yet"]
    mark(admin, project, work, "correct", "correct")
    assert (levels(), status(project)) == (["on_own", "on_own"], "done")


def test_a_report_does_not_replace_a_trusted_programs_mark(project, runtime, work, levels):
    by_token(runtime, work, "correct", "correct")
    by_token(project.holding("read", "observe"), work, "incorrect", "incorrect")
    assert levels() == ["on_own", "on_own"]


def test_a_mark_is_whole_and_saved_once(project, api, work):
    def send(client=project, **fields):
        return client.send("POST", "/marks", {"key": "once", "record": work, **fields})

    assert refusal(send(outcomes=["correct"]), 400) == "outcomes"
    assert refusal(send(comment=" "), 400) == "comment"
    assert refusal(send(api.project(), comment="Good"), 404) == "record"
    for grant in ("read", "observe", "learn"):
        refusal(send(project.holding(grant), comment="Good"), 403)
    assert send(outcomes=["correct"] * 2).json() == send(outcomes=["correct"] * 2).json()
    assert refusal(send(comment="Good"), 409) == "key"
    assert len(project.records(kind="evaluation")) == 2


def test_marks_on_hidden_work_are_hidden(project, admin, session, work):
    hidden = project.correct(project.record(work), audience="adults")["id"]
    mark(admin, project, hidden, "partial", "partial", comment="CANARY")
    shown = json.dumps([session.next(), project.holding("learn").get("/own/records")])
    assert "CANARY" not in shown
    assert "Two of blue" not in shown


def test_a_suggested_mark_counts_once_an_adult_accepts_it(project, api, admin, model, work, levels):
    before = project.records()
    suggested = project.post(f"/work/{work}/suggestion")
    assert (project.records(), queue(api), levels()) == (before, [work], ["unknown", "unknown"])
    sent = json.dumps(model.requests)
    assert "Two of blue" in sent
    assert "Marisol" not in sent
    assert "note.txt" not in sent

    mark(admin, project, work, *suggested["outcomes"], suggested_by=suggested["suggested_by"])
    saved = project.records(kind="evaluation")[0]
    assert levels() == ["on_own", "on_own"]
    assert saved["source"] == {"channel": "adult", "name": "Robin"}
    assert saved["evaluator"] == f"Suggested by {suggested['suggested_by']}"


def test_no_suggestion_comes_from_a_failing_model_or_without_consent(project, model, work):
    for reply in (fails(400), says('{"criteria": ['), says(SUGGESTION | {"criteria": [LINE]})):
        model.reply = lambda data, reply=reply: reply
        refusal(project.send("POST", f"/work/{work}/suggestion"), 409)
    model.requests.clear()
    project.patch(model_consent=False)
    refusal(project.send("POST", f"/work/{work}/suggestion"), 409)
    project.patch(model_consent=True)
    hidden = project.correct(project.record(work), audience="adults")["id"]
    refusal(project.send("POST", f"/work/{hidden}/suggestion"), 409)
    assert not model.requests


def test_a_suggestion_is_discarded_if_the_work_is_forgotten_meanwhile(project, model, work):
    def forget_and_reply(data):
        project.forget(work)
        connection.close()
        return says(SUGGESTION)

    model.reply = forget_and_reply
    refusal(project.send("POST", f"/work/{work}/suggestion"), 404)


def test_work_waits_until_its_mark_can_move_a_level(project, api, runtime, work):
    reporter = project.holding("read", "observe")
    by_token(reporter, work, "correct", "correct")
    reporter.post("/marks", key=key(), record=work, comment="Lovely")
    assert queue(api) == [work]
    by_token(runtime, work, "correct", "correct")
    assert queue(api) == []
