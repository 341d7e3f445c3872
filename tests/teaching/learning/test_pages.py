import pytest

from learnmem.workspaces.principal import Role
from memory.records.models import Record
from memory.sessions.services import sessions
from teaching import demo
from tests.clients import Project
from tests.conftest import at_once, later, signed_in

MARKUP = "<script>alert(1)</script>"


@pytest.fixture
def child(family, project):
    person = family.add("kit", Role.LEARNER)
    project.post("/shares", person=person.id)
    return person


def answering(project, session, text):
    form = {"nonce": "n", "step": session.steps[0], "move": "answer", "text": text}
    return f"/projects/{project.id}/sessions/{session.id}", form


def test_a_double_clicked_form_records_one_attempt(project, child, start, step):
    url, form = answering(project, start(step), "7")
    clients = [signed_in(child), signed_in(child)]
    replies = at_once(*(lambda client=client: client.post(url, form) for client in clients))
    assert [reply.status_code for reply in replies] == [302, 302]
    assert len(project.records()) == 1
    clients[0].post(url, form | {"text": "30"})  # they went back, and changed it
    assert [record["outcome"] for record in project.records()] == ["incorrect", "correct"]


def test_an_answer_typed_before_the_session_went_idle_still_counts(project, child, start, step):
    url, form = answering(project, start(step), "30")
    with later(minutes=45):
        sessions.close_idle_sessions()
        assert "That’s right!" in signed_in(child).post(url, form, follow=True).text


@pytest.mark.parametrize(
    ("text", "message"), [("", "Give your answer"), ("1" * 501, "500 characters")]
)
def test_an_error_keeps_the_input_and_says_how_to_mend_it(
    project, child, start, step, text, message
):
    response = signed_in(child).post(*answering(project, start(step), text))
    assert response.status_code == 400
    assert message in response.text
    assert f'value="{text}"' in response.text
    assert project.records() == []


def test_an_adult_who_looks_and_previews_records_nothing(admin, project, start, step, goal):
    session = start(step)
    preview = f"/projects/{project.id}/activities/{session.activity}/preview/1"
    assert "That’s right!" in admin.post(preview, {"text": "30"}).text
    for path in ("", "/timeline", "/plan", "/learn", f"/goals/{goal}"):
        assert admin.get(f"/projects/{project.id}{path}").status_code == 200
    assert admin.post(*answering(project, session, "30")).status_code == 403
    assert project.records() == []


def test_users_text_stays_text_on_every_page(admin, api):
    project = api.project(MARKUP, learner_name=MARKUP, background=MARKUP)
    goal = project.goal(MARKUP, standard_codes=[MARKUP])
    step = {
        "prompt": MARKUP,
        "title": MARKUP,
        "goals": [goal],
        "hints": [{"rung": 1, "text": MARKUP}],
    }
    activity = project.post("/activities", title=MARKUP, steps=[step, step])
    session = project.session(activity["id"])
    record = session.answer(activity["steps"][0]["id"], MARKUP)["record"]
    session.hint(activity["steps"][1]["id"])
    pages = ["", "/timeline", "/plan", "/settings", "/delete", "/note", f"/goals/{goal}"]
    pages += ["/map", "/portfolio"]
    pages += [f"/records/{record}{end}" for end in ("", "/correct", "/delete")]
    shown = [admin.get(f"/projects/{project.id}{page}").text for page in pages]
    group = api.post("/classes", name=MARKUP)["id"]
    [row] = api.post(f"/classes/{group}/pupils", names=MARKUP)["rows"]
    Project(api, row["project"]).goal(MARKUP)
    said = dict.fromkeys(("subject", "reading", "text"), MARKUP)
    api.post("/log", key="k", projects=[project.id, row["project"]], **said)
    pages = ["/", "/log", f"/projects/{project.id}/portfolio", f"/classes/{group}"]
    pages += [f"/classes/{group}/pupils", *(f"/{p}?school_class={group}" for p in ("log", "cards"))]
    shown += [admin.get(page).text for page in pages]
    admin.post(f"/projects/{project.id}/hand-over")
    shown += [
        admin.get(f"/projects/{project.id}/{p}").text for p in ("learn", f"sessions/{session.id}")
    ]
    for html in shown:
        assert MARKUP not in html
        assert "&lt;script&gt;" in html


def test_the_demo_is_made_once_with_weeks_of_real_history(http):
    sign_ins = demo.ensure_samples()
    count = Record.objects.count()
    assert (demo.ensure_samples(), Record.objects.count()) == (sign_ins, count)
    times = Record.objects.values_list("recorded_at", flat=True)
    assert (max(times) - min(times)).days > 21
    assert set(Record.objects.values_list("provenance", flat=True)) == {
        "observed",
        "reported",
        "inferred",
    }
    assert len({sign_in.password for sign_in in sign_ins}) == 3
    assert Record.objects.filter(item="bar 12", measures__tempo=76).exists()


def test_stopping_for_today_keeps_what_was_typed(project, child, start):
    session, client = start({"prompt": "What is your plan?"}), signed_in(child)
    url, form = answering(project, session, "Half a thought")
    client.post(url, form | {"move": "stop"})
    assert session.get()["closed_at"]
    carry_on = f"/projects/{project.id}/activities/{session.activity}/continue"
    assert "Half a thought</textarea>" in client.post(carry_on, follow=True).text


def test_an_order_is_offered_jumbled_and_answered_place_by_place(project, child, start):
    lines = ["if found:", "    return mid"]
    session, client = (
        start({"prompt": "Order these", "answer": {"type": "order", "value": lines}}),
        signed_in(child),
    )
    assert session.next()["choices"] == lines[::-1]
    assert "Not quite" in client.post(*answering(project, session, lines[::-1]), follow=True).text
    assert "That’s right!" in client.post(*answering(project, session, lines), follow=True).text
