from datetime import UTC, datetime, timedelta

import time_machine

from learnmem.jobs.services.runner import run_due_jobs
from tests.clients import key, refusal
from tests.databases import dump
from tests.samples import PLACE, photo
from tests.teaching.learning.test_artifacts import note, on_disk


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
