"""Backups, restores and upgrades, through the real commands."""

import json
import shutil
import zipfile

import pytest

from tests.clients import Api, Project
from tests.databases import dump_of, execute
from tests.samples import scan
from tests.servers import DATABASE_URL, eventually, installed

STEPS = [{"prompt": "Make a poster", "role": "product"}]


@pytest.fixture
def elsewhere(tmp_path):
    (tmp_path / "elsewhere").mkdir()
    with installed(tmp_path / "elsewhere") as installation:
        yield installation


def hand_in(project, name):
    activity = project.post("/activities", title=name, steps=STEPS)
    sent = project.session(activity["id"]).hand_in(
        activity["steps"][0]["id"], name, ("a.pdf", scan())
    )
    return project.record(sent.json()["record"])


def file_of(project, record):
    return project.send("GET", f"/memory/records/{record['id']}/files/{record['files'][0]['id']}")


def everything_in(installation):
    files = [path.read_bytes() for path in installation.data.rglob("*") if path.is_file()]
    return dump_of(installation) + str(files)


def test_a_restore_brings_back_all_but_what_was_deleted_or_revoked_since(installation, elsewhere):
    """With PostgreSQL at hand, this is also a family's move to it from SQLite."""
    installation.environment.pop("LEARNMEM_DATABASE_URL", None)
    token = installation.admin_token()
    with installation.serving() as server:
        api = server.api(token)
        project, gone = api.project(), api.project("CANARY project")
        goal, agent = project.goal(), project.holding("read")
        project.attempt(goal, text="Ελένη said 12")
        kept, forgotten = hand_in(project, "Café"), hand_in(project, "Poster")
        note, content = project.observe(text="CANARY note"), file_of(project, kept).content
        cards = api.post("/cards", projects=[project.id])
        made = json.loads(installation.run("backup", "--json", "--keep-days", "7").stdout)
        receipt = project.forget(note["id"], forgotten["id"])
        assert receipt["backups_expire_at"][:19] == made["expires_at"][:19]
        gone.delete()
        api.delete(f"/tokens/{api.all('/tokens')[-1]['id']}")
        before = project.records(kind="attempt,artifact,note"), project.state(goal)["because"]

    refused = elsewhere.run("restore", made["path"], check=False)
    assert "--journal FILE" in refused.stderr
    assert "--without-journal" in refused.stderr
    restored = elsewhere.run("restore", made["path"], "--journal", made["journal"])
    assert "from the journal: 3" in restored.stdout
    assert "CANARY" not in everything_in(elsewhere)
    assert [path.name for path in elsewhere.data.glob("files/*/*")] == [kept["files"][0]["id"]]
    with elsewhere.serving() as server:
        api = server.api(token)
        project = Project(api, project.id)
        after = project.records(kind="attempt,artifact,note"), project.state(goal)["because"]
        assert after == before
        assert file_of(project, kept).content == content
        assert project.search("cafe")[0] == kept["id"]
        assert api.post("/cards", projects=[project.id])["cards"] == cards["cards"]
        assert Api(server.http, agent.token).send("GET", "/projects").status_code == 401
        assert project.attempt(goal)["states"]
        assert "Stop them all" in elsewhere.run("restore", made["path"], check=False).stderr


def test_a_restore_changes_nothing_unless_it_is_told_to_and_the_backup_is_whole(
    installation, elsewhere
):
    installation.admin_token("first")
    installation.run("backup", "good.zip")
    installation.admin_token("second")
    assert "already exists" in installation.run("backup", "good.zip", check=False).stderr
    good, before = (installation.folder / "good.zip").read_bytes(), dump_of(installation)
    with zipfile.ZipFile(installation.folder / "good.zip") as archive:
        at = archive.getinfo("tables/workspaces.person.jsonl").header_offset + 100
    (installation.folder / "cut.zip").write_bytes(good[:-50])
    (installation.folder / "bent.zip").write_bytes(good[:at] + b"????" + good[at + 4 :])
    for cause, *arguments in (
        ("add --replace", "good.zip"),
        ("not a whole backup", "cut.zip", "--replace"),
        ("is damaged", "bent.zip", "--replace"),
        ("No such file", "none.zip"),
    ):
        assert cause in installation.run("restore", *arguments, check=False).stderr
    assert dump_of(installation) == before
    installation.run("restore", "good.zip", "--replace")
    elsewhere.run("restore", installation.folder / "good.zip", "--without-journal")
    for each in (installation, elsewhere):
        assert ("first" in dump_of(each), "second" in dump_of(each)) == (True, False)


def test_an_expired_backup_is_deleted(installation):
    installation.admin_token()
    for name, days in (("old.zip", "1"), ("new.zip", "3"), ("other.zip", "1")):
        installation.run("backup", name, "--keep-days", days)
    shutil.copy(installation.folder / "new.zip", installation.folder / "other.zip")
    with installation.serving(minutes_ahead=2 * 24 * 60):
        eventually(lambda: not (installation.folder / "old.zip").exists())
    assert {path.name for path in installation.folder.glob("*.zip")} == {"new.zip", "other.zip"}


def test_an_upgrade_backs_sqlite_up_first_and_forgetting_purges_the_copy(installation):
    token = installation.admin_token()
    with installation.serving() as server:
        project = server.api(token).project()
        note = project.observe(text="CANARY")
    installation.run("migrate", "jobs", "0001")
    installation.run("migrate")
    copies = list(installation.data.glob("automatic-copies/*"))
    assert len(copies) == (0 if DATABASE_URL else 1)
    for copy in copies:  # it is of the older schema, which a restore migrates
        installation.run("restore", shutil.copy(copy, installation.folder), "--replace")
        installation.run("migrate", "jobs", "0001")
    with installation.serving() as server:
        api = server.api(token)
        assert len(list(installation.data.glob("automatic-copies/*"))) == len(copies)
        receipt = Project(api, project.id).forget(note["id"])
        eventually(lambda: api.get(f"/erasures/{receipt['id']}")["verified_at"])
        assert not list(installation.data.glob("automatic-copies/*"))


@pytest.mark.parametrize("command", ["serve", "migrate", "backup", "doctor", "student list"])
def test_an_older_program_refuses_newer_data(installation, command):
    installation.admin_token()
    row = "('records', '9999_later', '2030-01-01')"
    execute(installation, f"INSERT INTO django_migrations (app, name, applied) VALUES {row}")
    done = installation.run(*command.split(), check=False)
    assert (done.returncode, "newer release" in done.stderr + done.stdout) == (1, True)


def test_a_replay_deletes_no_project_that_was_kept_and_the_old_database_fills_in(installation):
    token = installation.admin_token()
    with installation.serving() as server:
        api = server.api(token)
        project = api.project()
        first, second = (
            api.post("/people", username=n, name=n, role="learner")["id"] for n in "ab"
        )
        project.post("/shares", person=first)
        installation.run("backup", "b.zip")
        stale = (installation.data / "journal.jsonl").read_bytes()
        project.post("/shares", person=second)
        api.delete(f"/people/{first}")
    (installation.data / "journal.jsonl").write_bytes(stale)
    installation.run("restore", "b.zip", "--replace")
    with installation.serving() as server:
        assert [each["id"] for each in server.api(token).all("/projects")] == [project.id]
        assert first not in str(server.api(token).all("/people"))


@pytest.mark.skipif(not DATABASE_URL, reason="It needs PostgreSQL")
def test_a_move_in_place_loses_no_upload_and_closes_the_old_database(installation):
    url = installation.environment.pop("LEARNMEM_DATABASE_URL")
    token = installation.admin_token()
    with installation.serving() as server:
        installation.run("backup", "early.zip")
        hand_in(server.api(token).project(), "Poster")
    installation.run("backup", "move.zip")
    installation.environment["LEARNMEM_DATABASE_URL"] = url
    assert "--replace" in installation.run("restore", "early.zip", check=False).stderr
    assert "Files: 1." in installation.run("restore", "move.zip").stdout
    assert list(installation.data.glob("learnmem.sqlite3*"))
    with installation.serving() as server:
        api = server.api(token)
        receipt = api.delete(f"/projects/{api.all('/projects')[0]['id']}")
        eventually(lambda: api.get(f"/erasures/{receipt['id']}")["verified_at"])
    assert not list(installation.data.glob("learnmem.sqlite3*"))
    del installation.environment["LEARNMEM_DATABASE_URL"]
    assert "moved to PostgreSQL" in installation.run("serve", check=False).stderr
