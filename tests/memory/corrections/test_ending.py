"""A note or an inference can end, and stays in the history."""

import pytest

from learnmem.jobs.services.runner import run_due_jobs
from memory.retrieval.services.briefings import briefing_for_worker
from tests.clients import ago, key, refusal
from tests.conftest import later
from tests.memory.erasure.test_copies import export, guesses, imported, slip

OLD, NEW = "Practise with the metronome at 60 bpm", "No more metronome, 96 bpm"


def send(project, **fields):
    return project.send("POST", "/memory/observe", {"key": key(), "kind": "note", **fields})


def change(project, record, **changes):
    body = {"record": record["id"], "expected_version": record["version"], "reason": "So"}
    return project.send("POST", "/memory/correct", {"key": key(), "changes": changes, **body})


def context(project, part="background", **query):
    return [each["id"] for each in project.get("/memory/context", **query)[part]]


def profile(project):
    return "".join(r["text"] for r in project.records(theme="profile", timeline=True))


def settle():
    with later(hours=1):
        run_due_jobs()


def test_a_replaced_note_stays_in_the_history_behind_its_replacement(project):
    old = project.observe(text=OLD, topic="instruction", occurred_at=ago(days=9))
    settle()
    assert OLD in profile(project)
    new = project.observe(text="Play freely", supersedes=old["id"], occurred_at=ago(days=2))
    ended, current = project.record(old["id"]), project.record(new["id"])
    assert (ended["status"], ended["text"], ended["has_ended"]) == ("active", OLD, True)
    assert (ended["valid_until"], ended["replaced_by"]) == (current["occurred_at"], new["id"])
    assert (current["supersedes"], current["version"]) == (old["id"], 1)
    assert project.search("metronome", kind="note") == [new["id"], old["id"]]
    assert context(project, q="metronome") == [new["id"]]
    assert [r["id"] for r in project.records(ended=True)] == [old["id"]]
    assert OLD not in profile(project)
    settle()
    assert OLD not in profile(project)


def test_the_last_of_several_replacements_is_found_and_no_summary_repeats_the_first(project):
    session = project.session()
    first = project.observe(text=OLD, session=session.id)["id"]
    session.close()
    settle()
    second = project.observe(text="Half speed", supersedes=first)["id"]
    last = project.observe(text="Play freely", supersedes=second)["id"]
    settle()
    assert project.search("metronome") == [last, first]
    assert OLD not in str(project.get("/memory/context"))


@pytest.mark.parametrize("old_text", [OLD, "60 bpm"])
@pytest.mark.parametrize("q", ["bpm", "60 bpm", "metronome bpm"])
def test_the_later_note_on_a_matter_comes_first_unasked(api, project, old_text, q):
    # It arrives second, so only its date says that it is the earlier.
    new = project.observe(text=NEW, topic="preference")["id"]
    old = project.observe(text=old_text, topic="instruction", occurred_at=ago(days=9))["id"]
    assert project.search(q) == context(project, q=q) == context(project) == [new, old]
    assert [each["record"]["id"] for each in api.all("/memory/search", q=q)] == [new, old]


def test_a_later_note_that_is_only_alike_does_not_displace_the_answer(project):
    blue = project.observe(text="Likes the colour blue")["id"]
    project.observe(text="Likes the colour red")
    assert project.search("colour blue")[0] == blue


def test_a_correction_ends_a_note_and_takes_the_end_back(project):
    note = project.observe(text="Sore wrist", topic="constraint", occurred_at=ago(days=9))
    other = project.observe(text="Wears a watch on the left wrist", occurred_at=ago(days=20))
    assert refusal(change(project, note, valid_until=ago(days=11)), 400) == "changes.valid_until"
    assert refusal(change(project, note, valid_until=None), 400) == "changes.valid_until"
    ended = project.correct(note, valid_until=ago(days=1))
    assert project.search("sore wrist") == [other["id"], ended["id"]]
    assert context(project) == [other["id"]]
    resumed = project.correct(ended, valid_until=None)
    assert context(project) == [resumed["id"], other["id"]]


def test_a_note_holds_until_an_end_in_the_future(project):
    note = project.observe(text="No running", topic="constraint", valid_until=ago(days=-30))
    [shown] = project.get("/memory/context")["background"]
    assert shown["valid_until"] == project.record(note["id"])["valid_until"]
    settle()
    with later(days=31):
        assert "No running" not in str(project.get("/memory/context"))
        assert (context(project), project.record(note["id"])["has_ended"]) == ([], True)


def test_an_ended_interest_no_longer_shapes_a_session(project):
    project.observe(
        text="Boats",
        topic="interest",
        supersedes=project.observe(text="Trains", topic="interest")["id"],
    )
    assert [each.text for each in briefing_for_worker(project.id).interests] == ["Boats"]


def test_what_cannot_be_superseded(api, project, goal):
    gone, replaced = project.observe(text="a"), project.observe(text="b")
    project.forget(gone["id"])
    body = {"key": "once", "supersedes": replaced["id"]}
    assert [send(project, **body).status_code for _ in range(2)] == [201, 200]
    for target, status in (
        (gone, 409),
        (replaced, 409),
        (project.attempt(goal), 400),
        (project.observe(topic="log"), 400),
        (api.project("Other").observe(), 404),
    ):
        assert refusal(send(project, supersedes=target["id"]), status) == "supersedes"


def test_a_refused_batch_ends_nothing(project):
    old = project.observe(text=OLD)
    both = [{"key": key(), "kind": "note", "supersedes": old["id"]} for _ in range(2)]
    reply = project.send("POST", "/memory/observe", {"observations": both})
    assert refusal(reply, 409) == "observations[1].supersedes"
    assert not project.record(old["id"])["has_ended"]


def test_observe_alone_ends_only_its_own_records(project):
    agent = project.holding("observe")
    allergy = project.observe(text="No nuts", topic="constraint")
    private = project.observe(text="Physio", audience="adults")
    assert refusal(send(agent, supersedes=allergy["id"]), 403) == "supersedes"
    assert refusal(send(agent, supersedes=private["id"]), 404) == "supersedes"
    assert send(agent, supersedes=agent.observe(text=OLD)["id"]).status_code == 201


def test_a_private_replacement_is_not_named_to_the_learner(project):
    old = project.observe(text=OLD)
    new = project.observe(text="SECRET", supersedes=old["id"], audience="adults")
    newer = project.observe(text="SECRET too", supersedes=new["id"])
    seen = project.get(f"/own/records/{old['id']}")
    assert seen["record"]["has_ended"]
    assert new["id"] not in str(seen)
    assert project.search("metronome secret", purpose="tutor") == [old["id"]]
    assert project.record(newer["id"])["audience"] == "adults"


def test_each_end_of_a_replacement_outlives_the_other(project):
    first = project.observe(text="one")
    second = project.observe(text="two", supersedes=first["id"])
    third = project.observe(text="three", supersedes=second["id"])
    project.forget(second["id"])
    trace = project.get(f"/memory/records/{first['id']}/trace")
    assert (trace["record"]["has_ended"], trace["replacement"]) == (True, None)
    assert context(project) == [third["id"]]


def test_the_end_follows_the_replacements_date_but_not_past_the_start(project):
    old = project.observe(text=OLD, occurred_at=ago(days=9))
    new = project.observe(text=NEW, supersedes=old["id"], occurred_at=ago(days=20))
    assert project.record(old["id"])["valid_until"] == project.record(old["id"])["occurred_at"]
    moved = project.record(project.correct(new, occurred_at=ago(days=3))["id"])
    assert project.record(old["id"])["valid_until"] == moved["occurred_at"]


def test_an_end_survives_export_and_import(api, project):
    project.observe(text=NEW, supersedes=project.observe(text=OLD)["id"])
    copy = imported(api, export(project))
    old, new = copy.records(kind="note")
    assert (old["has_ended"], old["replaced_by"], new["supersedes"]) == (True, new["id"], old["id"])


def test_an_ended_conclusion_returns_only_with_new_evidence(project, runtime, goal):
    slip(runtime, goal, 2)
    [guess] = guesses(project)
    ended = project.correct(guess, valid_until=ago(seconds=0))
    runtime.attempt(goal, occurred_at=ago(days=3))
    settle()
    assert [(g["id"], g["stage"]) for g in guesses(project)] == [(ended["id"], "ended")]
    slip(runtime, goal, 2)
    [again] = guesses(project)
    assert (again["stage"], again["corrected_by"]) == ("hypothesis", None)


@pytest.mark.parametrize("how", ["supersedes", "sets_aside", "words"])
def test_an_instruction_sets_aside_the_guess_that_it_contradicts(project, goal, how):
    take = project.attempt(goal, "incorrect")["id"]
    rushes, fingering = (
        project.observe("inference", text=text, goals=[goal], cites=[take])["id"]
        for text in ("Rushes bar 12", "Uses the wrong finger in bar 12")
    )
    named = {
        "supersedes": {"supersedes": rushes},
        "words": {"text": "The speeding up in bar 12 is deliberate, leave it"},
    }.get(how, {how: [rushes]})
    body = {"topic": "instruction", "text": "My idea", **named}
    refused = send(project.holding("observe"), **body)
    assert refused.status_code == (201 if how == "words" else 403)
    assert not project.record(rushes)["has_ended"]
    told = project.holding("observe", "correct").observe(**body)
    aside = project.record(rushes)
    assert (aside["stage"], aside["replaced_by"]) == ("ended", told["id"])
    assert context(project, "inferences") == [fingering]


@pytest.mark.parametrize("speaker", ["Student", "Maya"])
def test_a_childs_own_words_and_an_instruction_that_agrees_set_nothing_aside(
    project, runtime, goal, speaker
):
    project.patch(learner_name="Maya Lee")
    slip(runtime, goal, 2)
    [guess] = guesses(project)
    said = {
        "topic": "instruction",
        "text": f"It is deliberate: {guess['mistake']}",
        "goals": [goal],
    }
    project.observe(**said, speaker=speaker)
    project.observe(topic="instruction", text="Work on this slowly", cites=[guess["id"]])
    assert context(project, "inferences") == [guess["id"]]
    project.observe(**said)
    assert context(project, "inferences") == []


def test_a_guess_stays_aside_after_an_import(api, project, runtime, goal):
    slip(runtime, goal, 2)
    project.observe(text="My idea", topic="instruction", supersedes=guesses(project)[0]["id"])
    with later(hours=1):
        copy = imported(api, export(project))
    slip(copy, copy.all("/goals")[0]["id"], 2)
    settle()
    assert [guess["stage"] for guess in guesses(copy)] == ["ended"]


def test_a_guess_stays_aside_while_the_instruction_stands(project, runtime, goal):
    slip(runtime, goal, 2)
    [guess] = guesses(project)
    coach = project.holding("observe")
    told = coach.observe(text="That is my idea", topic="instruction", supersedes=guess["id"])
    slip(runtime, goal, 2)
    assert [(g["id"], g["stage"]) for g in guesses(project)] == [(guess["id"], "ended")]
    project.correct(told, valid_until=ago(seconds=0))
    slip(runtime, goal, 2)
    assert len(context(project, "inferences")) == 1


def test_a_guess_made_against_a_standing_instruction_is_set_aside(project, runtime, goal):
    told = project.observe(text="Rushing in bar 12 is on purpose", topic="instruction")["id"]
    takes = [
        runtime.attempt(goal, "incorrect", item="bar-12", mistake="rushed", occurred_at=ago(days=n))
        for n in (5, 4, 3, 2)
    ]
    project.observe("inference", text="Rushes bar 12", cites=[takes[0]["id"]])
    settle()
    assert {(g["theme"], g["replaced_by"]) for g in project.records(kind="inference")} == {
        (None, told),
        ("misconception", told),
    }


def test_a_guess_that_was_set_aside_can_be_brought_back(project, runtime, goal):
    slip(runtime, goal, 2)
    [guess] = guesses(project)
    project.observe(text="That is my idea", topic="instruction", supersedes=guess["id"])
    project.correct(guess, valid_until=None)
    slip(runtime, goal, 1)
    assert [g["stage"] for g in guesses(project)] == ["confirmed"]


def test_a_ban_sets_aside_the_experience_that_the_method_helps(project, runtime, goal):
    for method in ("metronome", "analogy") * 2:
        item = key()
        runtime.observe("help", goals=[goal], item=item, method=method, assistance="hint")
        runtime.attempt(goal, item=item, assistance="hint")
    settle()
    project.observe(text=NEW, topic="instruction")
    settle()
    counted = project.records(theme="teaching", status="active")
    assert {r["method"]: r["has_ended"] for r in counted} == {"metronome": True, "analogy": False}


def test_records_filter_by_item_and_by_days_in_the_projects_zone(api):
    project = api.project(timezone="Asia/Tokyo")
    times = ("2026-03-01T14:59:00Z", "2026-03-01T15:00:00Z", "2026-03-02T14:59:59Z")
    first, second, third = (
        project.observe("attempt", item=item, occurred_at=at)["id"]
        for item, at in zip("aab", times, strict=True)
    )
    for filters, expected in (
        ({"item": "a"}, [first, second]),
        ({"since": "2026-03-02", "until": "2026-03-02"}, [second, third]),
        ({"until": "2026-03-01"}, [first]),
        ({"until": "2026-03-02T00:00:00"}, [first, second]),
        ({"item": "a", "since": times[1]}, [second]),
    ):
        assert [r["id"] for r in project.records(**filters)] == expected
    for bad in ({"until": "soon"}, {"since": "2026-03-02", "until": "2026-03-01"}):
        assert refusal(project.send("GET", "/memory/records", **bad), 400) == "until"
