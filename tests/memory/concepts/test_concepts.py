import json
import os
from pathlib import Path

import pytest

from memory.concepts.student import commands
from tests.clients import key, refusal
from tests.databases import dump

MODEL = {
    "schema_version": "1.0",
    "metadata": {
        "created": "2025-01-01T10:00:00",
        "last_updated": "2025-03-09T02:30:00.123456",
        "student_profile": "Café owner",
    },
    "teaching_preferences": {"pace": "slow"},
    "concepts": {
        "std::vector": {
            "mastery": 60,
            "confidence": "medium",
            "first_encountered": "2025-01-02T09:00:00",
            "last_reviewed": "2025-03-09T02:30:00",
            "struggles": ["b", "a", "b"],
            "breakthroughs": ["It grows\nby itself"],
            "related_concepts": ["Pointers", "Untracked"],
            "tags": ["c++"],
        },
        "Pointers": {
            "mastery": 30,
            "confidence": "low",
            "first_encountered": "2025-01-01T09:00:00+01:00",
            "last_reviewed": "2999-01-01T00:00:00",
            "struggles": [],
            "breakthroughs": [],
            "related_concepts": ["std::vector"],
        },
    },
    "misconceptions": [
        {
            "concept": "Pointers",
            "belief": "Are ints",
            "correction": "No",
            "date_identified": "2025-02-02T10:00:00",
            "resolved": False,
            "date_resolved": None,
        },
        {
            "date": "2025-02-01T10:00:00",
            "concept": "pointers",
            "misconception": "Own it",
            "correction": "",
            "resolved": True,
        },
        {
            "date": "soon",
            "concept": "Gone",
            "misconception": "X",
            "correction": "Y",
            "resolved": False,
        },
    ],
    "sessions": [
        {
            "date": "2025-02-01T16:00:00",
            "duration_minutes": 45,
            "concepts_covered": ["Pointers"],
            "notes": "Read",
        }
    ],
}


def upload(project, model):
    content = model if isinstance(model, bytes) else json.dumps(model).encode()
    return project.upload(content, f"{project.prefix}/concepts/import")


@pytest.fixture
def student(transactional_db, settings, tmp_path, capsys, monkeypatch):
    """The command, on this machine's data."""
    settings.DATA_DIR = tmp_path
    for name in ("URL", "TOKEN", "PROJECT"):
        monkeypatch.delenv(f"LEARNMEM_{name}", raising=False)

    def run(*arguments):
        try:
            commands.main(list(map(str, arguments)))
        except SystemExit as failure:
            return f"FAILED {failure.code}"
        return capsys.readouterr().out

    return run


def test_a_file_comes_back_as_it_went_in_with_either_spelling(api):
    project = api.project(timezone="America/New_York")
    assert upload(project, MODEL).is_success
    count = len(project.records())
    assert upload(project, MODEL).json()["results"] == ["All of it was already here."]
    assert (project.get("/concepts/export"), len(project.records())) == (MODEL, count)
    held = project.get("/concepts", name="POINTERS")["misconceptions"]
    assert [(each["belief"], each["index"]) for each in held] == [("Own it", None), ("Are ints", 0)]
    assert sorted(len(goal["prerequisites"]) for goal in project.all("/goals")) == [0, 1]


@pytest.mark.skipif(not os.environ.get("LEARNMEM_SAMPLES"), reason="LEARNMEM_SAMPLES is not set")
def test_the_programs_own_sample_comes_back_whole(student):
    file = Path(os.environ["LEARNMEM_SAMPLES"], "student-model", "sample_model.json")
    student("import", file)
    assert json.loads(student("export")) == json.loads(file.read_text())


@pytest.mark.parametrize(
    ("content", "field"),
    [
        (b"{", "file"),
        (b"[]", "file"),
        (b"{}", "file.concepts"),
        ({"concepts": {"A": {}, "a": {}}}, "file.concepts"),
        ({"concepts": {"A": {}, "B": {"mastery": 101}}}, "file.concepts.B.mastery"),
        ({"concepts": {"A": {}, "": {}}}, "file.concepts."),
        ({"concepts": {"A": {"note": "\x00"}}}, "file.concepts"),
        (
            {"concepts": {"A": {}}, "misconceptions": [{"concept": "A"}]},
            "file.misconceptions[0].belief",
        ),
    ],
)
def test_a_faulty_file_names_its_fault_and_saves_nothing(project, content, field):
    assert refusal(upload(project, content), 400) == field
    assert (project.all("/goals"), project.records()) == ([], [])


def test_a_report_moves_no_level_and_stands_beside_the_evidence(project, runtime):
    goal = project.goal("Closures")
    runtime.attempt(goal, "incorrect")
    body = {
        "key": "k",
        "changes": [{"action": "add", "concept": "closures", "mastery": 95, "confidence": "high"}],
    }
    project.post("/concepts", **body), project.post("/concepts", **body)
    [concept] = project.get("/concepts")["concepts"]
    assert (concept["goal"], concept["mastery"], concept["level"]) == (goal, 95, "not_yet")
    assert len(project.records(kind="self_report")) == 1
    assert refusal(project.send("POST", "/concepts", body | {"profile": "x"}), 409) == "key"
    body["changes"][0]["concept"] = "New"
    assert (
        project.holding("learn").send("POST", "/concepts", body | {"key": key()}).status_code == 403
    )


def test_what_is_forgotten_stays_out_even_if_the_file_comes_again(project):
    model = {"concepts": {"A": {"mastery": 1, "confidence": "low", "struggles": ["CANARY-7Q"]}}}
    upload(project, model)
    project.forget(project.records()[-1]["id"])
    upload(project, model)
    assert "CANARY" not in dump()


def test_a_profile_that_has_ended_is_not_given(project):
    for profile in ("Self-taught", "At college"):
        project.post("/concepts", key=key(), profile=profile)
    project.correct(project.records(kind="note")[-1], valid_until="2020-01-01")
    assert project.get("/concepts")["profile"] == ""


def test_the_commands_need_no_set_up(student):
    assert "No concepts yet" in student("list")
    student("init", "--profile", "Self-taught")
    assert "not tracked yet" in student(
        "add", "std::vector", 40, "low", "--related", "Pointers, RAII"
    )
    student("add", "Pointers", 30, "medium")
    assert "already tracked" in student("add", "POINTERS", 1, "low")
    student("update", "STD::VECTOR", "--mastery", 70)
    student("struggle", "std::vector", "growth \x1b[2J")
    assert "already noted" in student("struggle", "std::vector", "growth \x1b[2J")
    student("unlink", "std::vector", "raii")
    shown = student("show", "std::Vector")
    for expected in (
        "70% (your own report)",
        "low",
        "Not seen yet",
        "growth  [2J",
        "Pointers (you say 30%",
    ):
        assert expected in shown
    assert "RAII" not in shown
    assert "Look first at: Pointers" in student("related", "std::vector")
    assert (
        student("show", "pointer")
        == "FAILED learnmem student: There is no concept “pointer”. Did you mean “Pointers”?"
    )
    assert "mastery: " in student("update", "Pointers", "--mastery", 101)
    assert "Self-taught" in student("info")


def test_misconceptions_are_counted_among_the_open_ones(student):
    student("add", "Hooks", 50, "low")
    for belief in ("First", "Second", "Third"):
        student("misconception", "add", "hooks", "--belief", belief, "--correction", "No")
    student("misconception", "resolve", "Hooks", 0), student("misconception", "resolve", "Hooks", 1)
    assert "1 open" in student("misconception", "resolve", "Hooks", 1)
    assert "[0] Open" in student("misconception", "list", "Hooks", "--unresolved")
    held = json.loads(student("export"))["misconceptions"]
    assert [(each["belief"], each["resolved"]) for each in held] == [
        ("First", True),
        ("Second", False),
        ("Third", True),
    ]


def test_the_end_of_a_session_is_saved_whole_or_not_at_all(student):
    student("add", "std::map", 10, "low"), student("add", "std", 10, "low")
    good = [
        "--update",
        "std::map:70:medium",
        "--struggle",
        "std::map:why std::less: odd",
        "--breakthrough",
        "std:it is big",
    ]
    before = student("export")
    for bad in (
        ["--struggle", "Sets:x"],
        ["--update", "std:170:low"],
        ["--update", "std"],
        ["--struggle", "std"],
    ):
        assert student("session-end", *good, *bad).startswith("FAILED")
    assert student("export") == before
    student("session-end", *good)
    saved = json.loads(student("export"))["concepts"]
    assert (saved["std::map"]["mastery"], saved["std::map"]["struggles"]) == (
        70,
        ["why std::less: odd"],
    )
    assert saved["std"]["breakthroughs"] == ["it is big"]


def test_importing_again_neither_doubles_a_belief_nor_opens_it_again(project):
    def bring(**more):
        belief = {"concept": "Loops", "misconception": "Start at 1", "correction": "At 0", **more}
        content = json.dumps({"concepts": {}, "misconceptions": [belief]}).encode()
        assert project.root.upload(content, f"{project.prefix}/concepts/import").is_success
        return [each.get("resolved") for each in project.get("/concepts/export")["misconceptions"]]

    assert bring() == bring(date="2025-01-01") == [None]
    assert bring(resolved=True) == bring() == [True]


def test_a_belief_that_came_before_its_concept_can_be_resolved(project):
    content = json.dumps(MODEL).encode()
    project.root.upload(content, f"{project.prefix}/concepts/import")
    add = {"action": "add", "concept": "gone", "mastery": 5, "confidence": "low"}
    resolve = {"action": "resolve", "concept": "Gone", "index": 0}
    project.post("/concepts", key=key(), changes=[add, resolve])
    assert project.get("/concepts/export")["misconceptions"][2]["resolved"]


def test_a_date_that_cannot_be_read_is_pointed_out(project):
    reply = project.root.upload(json.dumps(MODEL).encode(), f"{project.prefix}/concepts/import")
    assert "“soon”" in reply.json()["results"][1]
