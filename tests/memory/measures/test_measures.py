"""Measures: their limits, their series, and their trend through every change to the records."""

import json
import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from memory.consolidation.services.rebuild import rebuild
from tests.clients import Project, ago, key, refusal
from tests.databases import dump


def take(project, goal, days_ago, item=None, **more):
    fields = {name: more.pop(name) for name in ("audience", "form") if name in more}
    return project.attempt(goal, item=item, occurred_at=ago(days=days_ago), measures=more, **fields)


def batch(project, goal, values):
    takes = [
        {"kind": "attempt", "key": key(), "goals": [goal], "measures": {"tempo": value}}
        | {"occurred_at": ago(hours=len(values) - place)}
        for place, value in enumerate(values)
    ]
    project.post("/memory/observe", observations=takes)


def trends(project, **query):
    """Each series in context: its name, item, count, first and latest figures, and direction."""
    return [
        (
            t["name"],
            t["item"],
            t["count"],
            t["first"]["value"],
            t["latest"]["value"],
            t["direction"],
        )
        for t in project.get("/memory/context", **query)["measures"]
    ]


def test_figures_come_back_as_they_were_sent(project, goal):
    sent = {"tempo": 96, "seconds": 41.5, "cents off": -12, "whole": 3.0}
    found = project.record(take(project, goal, 0, **sent)["id"])["measures"]
    assert json.dumps(found, sort_keys=True) == json.dumps(sent, sort_keys=True)


def test_what_is_no_measure_is_refused_with_its_cause(project):
    for kind, measures, cause in [
        ("attempt", {"tempo": True}, "must be a number"),
        ("attempt", {"tempo": "96"}, "must be a number"),
        ("attempt", {"tempo": None}, "must be a number"),
        ("attempt", {"tempo": 10**400}, "must be between"),
        ("attempt", {" ": 1}, "needs a name"),
        ("attempt", {"x" * 61: 1}, "needs a name"),
        ("attempt", {"Tempo": 1, "tempo ": 2}, "given twice"),
        ("attempt", {f"m{n}": n for n in range(21)}, "limit of 20"),
        ("attempt", [96], "by name"),
        ("note", {"tempo": 96}, "Only an attempt"),
    ]:
        body = {"key": key(), "kind": kind, "measures": measures}
        response = project.send("POST", "/memory/observe", body)
        assert (refusal(response, 400), cause in response.text) == ("measures", True)


def test_spellings_and_late_arrivals_make_one_series(project, goal):
    take(project, goal, 5, **{"Words a minute": 70})
    take(project, goal, 1, **{"words a minute": 82.5})
    take(project, goal, 9, words_a_minute=60)
    assert trends(project) == [("words a minute", None, 3, 60, 82.5, "up")]
    markdown = project.send("GET", "/memory/context", format="markdown").text
    assert re.search(r'"words a minute": up, from 60 .* to 82.5 .*3 figures', markdown)
    [series] = project.all(f"/goals/{goal}/measures")
    assert [point["value"] for point in series["points"]] == [60, 70, 82.5]
    assert [series["trend"]] == project.all("/memory/measures")


def test_goals_and_repeated_items_have_their_own_series(project, goal):
    other = project.goal("Scales")
    take(project, other, 9, tempo=120)
    for day, item, tempo in [(8, "Bar 12", 70), (7, "page 1", 90), (6, "page 2", 90)]:
        take(project, goal, day, item, tempo=tempo)
    assert trends(project, goal=goal) == [("tempo", None, 3, 70, 90, "up")]
    take(project, goal, 5, "bar12", tempo=66)
    take(project, goal, 4, "bar 12", tempo=60)
    expected = [
        ("tempo", "bar 12", 3, 70, 60, "down"),
        ("tempo", None, 2, 90, 90, "same"),
        ("tempo", None, 1, 120, 120, "unknown"),
    ]
    assert trends(project) == expected
    rebuild(project.id)
    assert trends(project) == expected


def test_the_trend_follows_correcting_and_forgetting(project, goal):
    first, slip = take(project, goal, 3, tempo=60), take(project, goal, 2, tempo=960)
    mended = project.correct(slip, measures={"tempo": 96})
    assert trends(project) == [("tempo", None, 2, 60, 96, "up")]
    project.correct(mended, measures={})
    assert trends(project) == [("tempo", None, 1, 60, 60, "unknown")]
    project.forget(first["id"], slip["id"])
    assert (trends(project), "tempo" in dump()) == ([], False)
    note = project.observe(text="Likes jazz")
    body = {"key": key(), "record": note["id"], "expected_version": 1, "reason": "Timed"}
    refused = project.send("POST", "/memory/correct", body | {"changes": {"measures": {"a": 1}}})
    assert refusal(refused, 400) == "changes.measures"


def test_a_parent_corrects_a_figure_on_the_page(project, admin, goal):
    slip = take(project, goal, 2, tmepo=960, slips=2, wobble=1 / 30000)
    form = {"nonce": "n", "expected_version": 1, "reason": "A slip", "outcome": "correct"}
    form |= {"assistance": "none", "measure_0": "", "measure_1": "96,5", "measure_1_name": "tempo"}
    page = f"/projects/{project.id}/records/{slip['id']}/correct"
    assert 'value="0.0000333333"' in admin.get(page).text
    for taken in ("wobble", "Wobble"):
        twice = form | {"measure_2": "1", "measure_1_name": taken}
        assert admin.post(page, twice).status_code == 400
    assert admin.post(page, form | {"measure_2": "0.0000333333"}).status_code == 302
    assert project.records(status="active")[0]["measures"] == {"tempo": 96.5, "wobble": 1 / 30000}
    assert ("tempo", None, 1, 96.5, 96.5, "unknown") in trends(project)


def test_a_contesting_report_and_a_teams_work_add_no_point(project, runtime, goal):
    project.holding("correct").correct(take(runtime, goal, 2, tempo=60), measures={"tempo": 200})
    take(runtime, goal, 1, tempo=300, form="team")
    assert trends(project) == [("tempo", None, 1, 60, 60, "unknown")]


def test_the_learner_sees_no_adults_only_point(project, goal):
    take(project, goal, 3, tempo=60)
    hidden_later = take(project, goal, 2, tempo=70)
    take(project, goal, 1, tempo=80, audience="adults")
    assert trends(project, purpose="tutor") == [("tempo", None, 2, 60, 70, "up")]
    project.correct(hidden_later, audience="adults")
    assert trends(project, purpose="tutor") == [("tempo", None, 1, 60, 60, "unknown")]
    assert trends(project) == [("tempo", None, 3, 60, 80, "up")]
    [own] = project.holding("learn").all(f"/own/goals/{goal}/measures")
    assert [point["value"] for point in own["points"]] == [60]


def test_a_goals_figures_go_apart_with_its_meaning_and_go_with_the_goal(project, goal):
    take(project, goal, 0, tempo=60)
    project.patch(f"/goals/{goal}", title="Another piece", expected_version=1)
    assert trends(project) == []
    project.attempt(goal, measures={"tempo": 70})
    assert trends(project) == [("tempo", None, 1, 70, 70, "unknown")]
    project.delete(f"/goals/{goal}")
    assert all(each["goal"] is None for each in project.all("/memory/measures"))


def test_exports_carry_the_figures(api, project, goal):
    take(project, goal, 3, "bar 12", tempo=60)
    project.correct(take(project, goal, 2, "bar 12", tempo=7), measures={"tempo": 72})
    copy = Project(api, api.upload(project.send("GET", "/export").content).json()["id"])
    assert trends(copy) == [("tempo", "bar 12", 2, 60, 72, "up")]
    first = project.get("/statements")["statements"][0]
    assert first["result"]["extensions"]["urn:learnmem:xapi:measures"] == {"tempo": 60}


def test_context_and_a_new_figure_read_no_earlier_figure(project, goal):
    batch(project, goal, range(50))
    with CaptureQueriesContext(connection) as queries:
        take(project, goal, 0, tempo=7)
        assert trends(project) == [("tempo", None, 51, 0, 7, "up")]
    assert any("savedtrend" in each["sql"] for each in queries)
    assert not any('"measures" IS NOT NULL' in each["sql"] for each in queries)


def test_trends_keep_to_the_budget(project, goal):
    take(project, goal, 0, **{f"measure {n}": n for n in range(20)})
    reply = project.send("GET", "/memory/context", budget=600)
    assert len(reply.content) <= 600 * 3.5
    assert len(reply.json()["measures"]) + reply.json()["left_out"]["measures"] == 20


@pytest.mark.parametrize(
    ("values", "heights"),
    [([96], ["50"]), ([5, 5], ["50", "50"]), ([-10, 30, 0], ["100.0", "0.0", "75.0"])],
)
def test_the_goals_page_plots_each_point_with_its_record(project, admin, goal, values, heights):
    batch(project, goal, values)
    page = admin.get(f"/projects/{project.id}/goals/{goal}").text
    assert re.findall(r'<circle class="reported" cx="[\d.]+%" cy="([\d.]+)%"', page) == heights
    plot = page[page.index("<figure") : page.index("</figure>")]
    assert all(plot.count(record["id"]) == 2 for record in project.records(kind="attempt"))


def test_a_long_series_is_thinned_and_keeps_its_peak(project, admin, goal):
    batch(project, goal, [777 if place == 123 else place % 7 for place in range(300)])
    page = admin.get(f"/projects/{project.id}/goals/{goal}").text
    assert 50 < page.count('<circle class="reported"') <= 100
    assert "<title>777 ·" in page
