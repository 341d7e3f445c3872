"""Keep what this release stores and offers, in a new folder beside this file.

pytest tests/released/keep.py

Run it once for each release. The data is a made-up sample, and its token opens nothing else.
"""

import json
import lzma
import shutil
import sqlite3
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

from django.conf import settings
from django.db import connection
from django.utils import timezone

from learnmem.backups.services.backup import back_up
from learnmem.jobs.services.runner import run_due_jobs
from tests.clients import ago, key
from tests.released.surface import surface
from tests.world import BODIES, P, S, World

WRITES = (
    f"{S}/hint",
    f"{S}/answer",
    f"{S}/teach",
    f"{P}/marks",
    f"{P}/memory/correct",
    f"{P}/statements",
    "/log",
)
READS = (
    *(
        "/projects",
        "/people",
        "/tokens",
        "/classes",
        "/frameworks",
        "/standards",
        "/drafts/{draft}",
    ),
    *(f"{P}/{part}" for part in ("goals", "activities", "sessions", "audit", "links", "disputes")),
    *(f"{P}/{part}" for part in ("memory/records", "memory/states", "concepts/export", "showings")),
    P + "/activities/{activity}",
    P + "/memory/search?q=cafe",
)


def test_keep(family, meanings, tmp_path):
    folder = Path(__file__).with_name(version("learnmem"))
    folder.mkdir()
    world = World(family)
    assert world.private_ids
    for path in WRITES:
        assert path in BODIES
        assert world.call(family.api, "POST", path).is_success, path
    project, runtime = world.project, world.project.holding("attest", "observe")
    for days, outcome in ((9, "incorrect"), (8, "correct"), (2, "correct")):
        runtime.attempt(world["goal"], outcome, text="Café Ελένη 李明", occurred_at=ago(days=days))
    estimate = {"action": "add", "concept": "std::vector", "mastery": 40, "confidence": "low"}
    project.post("/concepts", key=key(), changes=[estimate])
    project.observe(key="sent-before", text="Kept for adults", audience="adults")
    family.api.post(S.format_map(world) + "/close", work_state={"page": 3})
    run_due_jobs()

    (folder / "export.zip").write_bytes(project.send("GET", "/export").content)
    paths = [path.format_map(world) for path in READS]
    headers = {"Authorization": f"Bearer {family.api.token}"}
    replies = {
        p: family.api.http.get(f"/api/v1{p}", headers=headers).raise_for_status().json()
        for p in paths
    }
    kept = {
        "made_at": timezone.now().isoformat(),
        "token": family.api.token,
        "project": project.id,
        "file": f"/memory/records/{world['work']}/files/{world['file']}",
        "cards": family.api.post("/cards", projects=[project.id])["cards"],
        "replies": replies,
    }
    (folder / "expected.json").write_text(json.dumps(kept, indent=1, ensure_ascii=False))
    (folder / "surface.json").write_text(json.dumps(surface(family.api), separators=(",", ":")))
    back_up(tmp_path / "backup.zip")
    shutil.copy(tmp_path / "backup.zip", folder)
    with closing(sqlite3.connect(tmp_path / "copy")) as copy:
        connection.connection.backup(copy)
    (folder / "learnmem.sqlite3.xz").write_bytes(lzma.compress((tmp_path / "copy").read_bytes()))
    shutil.copytree(settings.MEDIA_ROOT, folder / "files")
    (folder / "secret-key").write_text(settings.SECRET_KEY)
