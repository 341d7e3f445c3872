"""What the REST framework's hooks do on every route: permission, throttle and content types."""

import pytest
from django.db import connection
from limits import parse

from learnmem.errors import TooMany
from learnmem.mcp.server import authenticate_call
from learnmem.projects.services import goals
from learnmem.tokens import services as tokens_services
from learnmem.web.rest.permissions import FollowsRule
from tests.clients import key, refusal


def send(api, method, path, headers=(), **options):
    headers = {"Authorization": f"Bearer {api.token}", **dict(headers)}
    return api.http.request(method, f"/api/v1{api.prefix}{path}", headers=headers, **options)


def test_the_permission_refuses_before_the_service_is_called(project, outsiders, monkeypatch):
    monkeypatch.setattr(goals, "create_goal", lambda *_: pytest.fail("The service was called"))
    body = {"title": "Ratios"}
    refusal(project.holding("read").send("POST", "/goals", body), 403)
    refusal(outsiders.api.send("POST", f"{project.prefix}/goals", body), 404)


@pytest.mark.parametrize("path", ["/goals", "/memory/observe"])
@pytest.mark.parametrize(
    "content", [b"{", b"{}", b" " * (5 * 2**20 + 1)], ids=["not JSON", "empty", "too large"]
)
def test_bad_input_without_access_is_refused_for_the_access(project, outsiders, path, content):
    refusal(project.holding("read").send("POST", path, content=content), 403)
    refusal(outsiders.api.send("POST", project.prefix + path, content=content), 404)


@pytest.mark.parametrize(
    ("call", "extra"),
    [
        (lambda project: project.observe(), 0),
        (lambda project: project.search("trains"), 0),
        (lambda project: project.get("/memory/context"), 0),
        (lambda project: project.get("/goals"), 1),
    ],
    ids=["observe", "search", "context", "any other"],
)
def test_the_permission_costs_the_hot_routes_no_query(project, monkeypatch, call, extra):
    def queries():
        made = []
        with connection.execute_wrapper(lambda run, *query: made.append(1) or run(*query)):
            call(project)
        return len(made)

    call(project)
    with_permission = queries()
    monkeypatch.setattr(FollowsRule, "has_permission", lambda *_: True)
    assert with_permission == queries() + extra


def test_rest_and_mcp_share_a_tokens_limit_and_refusals_count(project, monkeypatch):
    reader, other = project.holding("read"), project.holding("read")
    monkeypatch.setattr(tokens_services, "REQUESTS_PER_TOKEN", parse("3 per minute"))
    reader.get("/goals")
    refusal(reader.send("GET", "/shares"), 403)
    authenticate_call(reader.token)

    response = reader.send("GET", "/goals")
    refusal(response, 429)
    assert "3 per 1 minute" in response.json()["detail"]
    assert 1 <= int(response.headers["Retry-After"]) <= 60
    with pytest.raises(TooMany):
        authenticate_call(reader.token)
    assert other.all("/goals") == []


@pytest.mark.parametrize("kind", ["application/x-www-form-urlencoded", "a/b;" + "c" * 300])
def test_json_is_read_and_written_whatever_the_headers_say(project, kind):
    headers = {"Content-Type": kind, "Accept": "text/html"}
    response = send(project, "POST", "/goals", headers, content='{"title": "Ratios"}')
    assert (response.status_code, response.json()["title"]) == (201, "Ratios")


@pytest.mark.parametrize("method", ["HEAD", "OPTIONS", "PUT"])
def test_a_method_that_a_path_lacks_is_refused_even_with_no_token(http, method):
    response = http.request(method, "/api/v1/projects")
    assert (response.status_code, response.headers["Allow"]) == (405, "GET, POST")


def test_only_xapi_takes_basic_authentication(project):
    def status(path):
        url = f"/api/v1{project.prefix}{path}"
        return project.http.get(url, auth=("anyone", project.token)).status_code

    assert (status("/statements"), status("/goals")) == (200, 401)


def test_a_bad_upload_is_refused_with_its_field(api, project):
    assert refusal(api.send("POST", "/imports", {"file": "a.zip"}), 400) == "file"
    form = {"key": key(), "projects": [project.id, ""]}
    assert (
        refusal(api.upload(b"Hi", "/log/with-files", field="files", **form), 400) == "projects[1]"
    )
    no_boundary = {"Content-Type": "multipart/form-data"}
    assert "well-formed" in send(api, "POST", "/imports", no_boundary, content="a").json()["detail"]
