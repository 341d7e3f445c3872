"""A parent logs a figure by hand."""

import pytest

from learnmem.text.figures import read_figure
from tests.clients import key
from tests.teaching.work_log.test_work_log import day, log, portfolio


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("96", (96, "")),
        (" 96,5 ", (96.5, "")),
        ("96.5bpm", (96.5, "bpm")),
        ("−3 °C", (-3, "°C")),
        ("1 200 m", (1200, "m")),
        ("1,200,000", (1200000, "")),
        ("1.200", (1.2, "")),
        ("1.200,5", (1200.5, "")),
        ("0,125", (0.125, "")),
        ("1:05", (65, "")),
        *((text, None) for text in ("fast", "90-96", "96 to 100", "1,2,3", "9 6", "nan", "1e9")),
    ],
)
def test_a_figure_is_read_as_people_type_it(typed, expected):
    assert read_figure(typed) == expected


def test_a_measure_is_logged_from_the_goals_page_with_no_outcome(admin, api, project, goal):
    log(api, project, goals=[goal], day=day(3), item="Bar 12", measures={"tempo": 60})
    page, form = f"/projects/{project.id}/goals/{goal}", f"/log?project={project.id}&goal={goal}"
    assert form.replace("&", "&amp;") in admin.get(page).text
    offered = admin.get(form).text
    assert all(f'<option value="{each}">' in offered for each in ("tempo", "Bar 12"))
    typed = {"nonce": "n", "projects": project.id, "day": day(0), "goal": "ratios"}
    saved = admin.post(form, typed | {"measure": "Tempo", "figure": "96,5 bpm", "item": "bar12"})
    assert saved.url == page
    record = project.records(kind="attempt")[-1]
    assert (record["measures"], record["item"]) == ({"Tempo": 96.5}, "Bar 12")
    assert project.state(goal)["reported_level"] == "unknown"
    shown = admin.get(page).text
    assert all(words in shown for words in ("Measured 2 times", "Tempo: 96.5", "In the log"))
    assert '"Bar 12","Tempo: 96.5"' in api.send("GET", "/log/export", format="csv").text


def test_half_a_measure_is_refused_and_a_unit_can_name_it(admin, project, goal):
    form = {"nonce": "n", "projects": project.id, "day": day(0), "goal": "ratios"}
    for typed, cause in [
        ({"measure": "tempo"}, "Give the figure"),
        ({"figure": "96"}, "Say what you measured"),
        ({"measure": "tempo", "figure": "quick"}, "Give one number"),
        ({"figure": "1,250 m"}, "Write 1250 or 1.25,"),
    ]:
        response = admin.post("/log", form | typed)
        assert (response.status_code, cause in response.text) == (400, True)
    admin.post("/log", form | {"figure": "96 bpm", "outcome": "correct", "assistance": "none"})
    [record] = project.records()
    assert (record["measures"], record["outcome"]) == ({"bpm": 96}, "correct")


def test_a_form_with_files_takes_measures_as_json(api, project):
    sent = {"key": key(), "projects": project.id, "measures": '{"laps": 4}'}
    assert api.upload(b"Swam", "/log/with-files", "note.txt", "files", **sent).is_success
    assert project.records()[0]["measures"] == {"laps": 4}


def test_an_entry_with_an_item_counts_once_in_a_childs_portfolio(api):
    child = api.post("/learners", name="Ann")["id"]
    projects = [api.project(title, learner=child) for title in ("Piano", "Music")]
    for minutes in (20, 10):
        log(api, *projects, subject="Music", minutes=minutes, item="bar 12")
    assert [each["minutes"] for each in portfolio(api, *projects)["subjects"]] == [30]
