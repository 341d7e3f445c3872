import pytest

from learnmem.workspaces.principal import Role
from tests.clients import Project, refusal


@pytest.fixture
def last_year(api):
    project = api.project("Last year")
    project.attempted = project.holding("observe", "attest").attempt(project.goal("ratios"))["id"]
    return project


def holding_both(api, one, other, *grants):
    token = api.post("/tokens", name="t", projects=[one.id, other.id], grants=grants)["token"]
    return Project(api, one.id, token)


def test_projects_know_nothing_of_each_other_until_linked(project, goal, last_year):
    assert project.all("/memory/linked") == project.all("/memory/review") == []


def test_linked_evidence_shows_its_source_prompts_a_check_and_sets_no_level(
    project, goal, last_year
):
    project.post("/links", project=last_year.id)
    [linked] = project.get("/memory/context")["linked"]
    assert (linked["goal"], linked["project_title"], linked["state"]["level"]) == (
        goal,
        "Last year",
        "on_own",
    )
    [check] = project.all("/memory/review")
    assert (check["project"], check["evidence"]) == (last_year.id, [last_year.attempted])
    assert (project.state(goal)["level"], project.records()) == ("unknown", [])


def test_the_prompted_check_is_embedded_only_for_a_learner_of_both(api, project, goal, last_year):
    project.post("/links", project=last_year.id)
    step = {"prompt": "6 × 7?", "goals": [goal], "answer": {"type": "number", "value": 42}}
    project.post("/activities", title="Tables", steps=[step])
    activity = project.post("/activities", title="Route", steps=[{"prompt": "Plan it"}])["id"]
    learners = [holding_both(api, project, last_year, "learn"), project.holding("learn")]
    assert [each.session(activity).next()["purpose"] for each in learners] == ["check", "work"]


def test_read_is_checked_on_the_source_every_time(family, project, goal, last_year):
    project.post("/links", project=last_year.id)
    helper = family.add("sam", Role.ADULT)
    for each in (project, last_year):
        each.post("/shares", person=helper.id)
    theirs = Project(family.token_of(helper), project.id)
    assert len(theirs.all("/memory/linked")) == 1
    last_year.post("/shares", person=helper.id, grants=["manage"])
    assert last_year.id not in str([theirs.get("/memory/context"), theirs.all("/memory/review")])


@pytest.mark.parametrize("end", ["unlink", "forget", "erase"])
def test_no_reference_outlives_its_source(project, goal, last_year, end):
    project.post("/links", project=last_year.id)
    {
        "unlink": lambda: last_year.delete(f"/links/{project.id}"),
        "forget": lambda: last_year.forget(last_year.attempted),
        "erase": last_year.delete,
    }[end]()
    assert project.all("/memory/linked") == project.all("/memory/review") == []


def test_linking_takes_manage_on_both(project, last_year, outsiders):
    for client, other in [
        (project.holding("manage"), last_year),
        (project, outsiders.api.project()),
    ]:
        refusal(client.send("POST", "/links", {"project": other.id}), 404)
    assert refusal(project.send("POST", "/links", {"project": project.id}), 400) == "project"


def test_a_preference_is_workspace_wide_only_once_someone_makes_it_so(api, project, outsiders):
    sibling, note = api.project(), project.observe(topic="preference", text="Use metric units")

    def seen_by(client, **query):
        return [
            (each["project"], each["text"])
            for each in client.get("/memory/context", **query)["workspace"]
        ]

    assert seen_by(sibling) == []
    project.post(f"/memory/records/{note['id']}/reach", is_global=True)
    assert seen_by(sibling) == [(project.id, "Use metric units")]
    assert seen_by(sibling.holding("read")) == seen_by(outsiders.api.project()) == []
    newer = project.correct(note, text="Use metric", audience="adults")
    assert (seen_by(sibling), seen_by(sibling, purpose="tutor")) == (
        [(project.id, "Use metric")],
        [],
    )
    project.forget(newer["id"])
    assert seen_by(sibling) == []


def test_evidence_about_one_child_cannot_be_made_global(project, goal):
    reach = f"/memory/records/{project.attempt(goal)['id']}/reach"
    assert refusal(project.send("POST", reach, {"is_global": True}), 400) == "record"
