"""A restore undoes no decision that protects someone, and deletes nothing by itself."""

import io
import zipfile

import pyrage
import pytest
from django.core.management import CommandError, call_command
from django.test import Client

from learnmem.backups.services.backup import back_up
from learnmem.backups.services.expiry import delete_expired
from learnmem.jobs.services.runner import run_due_jobs
from learnmem.workspaces.principal import Role
from memory.restore.services.restore import restore
from tests.clients import Project, ago, key, refusal
from tests.conftest import PASSWORD, later, signed_in
from tests.databases import dump
from tests.memory.erasure.test_copies import export, guesses, slip
from tests.platform.learners.test_cards import device, sign_in
from worker.tasks import expire

NEW_PASSWORD, PASSPHRASE = "quince ladder otter", "four odd words together"


@pytest.fixture(autouse=True)
def own_journal(settings, tmp_path):
    settings.JOURNAL = tmp_path / "journal.jsonl"


@pytest.fixture
def backup(tmp_path):
    """Makes one, and returns what restores it."""

    def backup():
        back_up(tmp_path / "b.zip")
        return lambda **how: restore(
            tmp_path / "b.zip", None, **{"without_journal": False, "replace": True} | how
        )

    return backup


def signs_in(password):
    return Client().post("/sign-in", {"username": "robin", "password": password}).status_code == 302


def test_what_was_decided_about_the_memory_holds(api, project, runtime, goal, backup):
    note = project.observe(text="HIDDEN", topic="interest")
    slip(runtime, goal, 2)
    go_back = backup()
    project.correct(note, audience="adults")
    [guess] = guesses(project)
    ruling = {"record": guess["id"], "expected_version": 1, "reason": "No", "reject": True}
    project.post("/memory/correct", key=key(), **ruling)
    late = {"key": "once", "kind": "note", "text": "FORGOTTEN"}
    written, content = project.post("/memory/observe", **late), export(project)
    project.forget(written["id"])
    go_back()
    run_due_jobs()
    assert ("HIDDEN" in str(project.records()), guesses(project)) == (True, [])
    assert "HIDDEN" not in str(project.get("/own/records"))
    project.send("POST", "/memory/observe", late)
    with later(hours=1):
        copy = Project(api, api.upload(content).json()["id"])
    assert ("HIDDEN" in str(copy.get("/own/records")), "FORGOTTEN" in dump()) == (False, False)


def test_a_preference_that_was_kept_to_one_child_stays_so(api, backup):
    project, sibling = api.project(learner_name="Ana"), api.project(learner_name="Ben")
    reach = f"/memory/records/{project.observe(topic='preference', text='Hum it')['id']}/reach"
    project.post(reach, is_global=True, global_for="everyone")
    assert len(sibling.all("/memory/shared")) == 1
    go_back = backup()
    project.post(reach, is_global=True, global_for="learner")
    go_back()
    assert sibling.all("/memory/shared") == []


def test_what_has_ended_stays_ended(project, runtime, goal, backup):
    replaced, resumed = project.observe(text="60 bpm"), project.observe(text="No nuts")
    slip(runtime, goal, 2)
    go_back = backup()
    project.observe(text="96 bpm", supersedes=replaced["id"])
    project.correct(project.correct(resumed, valid_until=ago(days=1)), valid_until=None)
    project.correct(guesses(project)[0], valid_until=ago(seconds=0))
    go_back()
    run_due_jobs()
    context = project.get("/memory/context")
    assert ([each["text"] for each in context["background"]], context["inferences"]) == (
        ["No nuts"],
        [],
    )


def test_what_was_decided_about_access_holds(family, api, admin, project, backup):
    group = f"/classes/{api.post('/classes', name='5B')['id']}"
    pupil = api.post(f"{group}/pupils", names="Ada")["rows"][0]["project"]
    project.patch(learner_name="Sam")
    namesake = api.project(learner=project.get()["learner"])
    cards = api.post("/cards", projects=[project.id])
    go_back = backup()
    form = {"name": "Robin", "current_password": PASSWORD, "password": NEW_PASSWORD}
    admin.post("/account", {"nonce": key(), **form})
    api.patch(f"{group}/pupils/{pupil}", has_left=True)
    namesake.delete(f"/links/{project.id}")
    [old] = cards["cards"]
    new = api.post(f"/cards/{old['id']}/reset")
    assert not go_back().cards_to_reprint
    assert [signs_in(password) for password in (PASSWORD, NEW_PASSWORD)] == [False, True]
    assert ([each["id"] for each in api.get(group)["former"]], project.all("/links")) == (
        [pupil],
        [],
    )
    assert sign_in(device(cards["code"]), new).status_code == 302


def test_a_card_that_ended_in_a_join_does_not_come_back(api, admin, backup):
    first, second = (api.project(learner_name=name) for name in ("Maya", "Mia"))
    cards, go_back = api.post("/cards"), backup()
    join = {"other": second.id}
    assert "same child’s?" in admin.post(f"/projects/{first.id}/link", join).text
    admin.post(f"/projects/{first.id}/link", join | {"confirmed": ""})
    assert go_back().cards_to_reprint
    after = api.get("/cards")["cards"]
    assert [a["secret"] == b["secret"] for a, b in zip(after, cards["cards"], strict=True)] == [
        True,
        False,
    ]


@pytest.mark.parametrize("without_journal", [False, True])
def test_a_retention_period_that_was_ended_stays_ended(api, project, backup, without_journal):
    project.observe(text="Likes trains", occurred_at=ago(days=20))
    api.post("/workspace/retention", days=30)
    go_back = backup()
    api.post("/workspace/retention", days=None)
    with later(days=20):
        assert go_back(without_journal=without_journal).retention_turned_off == without_journal
        expire()
        run_due_jobs()
    assert project.records()[0]["text"] == "Likes trains"


def test_the_newest_backup_outlives_its_period_and_a_receipt_says_so(project, tmp_path):
    note = project.observe(text="CANARY")
    for name in ("first.zip", "second.zip"):
        back_up(tmp_path / name)
    with later(days=90):
        delete_expired()
        assert project.forget(note["id"])["is_in_newest_backup"]
    assert [path.name for path in tmp_path.glob("*.zip")] == ["second.zip"]


def test_a_download_is_encrypted_and_restores(family, api, admin, project, tmp_path, monkeypatch):
    note = project.observe(text="CANARY")
    assert refusal(api.send("POST", "/backups", {"passphrase": "short"}), 400) == "passphrase"
    form = {"nonce": key(), "passphrase": PASSPHRASE, "again": PASSPHRASE}
    form["current_password"] = PASSWORD
    (path := tmp_path / "b.zip.age").write_bytes(admin.post("/backups", form).getvalue())
    inside = zipfile.ZipFile(io.BytesIO(pyrage.passphrase.decrypt(path.read_bytes(), PASSPHRASE)))
    assert b"CANARY" in inside.read("tables/records.record.jsonl")
    assert project.forget(note["id"])["may_be_in_downloads"]
    project.observe(text="LATER")
    monkeypatch.setenv("LEARNMEM_BACKUP_PASSPHRASE", "not the passphrase")
    with pytest.raises(CommandError, match="passphrase is wrong"):
        call_command("restore", path, "--replace")
    monkeypatch.setenv("LEARNMEM_BACKUP_PASSPHRASE", PASSPHRASE)
    call_command("restore", path, "--replace")
    assert ("CANARY" in dump(), "LATER" in dump(), project.get()["title"]) == (
        False,
        False,
        "Maths",
    )


def test_an_admin_is_reminded_until_there_is_a_recent_backup(family, api, project):
    def is_reminded(person):
        return 'href="/backups"' in signed_in(person).get("/").text.partition("<main")[2]

    project.observe(text="Likes trains")
    with later(days=8):
        assert [is_reminded(p) for p in (family.admin, family.add("sam", Role.ADULT))] == [
            True,
            False,
        ]
        api.send("POST", "/backups", {})
        assert not is_reminded(family.admin)
    with later(days=16):
        assert is_reminded(family.admin)


def test_no_admin_downloads_another_workspace(api, outsiders):
    refusal(api.send("POST", "/backups", {}), 403)
    refusal(api.send("GET", "/backups/journal"), 403)
