import json
from datetime import UTC, datetime, timedelta

import time_machine

from tests.clients import ago
from tests.conftest import later
from tests.teaching.learning.test_artifacts import hand_in, mark, note
from tests.teaching.work_log.test_work_log import day, log, portfolio


def test_days_and_hours_add_up_across_a_childs_projects(api, project, start, step):
    science = api.project("Science")
    log(api, project, day=day(9), subject="Reading", minutes=20, reading="Heidi")
    log(api, project, science, day=day(5), subject="reading", minutes=25, reading="heidi")
    log(api, science, day=day(5), subject="Nature", minutes=60)
    log(api, science, day=day(5), subject="Nature", minutes=60)
    log(api, project, day=day(40), subject="Art", minutes=45, reading="Too early")
    noon = datetime.now(UTC).replace(hour=12) + timedelta(days=1)
    with time_machine.travel(noon, tick=False) as clock:
        session = start(step, step, step)
        for each, pause in zip(session.steps, (4, 120, 0), strict=True):
            session.answer(each, 30)
            clock.shift(timedelta(minutes=pause, seconds=-1))
        clock.shift(60)
        made = portfolio(api, project, science, start=day(10))
    assert [(each["subject"], each["days"], each["minutes"]) for each in made["subjects"]] == [
        ("Nature", 1, 120),
        ("Reading", 2, 45),
        ("Maths", 1, 4 + 15),
    ]
    assert (made["days"], made["minutes"]) == (3, 184)
    assert made["reading"] == [
        {"title": "Heidi", "first_day": day(9), "last_day": day(5), "days": 2}
    ]


def test_goals_stand_as_they_did_on_the_last_day(api, project, runtime):
    goal, _untouched = project.goal(standard_codes=["6.RP.A.1"]), project.goal("Rates")
    runtime.attempt(goal, "incorrect", item="a", occurred_at=ago(days=21))
    runtime.attempt(goal, item="a", occurred_at=ago(days=20))
    runtime.attempt(goal, occurred_at=ago(days=2))
    made = portfolio(api, project, end=day(10))
    [report] = made["goals"]
    assert (report["state"]["level"], made["other_goals"]) == ("with_help", ["Rates"])
    assert report["observed"] == {"alone": 0, "helped": 1, "missed": 1}
    assert report["standards"][0]["code"] == "6.RP.A.1"
    assert report["evidence"][-1]["record"]["assistance"] == "retry"
    assert portfolio(api, project)["goals"][0]["state"]["level"] == "getting_there"


def test_a_sample_is_the_latest_version_with_its_mark_even_a_late_one(
    api, admin, project, start, goal
):
    session = start({"prompt": "Make a poster", "role": "product", "goals": [goal]})
    hand_in(session, "Rough")
    work, today = hand_in(session, "Neat", note()), day(0)
    with later(days=3):
        mark(admin, project, work, "correct")
        made = portfolio(api, project, end=today)
    [sample] = made["samples"]
    assert (sample["record"]["text"], len(sample["responses"])) == ("Neat", 1)
    assert made["goals"][0]["state"]["level"] == "on_own"


def test_inferences_chats_and_private_records_stay_out_unless_chosen(api, admin, project, goal):
    cited = project.observe("message", text="CHATS")["id"]
    project.observe("inference", text="INFERENCES", cites=[cited])
    log(api, project, text="ADULTS_ONLY", audience="adults")
    project.observe(text="NEVER", topic="constraint")
    words = ("chats", "inferences", "adults_only")
    for chosen in (None, *words):
        query = {"projects": project.id, **({chosen: "true"} if chosen else {})}
        page = admin.get(f"/projects/{project.id}/portfolio", query).text
        for text in (page, json.dumps(api.get("/portfolio", **query))):
            assert [w for w in (*words, "never") if w.upper() in text] == [chosen] * bool(chosen)


def test_the_page_gathers_one_childs_projects_and_no_namesake_in_a_class(api, admin):
    group = api.post("/classes", name="Year 6")["id"]
    own = api.project(learner_name="Sam")
    more = api.project("Music", learner=own.get()["learner"])
    linked, namesake = (api.project(t, learner_name="Sam", school_class=group) for t in "LN")
    own.post("/links", project=linked.id)
    page = admin.get(f"/projects/{own.id}/portfolio").text
    sibling = api.project(learner_name="Leo")
    assert [each.id in page for each in (more, linked, namesake, sibling)] == [
        True,
        True,
        False,
        False,
    ]
    backwards = {"projects": own.id, "start": day(1), "end": day(2)}
    assert "before the first" in admin.get(f"/projects/{own.id}/portfolio", backwards).text


def test_like_entries_both_count_and_a_corrected_copy_stands_for_the_other(api):
    piano, violin = api.project("Piano"), api.project("Violin")
    for each in (piano, violin):
        log(api, each, subject="Music", minutes=30)
    piano.correct(log(api, piano, violin, subject="Art", minutes=30)[0], log={"minutes": 20})
    assert portfolio(api, piano, violin)["minutes"] == 30 + 30 + 20


def test_a_logged_take_is_printed_with_its_goal_part_and_figure(api, admin, project, goal):
    take = {"goals": [goal], "item": "bar 12", "measures": {"tempo": 96}}
    log(api, project, outcome="correct", assistance="none", **take)
    page = admin.get(f"/projects/{project.id}/portfolio").text
    goals, entries = page.split("What was read or done")
    assert all(words in goals for words in ("bar 12", "tempo: 96"))
    assert all(words in entries for words in ("Ratios", "bar 12", "tempo: 96", "right with no"))
