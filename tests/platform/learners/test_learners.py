"""One child, whatever their name and however many Projects they have."""

import pytest

from learnmem.jobs.services.runner import run_due_jobs
from learnmem.workspaces.principal import Role
from tests.clients import key, refusal
from tests.conftest import signed_in
from tests.databases import dump
from tests.platform.learners.test_cards import device, sign_in


@pytest.fixture
def sam(api):
    return api.post("/learners", name="Sam CANARY")["id"]


def opened(api):
    return sorted(card["projects"] for card in api.get("/cards")["cards"])


def test_a_title_is_enough_and_a_shared_name_makes_two_children(api):
    assert api.project().get()["learner"] is None
    one, other = (api.project(learner_name="Sam") for _ in range(2))
    api.post("/cards", projects=[one.id, other.id])
    assert opened(api) == sorted([[one.id], [other.id]])
    assert (len(api.all("/learners")), one.all("/links")) == (2, [])


def test_a_learners_projects_share_a_name_a_card_and_their_evidence(api, sam):
    maths = api.project(learner=sam)
    api.post("/cards")
    art = api.project("Art", learner=sam)
    assert (art.get()["learner_name"], opened(api)) == ("Sam CANARY", [[maths.id, art.id]])
    maths.attempt(maths.goal())
    art.goal()
    assert [each["project"] for each in art.all("/memory/linked")] == [maths.id]
    api.patch(f"/learners/{sam}", name="Samira")
    assert "CANARY" not in dump()


def test_a_split_gives_a_card_of_their_own_and_a_join_leaves_one(api, admin, sam):
    maths, art = (api.project(title, learner=sam) for title in ("Maths", "Art"))
    made = api.post("/cards")
    sign_in(tablet := device(made["code"]), made["cards"][0])
    admin.post(f"/projects/{art.id}/link", {"split": ""})
    assert opened(api) == sorted([[maths.id], [art.id]])
    assert [tablet.get(f"/projects/{p.id}/learn").status_code for p in (maths, art)] == [200, 404]
    assert art.patch(learner=sam)["learner"] == sam
    assert (api.get("/cards"), len(api.all("/learners"))) == (made, 1)


def test_a_card_opens_no_project_that_one_of_its_readers_may_not(family, api, sam):
    maths = api.project(learner=sam)
    maths.post("/shares", person=family.add("jo", Role.ADULT).id)
    api.post("/cards")
    private = api.project("Counselling", learner=sam)
    api.post("/cards")
    assert opened(api) == sorted([[maths.id], [private.id]])


def test_forgetting_a_child_with_only_a_card_is_one_action(api, admin, sam):
    own = [api.project(title, learner=sam) for title in ("Maths", "Art")]
    namesake = api.project(learner_name="Sam")
    for each in (*own, namesake):
        each.observe(text="Likes trains" if each is namesake else "CANARY")
    export = own[0].send("GET", "/export").content
    api.post("/cards")
    assert "The Project" in admin.get(f"/children/{sam}/forget").text
    receipt = api.delete(f"/learners/{sam}")
    run_due_jobs()
    assert (receipt["forgotten"], "CANARY" in dump(), opened(api)) == (2, False, [[namesake.id]])
    assert api.get(f"/erasures/{receipt['id']}")["verified_at"]
    refusal(api.upload(export), 409)


def test_only_someone_who_may_delete_all_of_their_projects_can_forget_a_child(family, api, sam):
    jo = family.add("jo", Role.ADULT)
    theirs, (maths, _art) = family.token_of(jo), (api.project(learner=sam) for _ in range(2))
    refusal(theirs.send("DELETE", f"/learners/{sam}"), 404)
    refusal(theirs.send("POST", "/projects", {"title": "T", "learner": sam}), 404)
    maths.post("/shares", person=jo.id)
    assert theirs.all("/learners")[0]["projects"] == [maths.id]
    refusal(theirs.send("DELETE", f"/learners/{sam}"), 403)


def test_the_page_offers_my_children_or_someone_new(api, admin, sam):
    assert "Someone new" in admin.get("/new-project").text
    both = admin.post("/new-project", {"learner": sam, "learner_name": "Zed", "timezone": "UTC"})
    assert "Clear this name" in both.text
    admin.post("/new-project", {"learner": sam, "timezone": "UTC"})
    again = admin.post(
        "/new-project", {"learner_name": "sam canary", "timezone": "UTC"}, follow=True
    )
    assert "There is another" in again.text
    assert [len(each["projects"]) for each in api.all("/learners")] == [1, 1]


def test_someone_who_was_let_look_sees_nothing_for_adults_and_no_keys(family, admin, project, goal):
    gran = family.add("gran", Role.ADULT)
    admin.post(f"/projects/{project.id}/share", {"person": gran.id, "as": "view"})
    hidden = {"text": "CANARY", "audience": "adults", "goals": [goal]}
    note = project.observe(topic="preference", **hidden)["id"]
    project.post(f"/memory/records/{note}/reach", is_global=True)
    project.observe("inference", cites=[note], **hidden)
    project.observe("attempt", outcome="correct", **hidden)
    family.api.post("/log", key=key(), projects=[project.id], subject="CANARY", audience="adults")
    project.correct(project.observe(text="Once CANARY"), text="Likes trains")
    browser, here = signed_in(gran), f"/projects/{project.id}"
    pages = ["/", "/guesses", "/log", here, f"{here}/goals/{goal}", f"{here}/timeline?q=once"]
    pages += [f"{here}/timeline", f"{here}/portfolio?projects={project.id}&adults_only=on"]
    shown = [browser.get(page) for page in pages]
    assert [each.status_code for each in shown] == [200] * len(pages)
    assert [page for page, each in zip(pages, shown, strict=True) if "CANARY" in each.text] == []
    assert "Likes trains" in shown[-2].text
    assert browser.get(f"{here}/records/{note}").status_code == 404
    theirs = family.token_of(gran)
    refusal(theirs.send("GET", "/templates/garden/export"), 403)
    refusal(theirs.send("POST", "/drafts", {"template": "garden"}), 403)


def test_giving_up_ones_own_access_is_confirmed_and_refused_for_the_last_manager(family):
    jo, kim = (family.add(name, Role.ADULT) for name in ("jo", "kim"))
    project, browser = family.token_of(jo).project(), signed_in(jo)
    url, stop = f"/projects/{project.id}/share", {"person": jo.id, "as": "stop"}
    assert browser.post(url, stop | {"confirmed": ""}).status_code == 409
    project.post("/shares", person=kim.id)
    assert "Give up your own access?" in browser.post(url, stop).text
    assert project.get()
    assert browser.post(url, stop | {"confirmed": ""}).url == "/"
    refusal(project.send("GET", ""), 404)


def test_sharing_with_a_childs_account_joins_only_projects_that_one_manages(family, api):
    kim, hers = family.add("kim", Role.LEARNER), api.project(learner_name="Kim")
    other = family.token_of(family.add("jo", Role.ADULT)).project()
    for project in (hers, other):
        project.post("/shares", person=kim.id)
    assert other.get()["learner"] != hers.get()["learner"]
