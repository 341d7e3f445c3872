import pytest

from learnmem.workspaces.principal import Role
from memory.records.models import Record
from tests.clients import Project, key, refusal
from tests.conftest import at_once

OBSERVE = "/memory/observe"


def note(name, **more):
    return {"key": name, "kind": "note", "text": name, **more}


def test_the_service_sets_provenance(project, runtime, goal):
    said, seen = project.attempt(goal), runtime.attempt(goal)
    guessed = runtime.observe("inference", text="Mixes up units", cites=[seen["id"]])
    assert [r["provenance"] for r in (said, seen, guessed)] == ["reported", "observed", "inferred"]
    assert "attest" in said["notice"]
    assert seen["notice"] is None
    assert project.record(seen["id"])["source"] == {"channel": "token", "name": "agent"}


def test_an_inference_must_rest_on_something_that_was_not_inferred(project):
    guess = project.observe("inference", text="A guess", cites=[project.observe()["id"]])
    for cites in ([], [guess["id"]]):
        body = {"key": key(), "kind": "inference", "cites": cites}
        assert refusal(project.send("POST", OBSERVE, body), 400) == "cites"


def test_a_retry_gives_the_same_receipt_and_other_content_is_a_conflict(project):
    first, again = (project.send("POST", OBSERVE, note("a")) for _ in range(2))
    assert (first.status_code, again.status_code) == (201, 200)
    assert first.json()["id"] == again.json()["id"]
    assert refusal(project.send("POST", OBSERVE, note("a", text="other")), 409) == "key"


def test_the_same_moment_in_another_zone_is_the_same_content(project):
    times = ["2024-03-01T09:00:00+09:00", "2024-03-01T00:00:00Z"]
    assert len({project.observe(key="a", occurred_at=time)["id"] for time in times}) == 1


def test_a_key_outlives_its_token_and_belongs_to_one_person_and_project(family, project):
    helper = family.add("sam", Role.ADULT)
    project.post("/shares", person=helper.id)
    first = project.holding("observe").observe(key="k")["id"]
    assert project.holding("observe").observe(key="k")["id"] == first
    assert Project(family.token_of(helper), project.id).observe(key="k")["id"] != first
    assert family.api.project().observe(key="k")["id"] != first


def test_a_key_is_never_stored(project):
    project.observe(key="maya-cried-on-tuesday")
    assert "maya" not in str(list(Record.objects.values()))


def test_eight_parallel_posts_with_one_key_make_one_record(project):
    replies = at_once(*[lambda: project.send("POST", OBSERVE, note("a"))] * 8)
    assert sorted(reply.status_code for reply in replies) == [200] * 7 + [201]
    assert len(project.records()) == 1
    refusal(project.send("POST", OBSERVE, note("a", text="other")), 409)


def test_parallel_writers_leave_no_gap_in_seq_and_lose_no_attempt(runtime, goal):
    at_once(*[lambda: [runtime.attempt(goal) for _ in range(3)]] * 6)
    assert [record["seq"] for record in runtime.records()] == list(range(1, 19))
    assert len(runtime.state(goal)["evidence"]) == 18


def test_a_batch_may_repeat_saved_keys(project):
    first = project.post(OBSERVE, observations=[note("a"), note("b")])["receipts"]
    second = project.post(OBSERVE, observations=[note("a"), note("b"), note("c"), note("c")])
    assert [r["id"] for r in second["receipts"][:2]] == [r["id"] for r in first]
    assert [record["text"] for record in project.records()] == ["a", "b", "c"]


def test_a_batch_without_times_is_read_in_its_order(runtime, goal):
    attempt = {"kind": "attempt", "goals": [goal], "assistance": "none"}
    batch = [attempt | {"key": o, "outcome": o} for o in ("incorrect", "correct")]
    receipts = runtime.post(OBSERVE, observations=batch)["receipts"]
    assert receipts[-1]["states"][0]["evidence"] == [each["id"] for each in receipts]


def test_without_read_a_receipt_says_nothing_about_the_learner(project, runtime, goal):
    runtime.observe("help", goals=[goal], item="q1", rung=3)
    receipt = project.holding("observe", "attest").attempt(goal, item="q1")
    assert (receipt["states"], receipt["notice"]) == ([], None)


def test_a_receipt_says_why_an_attempt_was_not_unaided(runtime, goal):
    runtime.attempt(goal, "incorrect", item="q1")
    assert "not the first try" in runtime.attempt(goal, item="q1")["notice"]


def test_records_are_filtered_and_paged(project, goal):
    session = project.session().id
    ids = [
        project.observe(session=session)["id"],
        project.attempt(goal)["id"],
        project.observe("message")["id"],
    ]
    for filters, expected in [
        ({"session": session}, ids[:1]),
        ({"goal": goal}, ids[1:2]),
        ({"kind": "attempt,message"}, ids[1:]),
        ({"after": 2}, ids[2:]),
        ({"timeline": True, "after": 3}, ids[1::-1]),
    ]:
        assert [record["id"] for record in project.records(**filters)] == expected
    assert project.get("/memory/records", limit=2)["next"].endswith("limit=2&after=2")


@pytest.mark.parametrize("earlier", [1, 200])
def test_an_observation_takes_a_fixed_number_of_queries(
    runtime, goal, earlier, django_assert_num_queries
):
    attempt = {"kind": "attempt", "goals": [goal], "outcome": "correct"}
    runtime.post(OBSERVE, observations=[attempt | {"key": key()} for _ in range(earlier)])
    with django_assert_num_queries(19):
        runtime.attempt(goal, item="new")
