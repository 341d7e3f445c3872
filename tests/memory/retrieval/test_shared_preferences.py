from importlib import import_module

import pytest
from django.apps import apps
from django.db import connection

from learnmem.workspaces.principal import Role
from memory.records.models import Record
from tests.clients import refusal
from tests.conftest import signed_in

TEXT = "Count aloud with her"


@pytest.fixture
def homes(api):
    ana, ben = (api.post("/learners", name=name)["id"] for name in ("Ana", "Ben"))
    group = api.post("/classes", name="Strings")["id"]
    return {
        "piano": api.project("Piano", learner=ana, age_band="8-10", school_class=group),
        "maths": api.project("Maths", learner=ana),
        "twin": api.project("Cello", learner=ben, age_band="8-10"),
        "unnamed": api.project("Trip", school_class=group),
    }


@pytest.fixture
def note(homes):
    return homes["piano"].observe(topic="preference", text=TEXT)


def reach(homes, record, **body):
    path = f"/memory/records/{record['id']}/reach"
    return homes["piano"].send("POST", path, {"is_global": True, **body})


def reached(homes, text=TEXT, **query):
    others = {name: each for name, each in homes.items() if name != "piano"}
    return {
        name for name, each in others.items() if text in str(each.get("/memory/context", **query))
    }


def test_a_preference_reaches_the_childs_other_projects_with_its_source(admin, homes, note):
    homes["piano"].observe(topic="background", text="Stays at home")
    [shown] = homes["maths"].get("/memory/context")["background"]
    assert (shown["id"], shown["project"], shown["project_title"]) == (
        note["id"],
        homes["piano"].id,
        "Piano",
    )
    assert reached(homes) == {"maths"}
    assert TEXT in admin.get(f"/projects/{homes['maths'].id}").text
    assert TEXT not in admin.get(f"/projects/{homes['twin'].id}").text


@pytest.mark.parametrize(
    ("whom", "expected"),
    [
        (None, {"maths"}),
        ("age_band", {"maths", "twin"}),
        ("class", {"maths", "unnamed"}),
        ("everyone", {"maths", "twin", "unnamed"}),
    ],
)
def test_a_global_record_says_whom_it_is_for(api, homes, note, whom, expected):
    assert reach(homes, note, global_for=whom).json()["global_for"] == (whom or "learner")
    assert reached(homes) == expected
    [shown] = homes["maths"].get("/memory/context")["workspace"]
    [listed] = api.all("/global-records")
    assert shown["global_for"] == listed["record"]["global_for"] == (whom or "learner")


def test_an_upgrade_keeps_what_was_already_global_to_its_own_child(homes, note):
    Record.objects.filter(id=note["id"]).update(is_global=True)
    import_module("memory.records.migrations.0008_coaching").narrow_global_records(
        apps, connection.schema_editor()
    )
    assert homes["piano"].record(note["id"])["global_for"] == "learner"
    assert reached(homes) == {"maths"}


def test_what_a_project_with_no_learner_shares_reaches_no_named_child(homes):
    note = homes["unnamed"].observe(topic="preference", text=TEXT)
    homes["unnamed"].post(f"/memory/records/{note['id']}/reach", is_global=True)
    assert reached(homes) == {"unnamed"}


@pytest.mark.parametrize(
    "body",
    [
        {"global_for": "unnamed"},
        {"global_for": "cats"},
        {"global_for": "everyone", "is_global": False},
    ],
)
def test_a_group_that_does_not_fit_is_refused(homes, note, body):
    assert refusal(reach(homes, note, **body), 400) == "global_for"


def test_an_experience_stays_in_its_project_until_it_is_made_global(homes, note):
    text = "Clapping came before two clean takes"
    written = homes["piano"].observe("inference", method="clapping", text=text, cites=[note["id"]])
    assert reached(homes, text) == set()
    reach(homes, written)
    assert reached(homes, text) == {"maths"}


def test_read_is_checked_on_the_source_and_adults_only_stays_so(family, homes, note):
    maths, gran = homes["maths"], family.add("gran", Role.ADULT)
    assert maths.holding("read").all("/memory/shared") == []
    maths.post("/shares", person=gran.id)
    homes["piano"].post("/shares", person=gran.id, grants=["read"])
    assert TEXT in signed_in(gran).get(f"/projects/{maths.id}").text
    homes["piano"].correct(note, audience="adults")
    assert (reached(homes), reached(homes, purpose="tutor")) == ({"maths"}, set())
    assert TEXT not in signed_in(gran).get(f"/projects/{maths.id}").text


@pytest.mark.parametrize("end", ["unlink", "forget", "supersede", "erase"])
def test_it_stops_reaching_when_its_source_goes(homes, note, end):
    piano = homes["piano"]
    reach(homes, note)
    {
        "unlink": lambda: piano.delete(f"/links/{homes['maths'].id}"),
        "forget": lambda: piano.forget(note["id"]),
        "supersede": lambda: piano.observe(topic="preference", text="No", supersedes=note["id"]),
        "erase": piano.delete,
    }[end]()
    assert reached(homes) == set()


def test_the_page_sets_whom_it_is_for(admin, homes, note):
    page = f"/projects/{homes['piano'].id}/records/{note['id']}"
    assert "For children of this age" in admin.get(page).text
    admin.post(f"{page}/reach", {"global_for": "age_band"})
    assert reached(homes) == {"maths", "twin"}
    assert admin.post(f"{page}/reach", {"global_for": "cats"}).status_code == 400
    admin.post(f"{page}/reach", {"global_for": ""})
    assert reached(homes) == {"maths"}
