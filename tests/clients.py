"""A REST client that works alike in process and against a running server."""

import json
import uuid
from datetime import timedelta

import httpx
from django.utils import timezone


def key():
    return uuid.uuid4().hex


def ago(**delta):
    return (timezone.now() - timedelta(**delta)).isoformat()


class Api:
    """`get`, `post` and the rest insist on success. `send` returns whatever comes."""

    def __init__(self, http: httpx.Client, token, prefix=""):
        self.http, self.token, self.prefix = http, token, prefix

    def send(self, method, path, body=None, *, content=None, **params):
        return self.http.request(
            method,
            f"/api/v1{self.prefix}{path}",
            content=content if body is None else json.dumps(body),
            params=params or None,
            headers={
                "Authorization": f"Bearer {self.token}",
                "Content-Type": "application/json",
                "X-Experience-API-Version": "1.0.3",
            },
        )

    def _ok(self, response):
        assert response.is_success, f"{response.status_code}: {response.text}"
        return response.json() if response.content else None

    def get(self, path="", **params):
        return self._ok(self.send("GET", path, **params))

    def all(self, path, **params):
        return self.get(path, **params)["results"]

    def post(self, path, **body):
        return self._ok(self.send("POST", path, body))

    def patch(self, path="", **body):
        return self._ok(self.send("PATCH", path, body))

    def delete(self, path=""):
        return self._ok(self.send("DELETE", path))

    def upload(self, content, path="/imports", name="upload", field="file", **form):
        headers = {"Authorization": f"Bearer {self.token}"}
        return self.http.post(
            f"/api/v1{path}", files={field: (name, content)}, data=form, headers=headers
        )

    def project(self, title="Maths", **fields):
        return Project(self, self.post("/projects", title=title, **fields)["id"])


class Project(Api):
    """Paths are relative to one Project."""

    def __init__(self, api, project_id, token=None):
        super().__init__(api.http, token or api.token, f"/projects/{project_id}")
        self.id = project_id
        self.root = Api(api.http, self.token)

    def holding(self, *grants):
        issued = self.root.post("/tokens", name="agent", projects=[self.id], grants=grants)
        return Project(self, self.id, issued["token"])

    def goal(self, title="Ratios", **fields):
        return self.post("/goals", title=title, **fields)["id"]

    def state(self, goal):
        return self.get(f"/goals/{goal}/state")

    def observe(self, kind="note", **fields):
        return self.post("/memory/observe", **{"key": key(), "kind": kind, **fields})

    def attempt(self, goal, outcome="correct", assistance="none", **fields):
        return self.observe(
            "attempt", goals=[goal], outcome=outcome, assistance=assistance, **fields
        )

    def record(self, record_id):
        return self.get(f"/memory/records/{record_id}")

    def records(self, **filters):
        return self.all("/memory/records", **filters)

    def search(self, q, **filters):
        """The ids found, best first."""
        return [record["id"] for record in self.all("/memory/search", q=q, **filters)]

    def correct(self, record, **changes):
        body = {"record": record["id"], "expected_version": record["version"], "reason": "A slip"}
        return self.post("/memory/correct", key=key(), changes=changes, **body)

    def forget(self, *ids, **selection):
        return self.post("/memory/forget", key=key(), records=ids, **selection)

    def session(self, activity=None):
        return Session(self, self.post("/sessions", activity=activity)["id"])


class Session(Api):
    def __init__(self, project, session_id):
        super().__init__(project.http, project.token, f"{project.prefix}/sessions/{session_id}")
        self.id = session_id

    def next(self):
        return self.get("/next")

    def answer(self, step, text):
        return self.post("/answer", key=key(), step=step, text=str(text))

    def hand_in(self, step, text, *files, **form):
        """Each file is a name and its content."""
        return self.http.post(
            f"/api/v1{self.prefix}/hand-in",
            data={"key": key(), "step": step, "text": text, **form},
            files=[("files", file) for file in files],
            headers={"Authorization": f"Bearer {self.token}"},
        )

    def say(self, step, text, **more):
        return self.post("/message", **{"key": key(), "step": step, "text": text, **more})

    def hint(self, step):
        return self.post("/hint", key=key(), step=step)

    def reveal(self, step):
        return self.post("/reveal", key=key(), step=step)

    def signal(self, step, signal):
        return self.post("/signal", key=key(), step=step, signal=signal)

    def close(self, **body):
        return self.post("/close", **body)


def refusal(response, status):
    """The field that a problem document names."""
    assert response.status_code == status, response.text
    assert response.headers["Content-Type"] == "application/problem+json"
    problem = response.json()
    assert problem["status"] == status
    assert problem["detail"]
    return problem["errors"][0]["field"] if problem["errors"] else None
