"""Editing a goal in the browser, and its importance."""

import pytest

from tests.clients import ago, refusal

QUESTION = "Does their earlier work still apply?"


def edit(admin, project, goal, **changes):
    now = project.get(f"/goals/{goal}")
    form = {"title": now["title"], "kind": now["kind"], "expected_version": now["version"]}
    return admin.post(f"/projects/{project.id}/goals/{goal}/change", form | changes, follow=True)


def answer(admin, project, goal, keeps):
    form = {"expected_version": project.get(f"/goals/{goal}")["version"], "keeps_evidence": keeps}
    return admin.post(f"/projects/{project.id}/goals/{goal}/earlier-work", form, follow=True)


@pytest.mark.parametrize("importance", [-1, 11, "high", "2", True])
def test_importance_is_a_number_in_range(project, importance):
    sent = project.send("POST", "/goals", {"title": "Rates", "importance": importance})
    assert refusal(sent, 400) == "importance"


def test_importance_sets_nothing_apart_and_an_edit_keeps_a_programs_number(
    admin, project, runtime, goal
):
    attempt = runtime.attempt(goal)["id"]
    assert project.patch(f"/goals/{goal}", expected_version=1, importance=0.8)["importance"] == 0.8
    assert 'value="0.8"' in admin.get(f"/projects/{project.id}/goals/{goal}/change").text
    for sent, kept in [("0.8", 0.8), ("", 0.8), ("3.0", 3)]:
        page = edit(admin, project, goal, importance=sent, keeps_evidence="false")
        assert QUESTION not in page.text
        assert project.get(f"/goals/{goal}")["importance"] == kept
        assert project.state(goal)["evidence"] == [attempt]


def test_the_more_important_goal_wins_the_minutes_but_not_for_good(project, runtime):
    plain, important = project.goal("Plain"), project.goal("Important", importance=3)
    moment = ago(days=3)
    for goal in (plain, important):
        runtime.attempt(goal, occurred_at=moment)
    assert [each["goal"] for each in project.all("/memory/review", minutes=2)] == [important]
    neglected = project.goal("Neglected", importance=0)
    runtime.attempt(neglected, occurred_at=ago(days=90))
    assert [each["goal"] for each in project.all("/memory/review", minutes=2)] == [neglected]


@pytest.mark.parametrize(("keeps", "counts"), [("true", True), ("false", False)])
def test_an_unanswered_question_is_asked_again_on_the_goals_page(
    admin, project, runtime, goal, keeps, counts
):
    runtime.attempt(goal)
    assert QUESTION in edit(admin, project, goal, title="Rates").text
    assert QUESTION in edit(admin, project, goal, importance="3.0").text
    assert project.state(goal)["evidence"] == []
    assert QUESTION not in answer(admin, project, goal, keeps).text
    assert bool(project.state(goal)["evidence"]) is counts


def test_an_answer_is_about_the_meaning_that_was_left_undecided(admin, project, runtime, goal):
    runtime.attempt(goal)
    edit(admin, project, goal, title="Percentages")
    newer = runtime.attempt(goal)["id"]
    assert "Ratios" in edit(admin, project, goal, title="Per cents", keeps_evidence="true").text
    assert QUESTION not in answer(admin, project, goal, "false").text
    assert project.state(goal)["evidence"] == [newer]


def test_the_question_can_be_left_unanswered_in_a_browser(admin, project, goal):
    form = admin.get(f"/projects/{project.id}/goals/{goal}/change").context["form"]
    assert "required" not in str(form["keeps_evidence"])


def test_a_goals_page_links_to_editing_and_deleting(admin, project, goal):
    address = f"/projects/{project.id}/goals/{goal}"
    page = admin.get(address).text
    assert f'href="{address}/change"' in page
    assert f'href="{address}/delete"' in page


def test_kind_and_importance_survive_an_export(api, project):
    project.goal("Minuet", kind="performance", importance=5)
    copy = api.upload(project.send("GET", "/export").content).json()
    [goal] = api.all(f"/projects/{copy['id']}/goals")
    assert (goal["kind"], goal["importance"]) == ("performance", 5)


def test_a_goals_page_looks_back_to_a_day(admin, project, runtime, goal):
    runtime.attempt(goal, "incorrect", text="An early try", occurred_at=ago(days=40))
    runtime.attempt(goal, text="A later try")
    address = f"/projects/{project.id}/goals/{goal}"
    page = admin.get(address, {"as_of": ago(days=10)[:10]})
    assert page.context["state"].level == "not_yet"
    assert "An early try" in page.text
    assert "A later try" not in page.text
    assert "4 weeks old. Due a check." in page.text
    for day in ("soon", "0001-01-01", ago(days=-2)[:10]):
        assert admin.get(address, {"as_of": day}).status_code == 400
