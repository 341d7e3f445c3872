import asyncio
import threading

import pytest
from a2wsgi import WSGIMiddleware

from learnmem import admission
from teaching.gates.stand_in import fails
from tests.model_server import model_server

CROWD = admission.AT_ONCE * 3


@pytest.fixture(autouse=True)
def places_are_held_to_the_end(monkeypatch):
    monkeypatch.setattr(admission, "HELD_SECONDS", 3600)


def crowd(application, more_body=False):
    async def receive():
        return {"type": "http.request", "more_body": more_body}

    async def send(message):
        pass

    async def all_at_once():
        admitted = admission.Admission(application)
        scope = {"type": "http", "method": "GET", "query_string": b"", "http_version": "1.1"}
        calls = [
            admitted(scope | {"path": f"/{n}", "headers": []}, receive, send) for n in range(CROWD)
        ]
        return await asyncio.wait_for(asyncio.gather(*calls, return_exceptions=True), 30)

    return asyncio.run(all_at_once())


def test_a_few_run_at_once_in_their_order_even_if_they_fail():
    running, seen = set(), []

    async def application(scope, receive, send):
        running.add(scope["path"])
        seen.append((scope["path"], len(running)))
        await asyncio.sleep(0)
        running.remove(scope["path"])
        raise KeyError

    assert [type(result) for result in crowd(application)] == [KeyError] * CROWD
    assert [path for path, _count in seen] == [f"/{n}" for n in range(CROWD)]
    assert max(count for _path, count in seen) == admission.AT_ONCE


@pytest.mark.parametrize("cause", ["slow", "uploading"])
def test_a_long_request_gives_up_its_place(cause, monkeypatch):
    if cause == "slow":
        monkeypatch.setattr(admission, "HELD_SECONDS", 0.01)
    everyone = asyncio.Barrier(CROWD)

    async def application(scope, receive, send):
        await receive()
        await everyone.wait()

    assert crowd(application, more_body=cause == "uploading") == [None] * CROWD


def test_a_view_can_make_room_from_its_thread():
    everyone = threading.Barrier(CROWD, timeout=10)

    def view(environ, start_response):
        admission.make_room()
        everyone.wait()
        start_response("200 OK", [])
        return [b""]

    assert crowd(WSGIMiddleware(view, workers=CROWD)) == [None] * CROWD


@pytest.fixture
def places_given_up():
    places = []
    token = admission._leave.set(lambda: places.append("place"))
    yield places
    admission._leave.reset(token)


def test_a_reader_makes_room_only_while_it_waits_for_jobs(project, places_given_up):
    session = project.session()
    project.observe(text="Measured the garden", session=session.id)
    assert session.close()["freshness"]["pending"] == 1
    project.get("/memory/context")
    assert not places_given_up
    project.get("/memory/context", wait=0.2)
    assert places_given_up


def test_room_is_made_before_the_model_is_called(api, project, settings, places_given_up):
    seen = []
    with model_server() as model:
        settings.ANTHROPIC_API_KEY, settings.ANTHROPIC_BASE_URL = "stand-in-key", model.url
        project.patch(model_consent=True)
        model.reply = lambda data: seen.append(len(places_given_up)) or fails(529)
        api.send("POST", "/drafts", {"project": project.id, "about": "bees"})
    assert seen == [1]
