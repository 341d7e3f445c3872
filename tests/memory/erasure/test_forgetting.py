from django.core.management import call_command

from learnmem.jobs.services.runner import run_due_jobs
from memory.consolidation.services import job
from tests.clients import ago, key, refusal

FORGET = "/memory/forget"


def summarized(project, text):
    session = project.session()
    note = project.observe(text=text, session=session.id)
    session.close(work_state={"last": text})
    run_due_jobs()
    return note, project.records(kind="summary", session=session.id)[0]


def test_only_a_tombstone_stays_and_a_retry_does_not_bring_it_back(project, goal):
    body = {"key": "k", "kind": "attempt", "text": "Private", "goals": [goal], "outcome": "correct"}
    saved = project.post("/memory/observe", **body)
    assert project.forget(saved["id"])["forgotten"] == 1
    retry = project.send("POST", "/memory/observe", body)
    assert (retry.status_code, retry.json()["status"]) == (200, "forgotten")
    [tombstone] = project.records()
    assert {name for name, value in tombstone.items() if value} == {
        "id",
        "seq",
        "version",
        "kind",
        "status",
    }
    assert project.state(goal)["reported_level"] == "unknown"


def test_every_version_goes_with_all_that_was_derived(project):
    note, _summary = summarized(project, "CANARY first")
    newer = project.correct(note, text="CANARY second")
    project.observe("inference", text="A guess from CANARY", cites=[newer["id"]])
    kept = project.observe(text="Unrelated")
    run_due_jobs()
    preview = project.post(f"{FORGET}/preview", records=[note["id"]])
    assert project.forget(note["id"])["forgotten"] == len(preview["records"])
    assert "CANARY" not in str(
        [project.records(), project.get("/memory/context"), project.all("/sessions")]
    )
    assert project.record(kept["id"])["text"] == "Unrelated"


def test_a_later_record_that_quotes_it_goes_too(project):
    words = "Was bullied at the swimming club"
    note, twin = project.observe(text=words), project.observe(text=words)
    recap = project.observe("message", text=f"Recap: {words}. Likes maps.")
    project.forget(note["id"])
    assert [project.record(r["id"])["status"] for r in (recap, twin)] == ["forgotten", "active"]


def test_a_summary_is_written_again_from_what_is_left(project):
    note, summary = summarized(project, "Private")
    project.observe("self_report", text="I like maps", session=summary["session"])
    project.forget(note["id"])
    run_due_jobs()
    [fresh] = project.records(kind="summary", session=summary["session"])
    assert fresh["text"] == "They said: “I like maps”"


def test_a_deleted_summary_stays_deleted_and_its_evidence_stays(project):
    note, summary = summarized(project, "Measured the garden")
    project.forget(summary["id"])
    project.correct(note, text="Measured the yard")
    call_command("rebuild")
    assert project.records(kind="summary", session=summary["session"]) == []
    assert len(project.records(kind="note")) == 2


def test_a_job_that_read_the_record_before_it_was_forgotten_is_discarded(project, monkeypatch):
    session = project.session()
    note = project.observe(text="CANARY", session=session.id)
    session.close()
    conclude = job.conclude

    def forget_meanwhile(*arguments):
        found = conclude(*arguments)
        monkeypatch.setattr(job, "conclude", conclude)
        project.forget(note["id"])
        return found

    monkeypatch.setattr(job, "conclude", forget_meanwhile)
    run_due_jobs()
    assert [record["status"] for record in project.records()] == ["forgotten"]


def test_forgetting_a_hint_does_not_improve_the_attempt(project, runtime, goal):
    hint = runtime.observe("help", goals=[goal], item="q1", rung=3)
    runtime.attempt(goal, item="q1")
    project.forget(hint["id"])
    assert project.state(goal)["level"] == "with_help"


def test_a_session_goes_whole(project):
    _note, summary = summarized(project, "Private")
    project.forget(session=summary["session"])
    assert {record["status"] for record in project.records()} == {"forgotten"}
    assert project.all("/sessions") == []


def test_a_retry_gives_the_same_receipt_which_is_verified_in_time(api, project):
    body = {"key": key(), "records": [project.observe()["id"]]}
    first, again = project.post(FORGET, **body), project.post(FORGET, **body)
    assert (first["verified_at"], again["id"], again["forgotten"]) == (None, first["id"], 1)
    assert refusal(project.send("POST", FORGET, body | {"records": ["other"]}), 409) == "key"
    run_due_jobs()
    assert api.get(f"/erasures/{first['id']}")["verified_at"]


def test_an_empty_or_partly_foreign_selection_forgets_nothing(api, project):
    own, foreign = project.observe()["id"], api.project().observe()["id"]
    assert refusal(project.send("POST", FORGET, {"key": "k", "records": []}), 400) == "records"
    assert refusal(project.send("POST", FORGET, {"key": "k", "records": [own, foreign]}), 404)
    assert project.record(own)["status"] == "active"


def test_erasing_one_project_leaves_another_as_it_was(api, project):
    other = api.project()
    for each in (project, other):
        each.post("/activities", template="travel-budget")
        summarized(each, "The very same words in both Projects")
    before = other.records(), other.get("/memory/context")
    project.delete()
    run_due_jobs()
    refusal(project.send("GET", ""), 404)
    assert (other.records(), other.get("/memory/context")) == before


def test_forgetting_an_example_does_not_make_it_last_longer(project, runtime, goal):
    first, second = project.session().id, project.session().id
    shown = runtime.observe("help", goals=[goal], rung=5, session=first, occurred_at=ago(hours=1))
    for minutes in (40, 0):
        runtime.attempt(goal, session=second, occurred_at=ago(minutes=minutes))
    project.forget(shown["id"])
    assert [t["result"] for t in project.all(f"/goals/{goal}/attempts")] == ["helped", "alone"]


def test_the_stamp_of_a_private_hint_reaches_the_learners_level(project, runtime, goal):
    project.attempt(goal, audience="adults")
    hint = runtime.observe("help", goals=[goal], rung=3, item="q", audience="adults")
    runtime.attempt(goal, item="q")
    project.forget(hint["id"])
    assert project.holding("learn").all("/own/states")[0]["level"] == "with_help"
