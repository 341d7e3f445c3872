import pytest
from django.core.management import call_command

from learnmem.jobs.services.runner import run_due_jobs
from tests.clients import ago, key, refusal
from tests.conftest import later
from tests.databases import dump
from tests.memory.erasure.test_copies import export, imported


def experience(project):
    with later(hours=1):
        run_due_jobs()
    return {r["method"]: r for r in project.records(theme="teaching", status="active")}


def counts(project):
    found = experience(project)
    return {m: (r["experience"]["right"], r["experience"]["tried"]) for m, r in found.items()}


def coach(client, goal, method, *outcomes, on=None, **fields):
    for outcome in outcomes:
        given = client.observe("help", **{"goals": [goal], "method": method, "item": on, **fields})
        client.attempt(goal, outcome, "unknown", item=on, session=fields.get("session"))
    return given


@pytest.mark.parametrize(
    ("is_observed", "in_session", "fields"),
    [
        (True, False, {"on": "bar-12", "assistance": "hint"}),
        (False, False, {}),
        (True, True, {"goals": []}),
    ],
)
def test_each_method_has_its_own_counts(project, runtime, goal, is_observed, in_session, fields):
    client, session = runtime if is_observed else project, in_session and project.session()
    fields |= {"session": session.id} if session else {}
    for name in ("analogy", "Analogy ", "ANALOGY", "ana logy"):
        coach(client, goal, "metronome", "incorrect", **fields)
        coach(client, goal, name, "correct", **fields)
    if session:
        session.close()
    assert counts(project) == {"analogy": (4, 4), "metronome": (0, 4)}
    shown = [e["text"] for e in project.get("/memory/context", goal=goal)["inferences"]]
    assert any("after “analogy”, the next try was right 4 times of 4." in text for text in shown)
    assert any("after “metronome”, the next try was right 0 times of 4." in text for text in shown)
    assert all(("came from reports" in text) != is_observed for text in shown)


def test_it_names_the_conditions_and_cites_what_it_counted(project, runtime, goal):
    slip = runtime.attempt(goal, "incorrect", item="bar-12", mistake="rushed")
    given = coach(runtime, goal, "analogy", "correct", "partial", on="bar-12")
    record = experience(project)["analogy"]
    assert record["experience"] == {
        **{"tried": 2, "right": 1, "with_other_methods": 0, "reported": 0},
        **{"items": ["bar-12"], "slips": ["rushed"], "level": "not_yet"},
    }
    assert {slip["id"], given["id"]} < set(record["cites"])


def test_a_try_after_two_methods_counts_once_for_each_and_says_so(project, goal):
    for _ in range(2):
        for method in ("analogy", "analogy", "clapping"):
            project.observe("help", goals=[goal], method=method)
        project.attempt(goal)
        project.attempt(goal, "incorrect")
    assert counts(project) == {"analogy": (2, 2), "clapping": (2, 2)}
    assert "In 2 of these, another method" in experience(project)["analogy"]["text"]


def test_help_on_an_item_is_followed_by_the_try_at_that_item(project, goal):
    for _ in range(2):
        for method, item in (("analogy", "a"), ("clapping", "b"), ("humming", "c")):
            project.observe("help", goals=[goal], method=method, item=item)
        project.attempt(goal, "incorrect", item="b")
        project.attempt(goal, "ungraded", item="a")
        project.attempt(goal, item="a")
    assert counts(project) == {"analogy": (2, 2), "clapping": (0, 2)}


def test_help_with_no_method_goes_by_its_mode_or_rung(project, goal):
    for fields in ({"mode": "socratic"}, {"rung": 5}, {"assistance": "hint"}, {"rung": 1}):
        coach(project, goal, None, "correct", "correct", **fields)
    coach(project, goal, "for a visual learner", "correct", "correct")
    assert set(counts(project)) == {"guiding question", "worked example", "hint"}


def test_late_help_a_mark_and_a_correction_change_the_counts(project, goal):
    given = coach(project, goal, "analogy", "correct", "correct")
    work = project.attempt(goal, "ungraded", occurred_at=ago(days=2))
    project.observe("help", goals=[goal], method="analogy", occurred_at=ago(days=3))
    project.observe("help", goals=[goal], method="analogy", occurred_at=ago(days=40))
    assert counts(project) == {"analogy": (2, 2)}
    project.observe("evaluation", goals=[goal], outcome="incorrect", cites=[work["id"]])
    assert counts(project) == {"analogy": (2, 3)}
    project.correct(given, method="clapping")
    assert counts(project) == {"analogy": (1, 2)}
    call_command("rebuild")
    assert counts(project) == {"analogy": (1, 2)}


def test_it_is_as_private_and_as_erasable_as_its_help(project, goal):
    first = coach(project, goal, "CANARY", "correct", audience="adults")
    second = coach(project, goal, "CANARY", "correct")
    assert experience(project)["CANARY"]["audience"] == "adults"
    assert project.get("/memory/context", purpose="tutor")["inferences"] == []
    project.forget(first["id"], second["id"])
    assert counts(project) == {}
    assert "CANARY" not in dump()


def test_a_deleted_experience_returns_only_on_new_tries(project, goal):
    coach(project, goal, "analogy", "correct", "correct")
    project.forget(experience(project)["analogy"]["id"])
    coach(project, goal, "analogy", "incorrect")
    assert counts(project) == {}
    coach(project, goal, "analogy", "incorrect")
    assert counts(project) == {"analogy": (0, 2)}


def test_a_try_that_says_what_help_it_had_stands_in_for_the_help(project, goal):
    for outcome in ("correct", "incorrect"):
        project.attempt(goal, outcome, "hint")
        project.attempt(goal, method="clapping", item="bar-3")
    assert counts(project) == {"hint": (1, 2), "clapping": (2, 2)}


def test_an_entry_in_the_log_is_not_named_as_an_item(api, project, goal):
    entry = {"projects": [project.id], "goals": [goal], "outcome": "correct", "assistance": "hint"}
    for _ in range(2):
        api.post("/log", key=key(), **entry)
    assert experience(project)["hint"]["experience"]["items"] == []


def test_an_export_keeps_the_counts_and_shares_them_with_nobody(api, project, goal):
    given = coach(project, goal, "analogy", "correct", "incorrect")
    counted = {"method": "humming", "experience": {"tried": 3, "right": 3}, "cites": [given["id"]]}
    project.observe("inference", **counted)
    reach = f"/memory/records/{experience(project)['analogy']['id']}/reach"
    project.post(reach, is_global=True, global_for="everyone")
    coach(project, goal, "analogy", "correct")
    assert experience(project)["analogy"]["global_for"] == "everyone"
    with later(hours=1):
        copy = imported(api, export(project))
    assert counts(copy) == {"analogy": (2, 3), "humming": (3, 3)}
    assert [each["project"] for each in api.all("/global-records")] == [project.id]


def test_an_agent_writes_corrects_and_replaces_an_experience(project, goal):
    fields = {"goals": [goal], "cites": [project.attempt(goal)["id"]], "text": "On the left hand"}
    counted = {"method": "analogy", "experience": {"tried": 3, "right": 3}}
    written = project.observe("inference", **fields, **counted)
    written = project.correct(written, experience={"tried": 3, "right": 2})
    assert counts(project) == {"analogy": (2, 3)}
    package = project.send("GET", "/memory/context?format=markdown").text
    assert 'method: "analogy", next try right 2 of 3' in package.partition("## Teaching exp")[2]
    newer = project.observe("inference", theme="teaching", supersedes=written["id"], **fields)
    [shown] = project.get("/memory/context")["inferences"]
    assert (shown["id"], shown["theme"]) == (newer["id"], "teaching")


@pytest.mark.parametrize(
    ("fields", "named"),
    [
        ({"kind": "note", "theme": "teaching"}, "theme"),
        ({"theme": "profile"}, "theme"),
        ({"experience": {"tried": 2, "right": 1}}, "method"),
        ({"method": "analogy", "experience": {"tried": 2, "right": 3}}, "experience"),
        ({"method": "pictures, as a visual learner"}, "method"),
        ({"method": "analogy", "cites": []}, "cites"),
    ],
)
def test_an_unsound_experience_is_refused(project, fields, named):
    body = {"key": key(), "kind": "inference", "cites": [project.observe()["id"]], **fields}
    assert refusal(project.send("POST", "/memory/observe", body), 400) == named
