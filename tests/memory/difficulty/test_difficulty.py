"""What the other learners of a workspace teach about how hard a goal or a question is."""

import io
import json
import zipfile
from collections import defaultdict
from pathlib import Path

import pytest
from django.core.management import call_command

from learnmem.backups.services.backup import back_up
from learnmem.jobs.services.runner import run_due_jobs
from memory.difficulty.models import Contribution, Total
from memory.difficulty.services import sharing
from memory.records.models import Record
from memory.restore.services.restore import restore
from tests.clients import Project, ago, key, refusal
from tests.conftest import at_once


class Pupil:
    def __init__(self, api, title="Ratios", **fields):
        self.project = api.project(**fields)
        self.goal = self.project.goal(title)
        self.runtime = self.project.holding("attest", "observe", "read", "correct")

    def answer(self, item, outcome="correct", **fields):
        return self.runtime.attempt(self.goal, outcome, item=item, **fields)

    def stamp(self, item="hard"):
        """What a new attempt is stamped with. It is a report, so it teaches the table nothing."""
        return stamp_of(self.project.attempt(self.goal, item=item), self.goal)


def stamp_of(receipt, goal):
    return (Record.objects.get(id=receipt["id"]).difficulty or {}).get(goal)


def settle():
    run_due_jobs(kind=sharing.SHARE)


def struggling(api, count, **fields):
    """Pupils who have each missed the question "hard"."""
    pupils = [Pupil(api, **fields) for _ in range(count)]
    for pupil in pupils:
        pupil.miss = pupil.answer("hard", "incorrect")
    settle()
    return pupils


def table():
    """The totals, once they are seen to be the sums of the contributions."""
    parts = defaultdict(list)
    for each in Contribution.objects.all():
        parts[each.key].append(each)
    found = {t.key: (t.learners, t.weight, t.shortfall) for t in Total.objects.all()}
    assert found == {
        name: (
            len({c.child for c in own}),
            sum(c.weight for c in own),
            sum(c.shortfall for c in own),
        )
        for name, own in parts.items()
    }
    return found


def learners():
    return sorted(count for count, *_sums in table().values())


def test_a_school_of_thirty_learns_a_hard_and_an_easy_question(api):
    for number in range(30):
        pupil = Pupil(api, title=["Ratios", " ratios", "RATIOS"][number % 3])
        pupil.answer("easy", "correct" if number % 15 else "incorrect")
        pupil.answer("hard", "incorrect" if number % 10 else "correct")
    settle()
    new = Pupil(api)
    new.answer("first")
    hard, unmet, easy = (
        new.project.get(f"/goals/{new.goal}/state", item=item)["estimate"]
        for item in ("hard", "unmet", "easy")
    )
    assert hard + 0.2 < unmet < easy - 0.05
    assert new.stamp("easy")["item"] < new.stamp("unmet")["item"] == 0 < new.stamp("hard")["item"]
    assert learners() == [30, 30, 30]


def test_it_is_in_use_once_nothing_is_pending_and_five_others_have_met_it(api, outsiders):
    first, *_rest = struggling(api, 4)
    struggling(outsiders.api, 1)
    struggling(api, 1, title="Fractions")
    fifth, new = Pupil(api), Pupil(api)
    fifth.project.attempt(fifth.goal, "incorrect", item="hard")  # only a report
    settle()
    assert new.stamp() is None
    receipt = fifth.answer("hard", "incorrect", session=fifth.project.session().id)
    assert (receipt["freshness"]["pending"], new.stamp()) == (1, None)
    run_due_jobs(project_id=fifth.project.id)
    assert fifth.project.get("/memory/context")["freshness"]["pending"] == 0
    assert min(new.stamp().values()) > 0
    assert first.stamp() is None  # only four others
    assert Pupil(outsiders.api).stamp() is None
    assert not {"ratios", "hard", first.project.id} & {
        str(value).lower() for row in Total.objects.values_list() for value in row
    }


def test_a_childs_own_results_are_left_out(api):
    struggling(api, 5)
    child = Pupil(api, learner_name="Ash")
    before = child.stamp()
    other = Pupil(api, learner=child.project.get()["learner"])
    child.answer("hard"), other.answer("hard")
    settle()
    assert child.stamp() == other.stamp() == before != Pupil(api).stamp()


def test_one_childs_projects_count_once_however_they_were_joined(api):
    ash = api.post("/learners", name="Ash")["id"]
    own = struggling(api, 6, learner=ash)
    assert (learners(), own[0].stamp(), Pupil(api).stamp()) == ([1, 1], None, None)
    one, two, *_rest = struggling(api, 4)
    new = Pupil(api)
    assert (learners(), bool(new.stamp())) == ([5, 5], True)
    one.project.post("/links", project=two.project.id)
    assert (learners(), new.stamp()) == ([4, 4], None)
    own[0].project.patch(learner=None)
    assert (learners(), bool(new.stamp())) == ([5, 5], True)
    two.project.patch(learner=ash)
    one.project.delete()
    assert learners() == [4, 4]


def test_no_other_childs_work_or_erasure_moves_a_state(api):
    others, child = struggling(api, 5), Pupil(api)
    alone = Pupil(api, title="Unheard of")
    receipt = child.answer("hard")
    alone.answer("hard")
    state, stamp = child.project.state(child.goal), stamp_of(receipt, child.goal)
    assert state["estimate"] != alone.project.state(alone.goal)["estimate"]
    for other in others:
        other.project.delete()
    kept = table()
    call_command("rebuild", stdout=io.StringIO())
    assert child.project.state(child.goal) == state
    assert stamp_of(receipt, child.goal) == stamp
    assert table() != kept
    child.project.forget(receipt["id"])
    assert stamp_of(receipt, child.goal) is None


def test_only_the_server_sets_a_stamp(api):
    child = Pupil(api)
    body = {"key": key(), "kind": "attempt", "difficulty": {child.goal: {"goal": 1, "item": 1}}}
    assert refusal(child.runtime.send("POST", "/memory/observe", body), 400) == "difficulty"


def test_a_correction_keeps_its_stamp_and_stamps_only_the_goals_that_it_adds(api):
    child = Pupil(api)
    early = child.answer("hard")
    others = struggling(api, 6)
    assert stamp_of(child.project.correct(early, outcome="incorrect"), child.goal) is None
    assert stamp_of(child.runtime.correct(early, text="Typo"), child.goal) is None
    late = child.answer("hard")
    first = stamp_of(late, child.goal)
    others[0].project.delete()
    twin = child.project.goal("ratios")
    both = child.runtime.correct(late, goals=[child.goal, twin])
    assert stamp_of(both, child.goal) == first != stamp_of(both, twin) == child.stamp()
    assert stamp_of(child.runtime.correct(both, goals=[twin]), child.goal) is None


def test_a_corrected_outcome_changes_the_share(api):
    [pupil] = struggling(api, 1)
    pupil.runtime.correct(pupil.miss, outcome="correct")
    settle()
    assert [shortfall < 0 for *_rest, shortfall in table().values()] == [True, True]


@pytest.mark.parametrize("what", ["record", "session", "goal", "project", "learner", "retention"])
def test_forgetting_takes_the_share_out_at_once_and_a_restore_does_too(
    api, what, settings, tmp_path
):
    settings.JOURNAL = tmp_path / "journal.jsonl"
    struggling(api, 1)
    before, child = table(), Pupil(api, learner_name="Ash")
    session = child.project.session().id
    ids = [
        child.answer(item, session=session, occurred_at=ago(days=40))["id"]
        for item in ("hard", "only mine")
    ]
    settle()
    assert learners() == [1, 2, 2]
    back_up(tmp_path / "b.zip")
    {
        "record": lambda: child.project.forget(*ids),
        "session": lambda: child.project.forget(session=session),
        "goal": lambda: child.project.delete(f"/goals/{child.goal}"),
        "project": child.project.delete,
        "learner": lambda: api.delete(f"/learners/{child.project.get()['learner']}"),
        "retention": lambda: (
            api.post("/workspace/retention", days=30),
            run_due_jobs(kind="expire"),
        ),
    }[what]()
    assert table() == before
    restore(tmp_path / "b.zip", None, without_journal=False, replace=True)
    assert table() == before
    settle()
    assert table() == before


def test_what_is_not_forgotten_stays_in_batch_by_batch(api, monkeypatch):
    monkeypatch.setattr(sharing, "BATCH_SIZE", 2)
    child = Pupil(api)
    first, *_rest = [child.answer(f"q{n}") for n in range(6)]
    settle()
    assert learners() == [1] * 7
    child.project.forget(first["id"])
    settle()
    assert learners() == [1] * 6


def test_a_workspace_takes_its_table_with_it(api, outsiders):
    struggling(outsiders.api, 1)
    theirs = table()
    struggling(api, 2)
    api.post("/workspace/erase", name="Home")
    assert table() == theirs


def test_a_renamed_goal_moves_its_share_unless_its_evidence_is_set_apart(api):
    struggling(api, 1)
    one, two = struggling(api, 2, title="Ratio")
    assert learners() == [1, 1, 2, 2]
    for pupil, keeps in ((one, True), (two, False)):
        change = {"title": "Ratios", "expected_version": 1, "keeps_evidence": keeps}
        pupil.project.patch(f"/goals/{pupil.goal}", **change)
    settle()
    assert learners() == [2, 2]


def test_a_copy_keeps_its_stamps_and_is_the_same_child(api, outsiders):
    struggling(api, 5)
    child = Pupil(api)
    child.answer("hard")
    content = child.project.send("GET", "/export").content
    api.upload(content, vouch=True)
    outsiders.api.upload(content)  # its records become reports
    settle()
    assert learners() == [6, 6]
    moved = Project(outsiders.api, outsiders.api.upload(content, vouch=True).json()["id"])
    settle()
    assert learners() == [1, 1, 6, 6]
    [state] = moved.all("/memory/states")
    assert state["estimate"] == child.project.state(child.goal)["estimate"]

    document, edited = (
        json.loads(zipfile.ZipFile(io.BytesIO(content)).read("project.json")),
        io.BytesIO(),
    )
    document["memory"]["records"][0]["difficulty"][child.goal]["item"] = 1e300
    with zipfile.ZipFile(edited, "w") as file:
        file.writestr("project.json", json.dumps(document))
    assert "difficulty" in refusal(api.upload(edited.getvalue()), 400)


def test_results_from_before_an_upgrade_are_shared(transactional_db, settings, tmp_path):
    settings.JOURNAL, settings.DATA_DIR = tmp_path / "journal.jsonl", tmp_path
    backup = Path(__file__).parents[2] / "released/0.1.0/backup.zip"
    restore(backup, None, without_journal=True, replace=True)
    settle()
    assert set(learners()) == {1}


def test_jobs_erasures_and_links_at_once_keep_the_sums_true(api):
    pupils = struggling(api, 6)
    for number, pupil in enumerate(pupils):
        for item in sorted("abc", reverse=bool(number % 2)):
            pupil.answer(item)
    at_once(
        *(lambda p=p: run_due_jobs(project_id=p.project.id) for p in pupils),
        pupils[0].project.delete,
        lambda: pupils[1].project.forget(pupils[1].miss["id"]),
        lambda: pupils[2].project.post("/links", project=pupils[3].project.id),
    )
    settle()
    assert learners() == [3, 4, 4, 4, 4]
