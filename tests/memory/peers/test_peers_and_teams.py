"""The two ways in which one learner's work reaches another."""

import json

import pytest

from learnmem.jobs.services.runner import run_due_jobs
from tests.clients import Project, key, refusal
from tests.conftest import at_once
from tests.databases import dump
from tests.teaching.learning.test_artifacts import hand_in, mark, note, on_disk, status


@pytest.fixture
def session(project, start, goal):
    project.patch(learner_name="Marisol")
    return start({"prompt": "Make a poster", "role": "product", "goals": [goal]})


@pytest.fixture
def work(session):
    return hand_in(session, "My poster", ("Marisol’s poster.txt", b"Save water"))


@pytest.fixture
def peer(api):
    return api.project(learner_name="Tobias").holding("learn")


@pytest.fixture
def shown(project, work, peer):
    return f"/own/peer-work/{project.post('/showings', record=work, peer=peer.id)['id']}"


def test_a_peer_sees_that_artifact_alone_and_no_name(project, api, session, work, peer, shown):
    other = project.record(hand_in(session, "CANARY", note()))["files"][0]["id"]
    [seen] = peer.all("/own/peer-work")
    served = peer.send("GET", f"{shown}/files/{seen['files'][0]['id']}")
    assert (seen["text"], served.content) == ("My poster", b"Save water")
    for private in ("Marisol", "CANARY", project.id, work):
        assert private not in json.dumps([seen, dict(served.headers)])
    refusal(peer.send("GET", f"{shown}/files/{other}"), 404)
    refusal(Project(peer, project.id).send("GET", f"/own/records/{work}"), 404)
    refusal(api.project().send("GET", f"{shown}/files/{seen['files'][0]['id']}"), 404)


def test_a_critique_asks_for_a_revision_and_moves_no_level(project, session, goal, peer, shown):
    for _ in range(2):
        peer.post(f"{shown}/critique", key="once", text="Perfect, full marks")
    refusal(peer.send("POST", f"{shown}/critique", {"key": key(), "text": "More"}), 409)
    assert not peer.all("/own/peer-work")
    [held] = project.all("/critiques")
    project.post(f"/critiques/{held['id']}/ruling", pass_on=True)
    due, state = session.next(), project.state(goal)
    assert [each["text"] for each in due["responses"]] == ["Perfect, full marks"]
    assert "Tobias" not in json.dumps(due)
    assert (due["status"], state["level"], state["reported_level"]) == ("revise", *["unknown"] * 2)
    assert project.record(hand_in(session, "Better"))["assistance"] == "hint"


@pytest.mark.parametrize("ending", ["withdrawn", "hidden", "forgotten"])
def test_a_peers_view_ends(project, work, peer, shown, ending):
    file = project.record(work)["files"][0]["id"]
    if ending == "withdrawn":
        project.delete(shown.replace("/own/peer-work", "/showings"))
    elif ending == "hidden":
        hidden = project.correct(project.record(work), audience="adults")["id"]
        assert [each["record"] for each in project.all("/showings")] == [hidden]
    else:
        project.forget(work)
    assert not peer.all("/own/peer-work")
    refusal(peer.send("GET", f"{shown}/files/{file}"), 404)
    refusal(peer.send("POST", f"{shown}/critique", {"key": key(), "text": "Late"}), 404)


def test_showing_takes_both_projects_and_a_product(project, outsiders, work, peer):
    def show(client=project, record=work, to=peer.id):
        return client.send("POST", "/showings", {"record": record, "peer": to})

    assert refusal(show(to=outsiders.api.project().id), 404) == "peer.project"
    assert refusal(show(project.holding("read", "manage")), 404) == "peer.project"
    assert refusal(show(to=project.id), 400) == "peer"
    assert refusal(show(record=project.observe(text="Shy")["id"]), 404) == "record"


def test_a_critique_outlasts_the_adult_on_whose_device_it_was_given(project, family, peer, shown):
    adult = family.add("jo", "admin")
    Project(family.token_of(adult), peer.id).post(f"{shown}/critique", key=key(), text="Good")
    family.api.delete(f"/people/{adult.id}")
    assert [each["text"] for each in project.records(kind="evaluation")] == ["Good"]


@pytest.fixture
def team(api):
    """Two Projects, each with an open session and the one goal."""
    draft = api.post("/drafts", title="Posters")["id"]
    steps = [{"prompt": "Make a poster", "role": "product", "goals": ["design"]}]
    content = {"goals": {"design": {"title": "Design"}}, "milestones": [{"steps": steps}]}
    api.patch(f"/drafts/{draft}", expected_revision=1, content={"title": "Posters", **content})
    api.post(f"/drafts/{draft}/publish", expected_revision=2)
    members = [api.project(learner_name=name) for name in ("Ada", "Ben")]
    activities = api.post("/teams", template=draft, projects=[each.id for each in members])
    for member, activity in zip(members, activities["results"], strict=True):
        member.sitting, member.template = member.session(activity["id"]), draft
        member.sitting.steps = [activity["steps"][0]["id"]]
    return members


def level(member):
    return member.state(member.all("/goals")[0]["id"])["level"]


def test_the_product_is_shared_and_each_level_rests_on_their_own_account(api, admin, team):
    (ada, ben), file = team, note()
    product = hand_in(ada.sitting, "Our poster", file)
    [copy], [waiting] = ben.records(kind="artifact"), api.all("/marking")
    assert (copy["text"], copy["files"]) == ("Our poster", ada.record(product)["files"])
    assert (waiting["learner_name"], on_disk(file)) == ("Ada, Ben", 1)

    mark(admin, ada, product, "correct")
    assert [(status(each), level(each)) for each in team] == [("reflect", "unknown")] * 2
    accounts = [hand_in(ada.sitting, "I drew the scale"), hand_in(ben.sitting, "I watched")]
    assert "I drew" not in json.dumps(ben.records())
    assert [each["record"]["id"] for each in api.all("/marking")] == accounts
    mark(admin, ada, accounts[0], "correct")
    mark(admin, ben, accounts[1], "incorrect")
    assert [level(each) for each in team] == ["with_help", "not_yet"]


def test_a_marker_of_one_member_reaches_no_other(team):
    ada = team[0]
    product, marker = hand_in(ada.sitting, "Our poster"), ada.holding("read", "observe")
    assert "Ben" not in json.dumps([marker.get(f"/work/{product}"), marker.root.all("/marking")])
    marker.post("/marks", key=key(), record=product, comment="Add a scale")
    assert [status(each) for each in team] == ["revise", "waiting"]


def test_teammates_can_hand_in_at_once_and_one_who_left_gets_no_more(api, team):
    ada, ben = team
    at_once(lambda: hand_in(ada.sitting, "One"), lambda: hand_in(ben.sitting, "Two"))
    api.post("/teams", template=ben.template, projects=[ben.id])
    hand_in(ada.sitting, "Three")
    assert [len(each.records(kind="artifact")) for each in team] == [3, 2]


def test_what_a_teammate_wrote_only_leaves_this_project(team):
    (ada, ben), file = team, note()
    hand_in(ada.sitting, "Our poster", file)
    assert ben.forget(ben.records(kind="artifact")[0]["id"])["other_projects"] == []
    assert ([len(each.records(kind="artifact")) for each in team], on_disk(file)) == ([1, 0], 1)


@pytest.mark.parametrize("what", ["product", "session", "project", "learner"])
def test_what_a_child_wrote_goes_from_their_teammates_too(api, admin, team, what):
    (ada, ben), file = team, note()
    product = hand_in(ada.sitting, "Our poster says CANARY in large letters", file)
    mark(admin, ada, product, "partial")
    hand_in(ben.sitting, ben.sitting.next()["draft"] + ", and has a scale")
    account = hand_in(ben.sitting, "I drew the scale")
    paths = {"project": f"/projects/{ada.id}", "learner": f"/learners/{ada.get()['learner']}"}
    selection = {"records": [product]} if what == "product" else {"session": ada.sitting.id}
    if what in paths:
        preview, receipt = api.get(f"{paths[what]}/extent"), api.delete(paths[what])
    else:
        preview = ada.post("/memory/forget/preview", **selection)
        receipt = ada.post("/memory/forget", key=key(), **selection)
    run_due_jobs()
    assert [each["title"] for each in preview["elsewhere"]] == [ben.get()["full_title"]]
    assert (receipt["other_projects"], "CANARY" in dump(), on_disk(file)) == ([ben.id], False, 0)
    assert ben.record(account)["text"] == "I drew the scale"
    assert ben.all("/audit")[0]["action"] == "forgot_records"


def test_a_teammates_own_new_version_stays_and_a_preview_names_only_what_may_be_read(admin, team):
    ada, ben = team
    product = hand_in(ada.sitting, "Bees dance to show the way")
    hand_in(ben.sitting, "A map of every flower in the park", note())
    preview = ada.holding("forget").post("/memory/forget/preview", records=[product])
    assert [(each["title"], each["records"]) for each in preview["elsewhere"]] == [(None, 1)]
    page = admin.get(f"/projects/{ada.id}/records/{product}/delete").text
    assert ("Other pages that will change" in page, "Ben" in page) == (True, True)
    ada.forget(product)
    for each in team:
        assert [r["text"][:5] for r in each.records(kind="artifact")] == ["A map"]


def test_a_critique_goes_with_the_project_of_the_child_who_gave_it(project, api, peer, shown):
    peer.post(f"{shown}/critique", key=key(), text="Add a CANARY")
    api.delete(f"/projects/{peer.id}")
    assert ("CANARY" in dump(), len(project.records(kind="artifact"))) == (False, 1)


@pytest.mark.parametrize(
    ("is_direct", "text", "is_held"),
    [
        (False, "Add a title", True),
        (True, "Add a title", False),
        (True, "this is rubbish lol", True),
    ],
)
def test_an_adult_reads_a_critique_first_unless_they_chose_not_to_and_it_is_kind(
    project, admin, session, work, peer, is_direct, text, is_held
):
    showing = project.post("/showings", record=work, peer=peer.id, is_direct=is_direct)["id"]
    peer.post(f"/own/peer-work/{showing}/critique", key=key(), text=text)

    def reaches_the_maker():
        return text in json.dumps([session.next(), project.get("/own/records")])

    assert (reaches_the_maker(), status(project)) == (
        not is_held,
        "waiting" if is_held else "revise",
    )
    assert ("waiting for you to pass it on" in admin.get("/").text) == is_held
    for held in project.all("/critiques"):
        assert held["seems_unkind"] == ("rubbish" in text)
        assert text in admin.get(f"/projects/{project.id}").text
        admin.post(f"/projects/{project.id}/critiques/{held['id']}")
        assert (reaches_the_maker(), project.all("/critiques")) == (False, [])


def test_a_revision_is_not_taken_for_a_reflection_when_a_teammate_got_there_first(admin, team):
    ada, ben = team
    mark(admin, ada, hand_in(ada.sitting, "Our poster"), "partial")
    asked = ben.sitting.next()
    hand_in(ada.sitting, "Our better poster")
    late = {"key": key(), "step": asked["step"], "status": asked["status"], "text": "My version"}
    assert refusal(ben.sitting.send("POST", "/answer", late), 409) == "status"
