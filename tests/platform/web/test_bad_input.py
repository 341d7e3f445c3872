"""Bad input gets a problem document that names the field, saves nothing, and is never a 500."""

import copy
import json

import pytest
from django.test import Client

from tests.clients import ago, key, refusal
from tests.world import BODIES, World, rest_rules

OBSERVE = "/memory/observe"
NASTY = ["a\x00b", "\ud800", "x" * 30_000, -1, 10**30, 1.5, True, None, [], [None], {"a": {}}]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'{"key": "a", "kind": ', "not valid JSON"),
        (b'{"key": "\xff\xfe\xfa"}', "not valid JSON"),
        (b'{"key": ' + b"9" * 5000 + b"}", "not valid JSON"),
        (b"[1, 2]", "JSON object"),
        (b"[" * 100_000, "32 deep"),
        (b"", "required"),
    ],
    ids=["cut off", "not UTF-8", "huge number", "a list", "deep", "empty"],
)
def test_a_body_that_cannot_be_read(project, content, cause):
    response = project.send("POST", OBSERVE, content=content)
    refusal(response, 400)
    assert cause in response.json()["detail"]


@pytest.mark.parametrize(
    ("field", "value", "cause"),
    [
        ("text", "a\x00b", "NUL"),
        ("text", "a\ud83db", "surrogate"),
        ("text", "x" * 20_001, "20000"),
        ("item", "x" * 201, "200"),
        ("key", "", "at least 1"),
        ("kind", "mastery", "attempt"),
        ("occurred_at", "2999-01-01T00:00:00Z", "future"),
        ("occurred_at", "0001-01-01T00:00:00+14:00", "out of range"),
        ("occurred_at", "yesterday", "ISO 8601"),
        ("occurred_at", 1700000000, "ISO 8601"),
        ("confidence", float("nan"), "finite"),
        ("provenance", "observed", "not known"),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_a_bad_field_is_named_with_its_cause(project, field, value, cause):
    response = project.send("POST", OBSERVE, {"key": "k", "kind": "note", field: value})
    assert refusal(response, 400) == field
    assert cause in response.json()["detail"]
    assert project.records() == []


def test_a_time_without_a_zone_is_read_in_the_projects(api):
    project = api.project(timezone="Asia/Tokyo")
    receipt = project.observe(occurred_at="2024-03-01T09:00:00")
    assert project.record(receipt["id"])["occurred_at"] == "2024-03-01T00:00:00Z"


@pytest.mark.parametrize("field", ["goals", "session", "cites"])
def test_an_id_of_another_project_is_named(api, project, field):
    other = api.project()
    foreign = {
        "goals": [other.goal()],
        "session": other.session().id,
        "cites": [other.observe()["id"]],
    }
    response = project.send("POST", OBSERVE, {"key": "k", "kind": "note", field: foreign[field]})
    assert refusal(response, 404) == field


@pytest.mark.parametrize(
    ("bad", "status"),
    [({"text": "\x00"}, 400), ({"occurred_at": ago(days=-1)}, 400), ({"goals": ["x"]}, 404)],
)
def test_one_bad_observation_saves_none_of_its_batch(project, bad, status):
    batch = [{"key": "a", "kind": "note"}, {"key": "b", "kind": "note", **bad}]
    response = project.send("POST", OBSERVE, {"observations": batch})
    assert refusal(response, status) == f"observations[1].{next(iter(bad))}"
    assert project.records() == []
    assert project.observe()["seq"] == 1


def test_limits_are_named(project):
    batch = {"observations": [{"key": key(), "kind": "note"} for _ in range(501)]}
    assert "500" in project.send("POST", OBSERVE, batch).json()["detail"]
    huge = project.send("POST", OBSERVE, content=b" " * (5 * 2**20 + 1))
    refusal(huge, 413)
    assert "5 MB" in huge.json()["detail"]
    for name, value in [
        ("budget", 199),
        ("budget", 32_001),
        ("wait", 31),
        ("wait", "nan"),
        ("q", "\x00"),
    ]:
        assert refusal(project.send("GET", "/memory/context", **{name: value}), 400) == name


@pytest.mark.parametrize(
    "state", [json.loads('{"a":' * 33 + "1" + "}" * 33), {"a": [{"b\x00": 1}]}, {"a": "x" * 20_001}]
)
def test_a_work_state_is_checked_all_the_way_down(project, state):
    session = project.session()
    assert refusal(session.send("POST", "/close", {"work_state": state}), 400) == "work_state"
    assert session.get()["closed_at"] is None


def test_unknown_routes_methods_and_parameters_are_problems(api):
    refusal(api.send("GET", "/projects/"), 404)
    refusal(api.send("GET", "/projects/a%00b"), 404)
    refusal(api.send("PUT", "/projects"), 405)
    assert refusal(api.send("GET", "/projects", colour="red"), 400) == "colour"
    assert api.http.get("/api/v1/projects").headers["WWW-Authenticate"] == "Bearer"


def test_an_outsider_learns_nothing_from_sending_bad_input(project, outsiders):
    refusal(outsiders.api.send("POST", f"/projects/{project.id}{OBSERVE}", {}), 404)


@pytest.fixture(scope="module")
def document():
    return Client().get("/api/v1/schema").json()


@pytest.mark.parametrize(
    ("method", "path"),
    sorted(r for r in rest_rules() if r[0] in ("POST", "PATCH") and BODIES.get(r[1])),
)
def test_no_value_in_any_field_breaks_a_route(family, document, method, path):
    world = World(family)
    schema = document["paths"][f"/api/v1{path}"][method.lower()]["requestBody"]
    names = [name for name in document["components"]["schemas"] if f"/{name}'" in str(schema)]
    names = ["Observation"] if path.endswith(OBSERVE) else names
    names = ["Statement"] if path.endswith("/statements") else names
    fields = document["components"]["schemas"][names[0]]["properties"]
    for field in [*fields, "\ud800"]:
        for value in NASTY:
            body = BODIES[path](world) | {field: copy.deepcopy(value)}
            response = family.api.send(method, path.format_map(world), body)
            assert response.status_code < 500, (field, value)
