"""Release 0.1.0 had no learners, and no note of who wrote a copy. Migrations work both out."""

import json
from pathlib import Path

from learnmem.workspaces.models import Person
from memory.restore.services.restore import restore
from tests.clients import Api, Project
from tests.conftest import Family
from tests.databases import dump
from tests.platform.learners.test_cards import device, sign_in

SIBLINGS = Path(__file__).with_name("0.1.0-siblings")


def test_its_groups_become_learners_who_keep_their_cards_and_their_words(http, settings, tmp_path):
    settings.JOURNAL, settings.DATA_DIR = tmp_path / "journal.jsonl", tmp_path
    restore(SIBLINGS / "backup.zip", None, without_journal=True, replace=True)
    settings.SECRET_KEY = (tmp_path / "secret-key").read_text().strip()
    expected = json.loads((SIBLINGS / "expected.json").read_text())
    admin = Person.objects.get(username="robin")
    api = Family(admin, Api(http, "")).token_of(admin)
    projects = {each["title"]: each for each in api.all("/projects")}
    learner = {title: each["learner"] for title, each in projects.items()}
    assert (learner["Ada maths"], learner["Ben maths"]) == (
        learner["Ada art"],
        learner["Benny art"],
    )
    assert len(api.all("/learners")) == len({*learner.values()}) == 5
    for card in expected["cards"]["cards"]:
        assert sign_in(device(expected["cards"]["code"]), card).status_code == 302

    api.delete(f"/learners/{learner['Cy maths']}")
    assert ("CRITIQUE" in dump(), "POSTER" in dump()) == (False, True)
    Project(api, projects["Ada maths"]["id"]).forget(expected["work"])
    assert "POSTER" not in dump()
