import io
import zipfile

from tests.databases import dump_of
from tests.model_server import model_server

CANARY = "CANARY-7Q"


def in_files(folder):
    return [
        path.name
        for path in folder.rglob("*")
        if path.is_file() and CANARY.encode() in path.read_bytes()
    ]


def settle(project):
    context = project.get("/memory/context", wait=30, budget=32_000)
    assert (context["freshness"]["pending"], context["freshness"]["failed"]) == (0, 0)
    return context


def sit(project, goal, text):
    session = project.session()
    note = project.observe(
        text=text, topic="interest", goals=[goal], session=session.id, key=text[:200]
    )
    project.attempt(goal, "incorrect", session=session.id)
    session.close(work_state={"last": text})
    settle(project)
    return note


def test_a_forgotten_note_is_nowhere_while_the_server_still_runs(installation):
    with model_server() as model:
        installation.environment["LEARNMEM_ANTHROPIC_API_KEY"] = "stand-in-key"
        installation.environment["LEARNMEM_ANTHROPIC_BASE_URL"] = model.url
        token = installation.admin_token()
        with installation.serving() as server:
            api = server.api(token)
            project = api.project(model_consent=True)
            goal = project.goal()
            # Long enough to spill onto SQLite's overflow pages.
            note = sit(project, goal, f"Loves {CANARY} " + "and trains " * 900 + CANARY)
            note = project.correct(note, text=f"Really loves {CANARY} and also trains")
            project.observe("message", text=f"Recap: Really loves {CANARY} and also trains.")
            sit(project, goal, "Loves maps")
            assert CANARY in str(project.records(kind="summary"))
            assert CANARY in str(model.requests)
            assert CANARY in dump_of(installation)
            assert (
                in_files(installation.data) or "LEARNMEM_DATABASE_URL" in installation.environment
            )

            receipt = project.forget(note["id"])
            settle(project)
            assert api.get(f"/erasures/{receipt['id']}")["verified_at"]
            assert in_files(installation.folder) == []

            installation.run("rebuild")
            model.requests.clear()
            sit(project, goal, "Loves boats")
            export = zipfile.ZipFile(io.BytesIO(project.send("GET", "/export").content))
            places = {
                "tables": dump_of(installation),
                "context": settle(project),
                "export": [export.read(name) for name in export.namelist()],
                "prompts": model.requests,
            }
            assert [
                name
                for name, held in places.items()
                if CANARY in str(held) or "Loves" not in str(held)
            ] == []
            assert in_files(installation.folder) == []  # the data folder, the journal and the logs
