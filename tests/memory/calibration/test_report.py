"""The admin's report of how often each level came true."""

import json
import random
from collections import Counter, defaultdict
from io import StringIO

import pytest
from django.core.management import call_command

from learnmem.jobs.services.runner import run_due_jobs
from learnmem.vocabulary import Level
from learnmem.workspaces.principal import Role
from memory.calibration import services
from memory.calibration.models import Scorecard
from memory.judgments.rules.calibration import by_level
from tests.clients import refusal
from tests.conftest import signed_in


def command(*flags):
    output = StringIO()
    call_command("calibration", *flags, stdout=output)
    return output.getvalue()


def answer(project, outcomes):
    runtime, goal = project.holding("attest", "observe"), project.goal()
    return [runtime.attempt(goal, outcome)["id"] for outcome in outcomes]


def test_each_level_is_scored_on_the_attempts_that_followed_it(
    api, admin, outsiders, runtime, goal
):
    assert "nothing to check yet" in admin.get("/calibration").text
    answer(outsiders.api.project(), ["correct"] * 3)
    chance, level, followed = random.Random(2), None, defaultdict(list)
    for number in range(40):
        right = chance.random() < number / 25
        followed[level].append(right)
        level = runtime.attempt(goal, "correct" if right else "incorrect")["states"][0]["level"]
    report = api.get("/calibration")
    assert (report["attempts"], report["is_rough"], report["projects_pending"]) == (39, True, 0)
    assert {"not_yet", "getting_there", "on_own"} <= followed.keys()
    assert {row["level"]: (row["attempts"], row["right"]) for row in report["levels"]} == {
        level: (len(after), sum(after) / len(after) if after else None)
        for level in ("not_yet", "with_help", "getting_there", "on_own", "secure")
        for after in [followed[level]]
    }
    printed = json.loads(command("--json", "--workspace", api.get("/me")["workspace"]))
    assert printed["levels"] == report["levels"]
    assert printed["auc"] == pytest.approx(report["auc"], abs=0.01)
    for shown in (admin.get("/calibration").text, command()):
        assert all(words in shown for words in ("Getting there", "Too few to say", "70%", "rough"))


@pytest.mark.parametrize(
    ("right", "attempts", "finding"),
    [(0, 29, "too_few"), (70, 100, "held"), (65, 100, "close"), (650, 1000, "short")],
)
def test_a_word_falls_short_only_beyond_chance(right, attempts, finding):
    counts = Counter(
        {(Level.ON_OWN, 0.8, True): right, (Level.ON_OWN, 0.8, False): attempts - right}
    )
    assert [row.finding for row in by_level(counts) if row.attempts] == [finding]


def test_a_job_counts_what_a_request_has_no_time_for(api, admin, monkeypatch):
    monkeypatch.setattr(services, "RECORDS_IN_A_REQUEST", 2)
    small, large, other = api.project(), api.project(), api.project()
    answer(small, ["correct"] * 2), answer(other, ["correct"] * 3)
    first, *_rest = answer(large, ["correct"] * 4)

    def counted():
        report = api.get("/calibration")
        return report["attempts"], report["projects_pending"]

    assert counted() == (1, 2)
    assert "2 Projects is still being counted" in admin.get("/calibration").text
    run_due_jobs(kind=services.COUNT)
    assert counted() == (6, 0)
    large.forget(first)
    assert not Scorecard.objects.filter(project=large.id).exists()
    assert counted() == (3, 1)
    run_due_jobs(kind=services.COUNT)
    assert counted() == (5, 0)


def test_counts_of_a_record_that_was_forgotten_meanwhile_are_not_saved(api, project, monkeypatch):
    first, *_rest = answer(project, ["correct"] * 3)
    counts_of = services.counts_of

    def then_forget(*given):
        found = counts_of(*given)
        project.forget(first)
        return found

    monkeypatch.setattr(services, "counts_of", then_forget)
    report = api.get("/calibration")
    assert (report["attempts"], report["projects_pending"]) == (0, 1)


def test_only_an_admin_sees_it(family, project):
    teacher = family.add("sam", Role.ADULT)
    assert signed_in(teacher).get("/calibration").status_code == 403
    for caller in (family.token_of(teacher), project.holding("read").root):
        refusal(caller.send("GET", "/calibration"), 403)
