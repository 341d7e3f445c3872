"""Ending, replacing and overruling in the browser."""

from django.utils import timezone

from tests.clients import ago, key


def test_a_parent_ends_a_note_and_takes_it_back(admin, project):
    note = project.observe(text="Sore wrist", occurred_at=ago(days=9))
    form = {"nonce": key(), "expected_version": 1, "valid_until": ago(days=20)[:10]}
    address = f"/projects/{project.id}/records/{note['id']}/end"
    assert "cannot end before it began" in admin.post(address, form).text
    ended = admin.post(address, form | {"valid_until": timezone.now().date()})
    assert "Ended on" in admin.get(f"/projects/{project.id}/timeline").text
    assert "This still holds" in admin.get(ended.url).text
    admin.post(f"{ended.url}/resume", {"nonce": key(), "expected_version": 2})
    assert project.records(ended=True, status="active") == []


def test_a_parent_replaces_a_note_as_of_a_day(admin, project, goal):
    old = project.observe(text="60 bpm", goals=[goal], item="bar-12", occurred_at=ago(days=9))
    page, day = f"/projects/{project.id}/records/{old['id']}", ago(days=3)[:10]
    form = {"nonce": key(), "text": "96 bpm", "topic": "instruction", "occurred_at": day}
    assert [admin.post(f"{page}/replace", form).status_code for _ in range(2)] == [302, 302]
    ended, new = project.records(item="bar-12", goal=goal)
    assert (ended["valid_until"][:10], new["supersedes"]) == (day, old["id"])
    assert "96 bpm" in admin.get(page).text


def test_an_instruction_offers_the_open_guesses_to_tick(admin, project, goal):
    guess = project.observe("inference", text="Rushes", cites=[project.attempt(goal)["id"]])["id"]
    address = f"/projects/{project.id}/note"
    assert guess in admin.get(address).text
    form = {"nonce": key(), "text": "My idea", "topic": "interest", "sets_aside": [guess]}
    assert "Only an instruction" in admin.post(address, form).text
    form["topic"] = "instruction"
    assert [admin.post(address, form).status_code for _ in range(2)] == [302, 302]
    assert "Set aside" in admin.get(f"/projects/{project.id}/timeline").text
    assert guess not in admin.get(address).text


def test_the_timeline_filters_by_item_and_days(admin, project):
    for text, item, days in (("EARLY", "a", 9), ("WANTED", "a", 2), ("OTHER", "b", 2)):
        project.observe(text=text, item=item, occurred_at=ago(days=days))
    address = f"/projects/{project.id}/timeline"
    shown = admin.get(address, {"item": "a", "since": ago(days=5)[:10], "until": ""}).text
    assert [text in shown for text in ("EARLY", "WANTED", "OTHER")] == [False, True, False]
    backwards = admin.get(address, {"since": "2026-03-02", "until": "2026-03-01"})
    assert (backwards.status_code, 'value="2026-03-02"' in backwards.text) == (400, True)
