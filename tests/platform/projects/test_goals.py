from tests.clients import ago, refusal
from tests.conftest import later


def test_a_change_makes_a_new_version_and_keeps_the_old(project, goal):
    changed = project.patch(f"/goals/{goal}", expected_version=1, title="Rates")
    assert [version["title"] for version in changed["history"]] == ["Ratios", "Rates"]
    stale = project.send("PATCH", f"/goals/{goal}", {"expected_version": 1, "title": "Speed"})
    assert refusal(stale, 409) == "expected_version"


def test_evidence_takes_the_version_that_the_goal_had_at_the_time(project, goal):
    with later(days=2):
        project.patch(f"/goals/{goal}", expected_version=1, title="Rates")
    with later(days=3):
        receipts = [project.attempt(goal, occurred_at=ago(days=days)) for days in (30, 2, 0)]
    assert [project.record(r["id"])["goal_versions"][goal] for r in receipts] == [1, 1, 2]


def test_after_a_change_of_meaning_old_evidence_waits_for_an_adult(project, runtime, goal):
    attempt = runtime.attempt(goal)["id"]
    project.patch(f"/goals/{goal}", expected_version=1, standard_codes=["6.RP.A.1"])
    assert project.state(goal)["level"] == "on_own"

    project.patch(f"/goals/{goal}", expected_version=2, title="Percentages")
    state = project.state(goal)
    assert (state["level"], state["evidence"], state["set_apart"]) == ("unknown", [], [attempt])

    for keeps, level in [(True, "on_own"), (False, "unknown")]:
        project.patch(f"/goals/{goal}", expected_version=3, keeps_evidence=keeps)
        assert project.state(goal)["level"] == level


def test_prerequisites_are_of_this_project_and_form_no_circle(api, project, goal):
    later_goal = project.goal("Rates", prerequisites=[goal])
    circle = {"expected_version": 1, "prerequisites": [later_goal]}
    assert refusal(project.send("PATCH", f"/goals/{goal}", circle), 400) == "prerequisites"
    foreign = {"title": "Rates", "prerequisites": [goal]}
    assert refusal(api.project().send("POST", "/goals", foreign), 404) == "prerequisites"
