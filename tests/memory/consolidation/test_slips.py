"""A slip that recurs in one item, as an outside coach would send it."""

from datetime import datetime, timedelta
from itertools import count

import pytest
from django.core.management import call_command

from learnmem import clock
from learnmem.jobs.services.runner import run_due_jobs
from tests.conftest import later

TAKES = {
    "+": {"outcome": "correct"},
    "?": {"outcome": "correct", "assistance": "unknown"},
    "h": {"outcome": "correct", "assistance": "hint"},
    "-": {"outcome": "incorrect"},
    "r": {"outcome": "partial", "mistake": "rushed"},
    "w": {"outcome": "correct", "mistake": "rushed bar 12"},
    "o": {"outcome": "correct", "item": "bar-3"},
    "b": {"outcome": "correct", "item": "bar-12"},
}


@pytest.fixture
def play(project):
    """Plays takes, a minute apart. A space begins a new day."""
    days, began = count(), clock.now() - timedelta(days=60)

    def play(goal, script, coach=project, **fields):
        ids = []
        for day, takes in zip(days, script.split(), strict=False):
            for minute, take in enumerate(takes):
                at = (began + timedelta(days=day, minutes=minute)).isoformat()
                ids.append(coach.attempt(goal, occurred_at=at, **fields | TAKES[take])["id"])
        settle()
        return ids

    return play


@pytest.fixture
def piece(project):
    return project.goal("Minuet", kind="performance")


def settle():
    with later(minutes=31):
        run_due_jobs()


def guesses(project, **filters):
    return project.records(kind="inference", status="active", **filters)


@pytest.mark.parametrize(
    ("kind", "script", "expected"),
    [
        ("performance", "r", []),
        ("performance", "r+++r", []),
        ("performance", "--", ["hypothesis"]),
        ("performance", "rooo rooo", ["hypothesis"]),
        ("performance", "rr +++", ["ended"]),
        ("performance", "rr hhh", ["hypothesis"]),
        ("performance", "ww ? ? ?", ["ended"]),
        ("performance", "rrr ooo ooo ooo", ["confirmed"]),
        ("performance", "rrr ++r+", ["confirmed"]),
        ("fact", "--", []),
        ("fact", "- -", ["hypothesis"]),
        ("fact", "- - - + + +", ["ended"]),
        ("skill", "rrr", []),
        ("skill", "-----", ["confirmed"]),
        ("skill", "r r ooo", ["hypothesis"]),
        ("skill", "rhrrrr + + +", ["ended"]),
    ],
)
def test_slips_on_one_item(project, play, kind, script, expected):
    play(project.goal("Minuet", kind=kind), script, item="bar-12")
    found = guesses(project, theme="misconception")
    assert [(g["item"], g["stage"]) for g in found] == [("bar-12", s) for s in expected]


@pytest.mark.parametrize(
    ("kind", "script", "stage"),
    [
        ("performance", "wwww", "confirmed"),
        ("performance", "www ooo ooo ooo", "confirmed"),
        ("performance", "www bbb", "ended"),
        ("performance", "ww ???", "ended"),
        ("skill", "www + + +", "ended"),
    ],
)
def test_a_slip_named_in_takes_of_the_whole_piece(project, play, kind, script, stage):
    play(project.goal("Minuet", kind=kind), script)
    [guess] = guesses(project)
    assert (guess["stage"], "rushed bar 12" in guess["text"]) == (stage, True)


def test_a_spell_ends_with_its_date_and_another_can_begin(project, runtime, play, piece):
    bad = play(piece, "rrr", runtime, item="bar-12")
    [guess] = guesses(project, item="bar-12")
    assert guess["text"] == "In “Minuet”, “bar-12” has gone wrong more than once: rushed."
    clean = play(piece, "+ + + +", runtime, item="bar-12")
    assert project.get("/memory/context")["inferences"] == []
    again = play(piece, "r r", runtime, item="bar-12")
    at = {each: project.record(each)["occurred_at"] for each in (bad[0], clean[2], again[0])}
    history = project.records(kind="inference", item="bar-12")
    assert [(r["stage"], r["valid_from"], r["valid_until"]) for r in history] == [
        ("confirmed", at[bad[0]], None),
        ("ended", at[bad[0]], at[clean[2]]),
        ("hypothesis", at[again[0]], None),
    ]


def test_a_spell_that_ended_between_two_runs_keeps_its_date(project, play, piece):
    takes = play(piece, "rr +++ rr", item="bar-12")
    [guess] = guesses(project)
    day = datetime.fromisoformat(project.record(takes[4])["occurred_at"])
    assert guess["text"].endswith(f"An earlier spell ended on {day.day} {day:%B %Y}.")


def test_reports_do_not_end_a_slip_that_was_observed(project, runtime, play, piece):
    play(piece, "rr", runtime, item="bar-12")
    play(piece, "+++", item="bar-12")
    assert [guess["stage"] for guess in guesses(project)] == ["hypothesis"]


def test_retries_at_an_activitys_question_raise_nothing(project, start, step):
    session = start(step)
    for wrong in range(5):
        session.answer(session.steps[0], wrong)
    session.close()
    run_due_jobs()
    assert guesses(project, theme="misconception") == []


@pytest.mark.parametrize("fields", [{"item": "bar-12"}, {}])
def test_an_agents_inference_ends_when_its_item_is_clean(project, play, piece, fields):
    [slip] = play(piece, "r", item="bar-12")
    at = project.record(slip)["occurred_at"]
    project.observe("inference", text="Rushes the run", cites=[slip], occurred_at=at, **fields)
    play(piece, "ooo + +", item="bar-12")
    assert [guess["stage"] for guess in guesses(project)] == ["hypothesis"]
    [clean] = play(piece, "+", item="bar-12")
    call_command("rebuild")
    [guess] = guesses(project)
    assert (guess["stage"], guess["version"], guess["cites"][-1]) == ("ended", 2, clean)
    assert guess["valid_until"] == project.record(clean)["occurred_at"]
    project.forget(clean)
    settle()
    [guess] = guesses(project)
    assert (guess["stage"], guess["valid_until"], guess["cites"]) == ("hypothesis", None, [slip])
