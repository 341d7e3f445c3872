"""Consolidation reads only what changed, and concludes the same as if it had read everything."""

import random
from datetime import timedelta

import pytest
from django.core.management import call_command
from django.db.models.signals import post_init

from learnmem import clock
from learnmem.jobs.services.runner import run_due_jobs
from memory.consolidation.models import Checkpoint
from memory.consolidation.services import job, trails
from memory.records.models import Record
from tests.clients import ago, key
from tests.conftest import later

COMPARED = ("subject", "text", "cites", "stage", "valid_from", "valid_until", "audience", "item")


@pytest.fixture(autouse=True)
def small_steps(monkeypatch):
    monkeypatch.setattr(trails, "SPACING", 4)


def settle():
    with later(minutes=31):
        run_due_jobs()


def conclusions():
    current = Record.objects.filter(status="active", subject__isnull=False)
    return list(current.order_by("subject").values_list(*COMPARED))


class History:
    """Days of work in any order, with the marks, corrections and rejections that follow."""

    def __init__(self, project, runtime, seed):
        self.project, self.runtime, self.chance = project, runtime, random.Random(seed)
        first = project.goal()
        self.goals = [first, project.goal("Rates", prerequisites=[first])]
        self.goals.append(project.goal("Air", kind="performance"))
        self.began = clock.now() - timedelta(days=40)

    def work(self, day):
        pick = self.chance.choice
        session = self.project.session() if self.chance.random() < 0.7 else None
        for _ in range(4):
            late = timedelta(days=pick([0, 0, 0, 2]), seconds=self.chance.randrange(3000))
            slip = {"outcome": "incorrect", "mistake": pick(["rushed", None])}
            right = {"outcome": "correct", "assistance": "none"}
            attempts = [("attempt", slip), ("attempt", right)] * 4
            kind, fields = pick([*attempts, ("help", {"rung": 5}), ("note", {})])
            pick([self.runtime, self.runtime, self.project]).observe(
                kind,
                occurred_at=(self.began + timedelta(days=day) - late).isoformat(),
                session=session and session.id,
                item=pick(["a", "b", key()]),
                goals=[pick(self.goals)],
                **fields,
            )
        if session:
            session.close()

    def mend(self, day):
        pick, deed, work = self.chance.choice, self.chance.randrange(8), self._some("attempt")
        if work and deed == 0:
            self.runtime.observe("evaluation", cites=[work["id"]], outcome="incorrect")
        elif work and deed < 4:
            changes = [{"outcome": "correct"}, {"goals": [pick(self.goals)]}]
            changes += [{"occurred_at": ago(days=35)}, *[{"audience": "adults"}] * (day > 10)]
            self.runtime.correct(work, **pick(changes))
        elif deed == 4 and (note := self._some("note")):
            self.runtime.correct(note, text=f"Mended on day {day}")
        elif deed == 5 and (guess := self._some("inference")):
            body = {"record": guess["id"], "expected_version": guess["version"], "reason": "No"}
            self.project.post("/memory/correct", key=key(), reject=True, **body)

    def _some(self, kind):
        latest = Record.objects.filter(status="active", kind=kind).order_by("-seq")[:12]
        return self.project.record(self.chance.choice(list(latest)).id) if latest else None


@pytest.mark.parametrize("seed", [1])
def test_any_history_gives_the_same_conclusions_as_from_scratch(project, runtime, seed):
    history = History(project, runtime, seed)
    for day in range(20):
        history.work(day)
        history.mend(day)
        if day % 4:
            settle()
        if day % 10 == 9:
            resumed = conclusions()
            call_command("rebuild")
            assert resumed == conclusions()
    assert Checkpoint.objects.exists()


def test_a_small_change_reads_as_much_after_a_long_history(api, monkeypatch):
    read = []

    def note(instance, **signal):
        read.append(instance)

    def judged(*args, real=trails.tries_of, **options):
        read.extend(found := real(*args, **options))
        return found

    monkeypatch.setattr(trails, "tries_of", judged)

    def cost_after(days):
        project = api.project()
        goal = project.goal()
        for day in range(days, 0, -1):
            session = project.session()
            attempt = {
                "kind": "attempt",
                "goals": [goal],
                "outcome": "correct",
                "session": session.id,
            }
            records = [
                attempt | {"key": key(), "occurred_at": ago(days=day + 2)} for _ in range(30)
            ]
            project.post("/memory/observe", observations=records)
            session.close()
        old_note = project.observe(occurred_at=ago(days=99))
        work = project.attempt(goal)
        settle()
        read.clear()
        for change in (
            lambda: project.attempt(goal, occurred_at=ago(days=1)),
            lambda: project.observe("evaluation", cites=[work["id"]], outcome="incorrect"),
            lambda: project.correct(project.record(old_note["id"]), text="Mended"),
        ):
            change()
            post_init.connect(note, Record)
            settle()
            post_init.disconnect(note, Record)
        return len(read)

    assert cost_after(12) <= 1.2 * cost_after(2)


def test_a_long_run_saves_in_turns_and_misses_no_correction_between_them(
    project, goal, monkeypatch
):
    monkeypatch.setattr(job, "CITED_IN_A_TURN", 1)
    session = project.session()
    work = project.attempt(goal, session=session.id)
    session.close()

    def correcting_after_the_first(portions, size):
        monkeypatch.undo()
        yield portions[:1]
        project.correct(project.record(work["id"]), outcome="incorrect")

    monkeypatch.setattr(job, "in_turns", correcting_after_the_first)
    settle()
    for theme in ("session", "goal"):
        assert "not right yet" in project.records(theme=theme, status="active")[0]["text"]


def test_forgetting_takes_the_checkpoints_at_once(project, goal):
    slips = [project.attempt(goal, "incorrect", mistake="SECRET")["id"] for _ in range(5)]
    settle()
    assert Checkpoint.objects.filter(data__contains="SECRET").exists()
    project.forget(*slips)
    assert not Checkpoint.objects.exists()
