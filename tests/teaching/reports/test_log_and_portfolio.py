import json
from datetime import UTC, datetime, timedelta

import time_machine

from learnmem.jobs.services.runner import run_due_jobs
from tests.clients import ago, key, refusal
from tests.conftest import later
from tests.databases import dump
from tests.samples import PLACE, photo
from tests.teaching.learning.test_artifacts import hand_in, mark, note, on_disk


def day(days_ago):
    return (datetime.now(UTC) - timedelta(days=days_ago)).date().isoformat()


def log(api, *projects, **fields):
    return api.post("/log", **{"key": key(), "projects": [p.id for p in projects], **fields})[
        "receipts"
    ]


def portfolio(api, *projects, **query):
    return api.get("/portfolio", projects=",".join(each.id for each in projects), **query)


def test_a_parents_entry_counts_as_their_report_with_its_photo(admin, project, goal, tmp_path):
    (picture := tmp_path / "IMG.jpg").write_bytes(photo())
    form = {"nonce": "n", "projects": project.id, "day": day(2), "subject": "Maths", "minutes": 30}
    form |= {"text": "At the shop", "goal": "ratios", "outcome": "correct", "assistance": "none"}
    for _double_tap in range(2):
        with picture.open("rb") as file:
            assert admin.post("/log", form | {"files": file}).status_code == 302
    [record], state = project.records(), project.state(goal)
    assert record["log"] == {"subject": "Maths", "minutes": 30, "reading": ""}
    assert (state["level"], state["reported_level"], state["reported_by"]) == (
        "unknown",
        "on_own",
        "Robin",
    )
    served = project.send("GET", f"/memory/records/{record['id']}/files/{record['files'][0]['id']}")
    assert served.is_success
    assert PLACE.encode() not in served.content
    assert "Maths · 30 minutes · At the shop" in str(project.get("/memory/context"))


def test_a_refused_entry_keeps_what_was_typed(admin, project, goal):
    form = {"nonce": "n", "projects": project.id, "day": day(0), "text": "Fed the hens"}
    for wrong in ({"day": day(-2)}, {"minutes": 0}, {"outcome": "correct"}):
        response = admin.post("/log", form | wrong)
        assert (response.status_code, "Fed the hens" in response.text) == (400, True)
    assert project.records() == []


def test_a_right_result_needs_its_help_stated_or_it_counts_as_helped(api, admin, project, goal):
    form = {"nonce": "n", "projects": project.id, "day": day(0), "goal": "ratios"}
    assert "Say how much help" in admin.post("/log", form | {"outcome": "correct"}).text
    assert project.records() == []
    log(api, project, goals=[goal], outcome="correct")
    assert project.state(goal)["reported_level"] == "with_help"


def test_one_entry_for_several_is_saved_for_all_or_for_none(api, outsiders):
    ann, ben = api.project(learner_name="Ann"), api.project(learner_name="Ben")
    body = {"key": "k", "projects": [ann.id, ben.id], "goals": [ann.goal()], "outcome": "correct"}
    assert "Ben" in api.send("POST", "/log", body).json()["detail"]
    foreign = body | {"projects": [ann.id, outsiders.api.project().id]}
    refusal(api.send("POST", "/log", foreign), 404)
    assert ann.records() == []
    body["goals"].append(ben.goal())
    first, again = (api.post("/log", **body)["receipts"] for _ in range(2))
    assert [each["id"] for each in first] == [each["id"] for each in again]
    assert [each.records()[0]["goals"] for each in (ann, ben)] == [[goal] for goal in body["goals"]]


def test_a_day_is_the_projects_own(api):
    project = api.project(timezone="Pacific/Auckland")
    with time_machine.travel(datetime.now(UTC).replace(hour=20) + timedelta(days=1)):
        log(api, project, subject="Art")
        assert [each["day"] for each in portfolio(api, project)["log"]] == [day(-1)]
        assert portfolio(api, project, end=day(0))["log"] == []


def test_an_entry_can_be_corrected_exported_and_forgotten(api, admin, project):
    file = note()
    form = {"key": "k", "projects": project.id, "reading": "CANARY", "minutes": 300}
    [receipt] = api.upload(file[1], "/log/with-files", file[0], field="files", **form).json()[
        "receipts"
    ]
    changed = {"nonce": "n", "expected_version": 1, "reason": "A slip", "day": day(1)}
    changed |= {"reading": "CANARY", "minutes": 30}
    admin.post(f"/projects/{project.id}/records/{receipt['id']}/correct", changed)
    [entry] = portfolio(api, project)["log"]
    assert (entry["day"], entry["record"]["log"]["minutes"]) == (day(1), 30)
    copy = api.upload(project.send("GET", "/export").content).json()["id"]
    assert api.all("/log", projects=copy)[0]["record"]["log"] == entry["record"]["log"]
    api.delete(f"/projects/{copy}")
    project.forget(receipt["id"])
    run_due_jobs()
    assert ("CANARY" in dump(), on_disk(file)) == (False, 0)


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
    assert portfolio(api, project)["goals"][0]["state"]["level"] == "on_own"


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
