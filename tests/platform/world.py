"""One of everything that a route can name, and a valid body for every route that takes one."""

from tests.clients import Api, key


class World:
    def __init__(self, family):
        api = family.api
        self.project = project = api.project()
        goal = project.goal()
        step = {"prompt": "6 × 7?", "goals": [goal], "answer": {"type": "number", "value": 42}}
        activity = project.post("/activities", title="Tables", steps=[step])
        person = api.post("/people", username=key(), name="Ash", role="learner")
        other, preference = api.project(), project.observe(text="Likes trains", topic="preference")
        project.post("/links", project=other.id)
        framework = api.upload(b"code,statement\nA.1,Count", path="/frameworks").json()["id"]
        self.ids = {
            "framework": framework,
            "standard": api.all("/standards")[0]["id"],
            "other": other.id,
            "dispute": project.post("/disputes", key=key(), goal=goal, text="No")["id"],
            "project": project.id,
            "goal": goal,
            "activity": activity["id"],
            "step": activity["steps"][0]["id"],
            "erasure": project.forget(project.observe()["id"])["id"],
            "record": preference["id"],
            "session": project.session(activity["id"]).id,
            "person": person["id"],
            "token": api.post("/tokens", name="t", projects=[project.id], grants=["read"])["id"],
            "school_class": api.post("/classes", name="Year 6")["id"],
            "template": "travel-budget",
            "number": "1",
        }
        self.export = project.send("GET", "/export").content
        self.private_ids = [value for value in self.ids.values() if len(value) == 20]

    def call(self, client, method, path, ids=None):
        if path == "/imports":
            return client.upload(self.export)
        if (method, path) == ("POST", "/frameworks"):
            return client.upload(b"code,statement\nB.1,Read", path=path)
        ids = ids or self.ids
        body = BODIES[path](ids) if method in ("POST", "PATCH") else None
        return Api(client.http, client.token).send(method, path.format(**ids), body)

    def holding_enough(self, method, path, grants):
        """Sharing takes the grants that are given, and linking takes both Projects."""
        grants = [*grants, "learn"] if (method, path) == ("POST", f"{P}/shares") else grants
        both = [self.project.id, self.ids["other"]]
        root = self.project.root
        return Api(root.http, root.post("/tokens", name="t", projects=both, grants=grants)["token"])


def on_step(**more):
    return lambda ids: {"key": key(), "step": ids["step"], **more}


P = "/projects/{project}"
S = P + "/sessions/{session}"
BODIES = {
    "/people": lambda ids: {"username": key(), "name": "Jo", "role": "adult"},
    "/projects": lambda ids: {"title": "Science"},
    "/classes": lambda ids: {"name": "Year 5"},
    "/classes/{school_class}/assignments": lambda ids: {"template": "travel-budget"},
    "/tokens": lambda ids: {"name": "t", "projects": [ids["project"]], "grants": ["read"]},
    "/workspace/erase": lambda ids: {"name": "Home"},
    "/workspace/retention": lambda ids: {"days": 400},
    "/workspace/retention/preview": lambda ids: {"days": 400},
    P + "/standard-goals": lambda ids: {"standard": ids["standard"]},
    P + "/links": lambda ids: {"project": ids["other"]},
    P + "/disputes": lambda ids: {"key": key(), "record": ids["record"], "text": "No"},
    P + "/disputes/{dispute}/reply": lambda ids: {"key": key(), "text": "You are right"},
    P + "/memory/records/{record}/reach": lambda ids: {"is_global": True},
    P: lambda ids: {"title": "Renamed"},
    P + "/shares": lambda ids: {"person": ids["person"]},
    P + "/goals": lambda ids: {"title": "Fractions"},
    P + "/goals/{goal}": lambda ids: {"expected_version": 1, "title": "Rates"},
    P + "/activities": lambda ids: {"template": "travel-budget"},
    P + "/activities/{activity}/preview": lambda ids: {"step": ids["step"], "text": "42"},
    P + "/memory/observe": lambda ids: {"key": key(), "kind": "note"},
    P + "/memory/correct": lambda ids: {
        "key": key(),
        "record": ids["record"],
        "expected_version": 1,
        "reason": "A slip",
        "changes": {"text": "Likes boats"},
    },
    P + "/memory/forget": lambda ids: {"key": key(), "records": [ids["record"]]},
    P + "/memory/forget/preview": lambda ids: {"records": [ids["record"]]},
    P + "/sessions": lambda ids: {"activity": ids["activity"]},
    S + "/close": lambda ids: {},
    S + "/answer": on_step(text="42"),
    S + "/hint": on_step(),
    S + "/reveal": on_step(),
    S + "/signal": on_step(signal="later"),
}
