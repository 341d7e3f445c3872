"""A move that arrives after its session has closed."""

import pytest

from learnmem.workspaces.principal import Role
from memory.sessions.services import sessions
from tests.clients import key, refusal
from tests.conftest import later, signed_in


@pytest.fixture
def session(start, step):
    return start(step)


def send(session, path="/answer", **body):
    return session.send("POST", path, {"key": key(), "step": session.steps[0], **body})


@pytest.mark.parametrize(
    ("path", "body"),
    [("/answer", {"text": "30"}), ("/hint", {}), ("/signal", {"signal": "later", "text": "3"})],
)
def test_it_is_saved_once_in_a_new_session_if_the_old_one_went_idle(project, session, path, body):
    with later(minutes=45):
        sessions.close_idle_sessions()
        first, again = (send(session, path, key="k", **body).json() for _retry in range(2))
        [new] = [each["id"] for each in project.all("/sessions") if not each["closed_at"]]
        assert (project.record(first["record"])["session"], again) == (new, first)


def test_a_retry_from_before_it_went_idle_opens_no_session(project, session):
    first = send(session, key="k", text="30").json()
    with later(minutes=45):
        sessions.close_idle_sessions()
        assert send(session, key="k", text="30").json() == first
        assert len(project.all("/sessions")) == 1


@pytest.mark.parametrize("went_idle_first", [False, True])
def test_it_is_refused_if_the_session_was_closed_on_purpose(project, session, went_idle_first):
    with later(minutes=45):
        if went_idle_first:
            sessions.close_idle_sessions()
        session.close()
        assert refusal(send(session, text="30"), 409) == "session"
        assert len(project.all("/sessions")) == 1


def test_it_is_refused_if_the_sessions_work_was_forgotten(project, session):
    work = session.answer(session.steps[0], "7")["record"]
    with later(minutes=45):
        sessions.close_idle_sessions()
        project.forget(work)
        assert refusal(send(session, text="30"), 409) == "session"
        project.forget(session=session.id)
        refusal(send(session, text="30"), 404)
        assert project.all("/sessions") == []


def test_the_page_keeps_an_answer_that_a_stopped_session_refuses(family, project, session):
    child = family.add("kit", Role.LEARNER)
    project.post("/shares", person=child.id)
    session.close()
    form = {"nonce": key(), "step": session.steps[0], "move": "answer", "text": "31415"}
    page = signed_in(child).post(f"/projects/{project.id}/sessions/{session.id}", form)
    assert (page.status_code, "31415" in page.text, project.records()) == (409, True, [])


@pytest.mark.parametrize(("path", "more"), [("/answer", {}), ("/signal", {"signal": "later"})])
def test_distress_in_an_answer_is_heard_though_the_session_is_gone(
    project, start, step, path, more
):
    session = start(step)
    project.forget(session=session.id)
    words = {"key": "k", "step": session.steps[0], "text": "I want to kill myself"}
    assert session.send("POST", path, words | more).status_code == 404
    assert len(project.all("/flags")) == 1
