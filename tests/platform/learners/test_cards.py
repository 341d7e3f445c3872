"""Children's sign-in."""

import pytest
from django.core.management import call_command
from django.test import Client

from learnmem import ratelimit
from learnmem.audit.models import Act
from learnmem.learners.models import Card
from learnmem.learners.services import lockout
from learnmem.workspaces.models import Person
from learnmem.workspaces.principal import Role
from tests.clients import refusal
from tests.conftest import at_once, signed_in
from tests.databases import dump


@pytest.fixture
def siblings(api):
    maya, leo = (api.project(learner_name=name) for name in ("Maya", "Leo"))
    return [maya, leo, api.project("Art", learner=maya.get()["learner"])]


@pytest.fixture
def cards(api, siblings):
    return api.post("/cards")


@pytest.fixture
def maya(cards):
    return cards["cards"][1]


def device(code):
    tablet = Client()
    assert tablet.post("/hello", {"code": code}).status_code == 302
    return tablet


def sign_in(tablet, card, secret=None):
    joint = "" if card["style"] == "pin" else " "
    return tablet.post(f"/hello/{card['id']}", {"secret": secret or joint.join(card["secret"])})


def wrong(card):
    return "0000" if card["secret"] != list("0000") else "1111"


def test_a_card_opens_that_childs_projects_as_the_learner_and_no_siblings(siblings, cards, maya):
    assert [(card["name"], len(card["projects"])) for card in cards["cards"]] == [
        ("Leo", 1),
        ("Maya", 2),
    ]
    tablet = device(f" {cards['code'][:4].lower()}-{cards['code'][4:]}")
    assert sign_in(tablet, maya).url == "/"
    first, leos, second = (f"/projects/{each.id}" for each in siblings)
    pages = [f"{first}/learn", f"{second}/map", f"{leos}/learn", f"{first}/portfolio", "/cards"]
    assert [tablet.get(page).status_code for page in pages] == [200, 200, 404, 403, 403]
    assert "Leo" not in tablet.get("/").text

    assert tablet.post("/switch").url == "/hello"
    assert tablet.get(f"{first}/learn").status_code == 302
    assert "Leo" in tablet.get("/", follow=True).text


def test_pictures_count_only_in_order(api, cards, maya):
    card, tablet = api.post(f"/cards/{maya['id']}/reset", style="pictures"), device(cards["code"])
    assert sign_in(tablet, card, " ".join(card["secret"][:2])).status_code == 200
    assert sign_in(tablet, card, " ".join(reversed(card["secret"]))).status_code == 400
    assert sign_in(tablet, card).status_code == 302


def guess(tablet, card, times):
    for _ in range(times):
        ratelimit.storage.reset()
        status = sign_in(tablet, card, wrong(card)).status_code
    return status


def test_guessing_is_slowed_and_closes_the_card_to_that_browser_alone(api, admin, cards, maya):
    tablet = device(cards["code"])
    assert [sign_in(tablet, maya, wrong(maya)).status_code for _ in range(6)] == [400] * 5 + [429]
    assert sign_in(device(cards["code"]), maya).status_code == 302
    assert (guess(tablet, maya, 40), sign_in(tablet, maya).status_code) == (409, 409)
    assert sign_in(device(cards["code"]), maya).status_code == 302
    assert sign_in(tablet, cards["cards"][0]).status_code == 302
    assert "many wrong tries" in admin.get("/").text
    assert "10 wrong tries" in admin.get("/cards").text
    assert sign_in(tablet, api.post(f"/cards/{maya['id']}/reset")).status_code == 302
    assert api.get("/overview")["locked_out"] == []


def test_wrong_tries_add_up_between_the_childs_own_sign_ins(api, admin, cards, maya):
    tablet = device(cards["code"])
    for _ in range(lockout.MAX_ON_KNOWN_BROWSER // 4):
        assert (sign_in(tablet, maya).status_code, guess(tablet, maya, 4)) == (302, 400)
    assert sign_in(tablet, maya).status_code == 409
    admin.post("/cards", {"card": "all", "unlock": ""})
    assert sign_in(tablet, maya).status_code == 302


def test_many_browsers_close_a_card_to_new_ones_but_not_to_the_childs_own(api, cards, maya):
    sign_in(own := device(cards["code"]), maya)
    for _ in range(lockout.MAX_ON_ALL_NEW_BROWSERS):
        guess(device(cards["code"]), maya, 1)
    assert sign_in(device(cards["code"]), maya).status_code == 409
    for _ in range(61):
        Client().post("/hello", {"code": "nope"})
    assert sign_in(own, maya).url == "/"
    assert api.post(f"/cards/{maya['id']}/unlock") == maya


def test_parallel_guesses_do_not_outrun_the_lock(cards, maya, settings):
    settings.RATE_LIMITS = False
    Card.objects.get(id=maya["id"]).browsers.create(failures=lockout.MAX_ON_ALL_NEW_BROWSERS - 2)
    tablets = [device(cards["code"]) for _ in range(6)]
    tried = at_once(*(lambda t=t: sign_in(t, maya, wrong(maya)).status_code for t in tablets))
    assert sorted(tried) == [400, 400, 409, 409, 409, 409]


def test_an_adults_code_lists_only_the_children_that_they_may_see(
    family, api, siblings, cards, maya
):
    sam = family.add("sam", Role.ADULT)
    siblings[1].post("/shares", person=sam.id)
    theirs = family.token_of(sam).post("/cards")
    tablet = device(theirs["code"])
    names = tablet.get("/hello").text
    assert ("Leo" in names, "Maya" in names, cards["code"] in str(tablet.cookies)) == (
        True,
        False,
        False,
    )
    assert sign_in(tablet, maya).url == "/hello"
    assert sign_in(tablet, theirs["cards"][0]).url == "/"
    assert family.token_of(sam).post("/card-codes")["code"] != theirs["code"]
    assert api.get("/cards")["code"] == cards["code"]


def test_nothing_that_a_removed_admin_knew_opens_anything(
    family, api, admin, siblings, cards, maya
):
    leaver = family.add("lee", Role.ADMIN)
    theirs = family.token_of(leaver)
    link = theirs.post(f"/people/{family.admin.id}/reset-link")["path"]
    known = {"username": "jo", "password": "orange marble ferry"}
    jo = theirs.post("/people", name="Jo", role="adult", **known)["id"]
    receipt = api.delete(f"/people/{leaver.id}")
    assert (receipt["reprint"], receipt["new_passwords"]) == (sorted(p.id for p in siblings), [jo])
    assert Client().post("/hello", {"code": cards["code"]}).status_code == 404
    assert Client().get(link).status_code == 404
    assert Client().post("/sign-in", known).status_code == 400
    now = api.get("/cards")
    assert [card["secret"] for card in now["cards"]] != [card["secret"] for card in cards["cards"]]
    assert "Print them again" in admin.get(f"/deleted/{receipt['id']}").text


def test_guessing_codes_is_limited(http):
    statuses = [Client().post("/hello", {"code": "nope"}).status_code for _ in range(61)]
    assert (statuses[0], statuses[-1]) == (404, 429)


def test_a_reset_signs_the_child_out_and_a_restore_does_not_undo_it(api, siblings, cards, maya):
    tablet, salt = device(cards["code"]), Card.objects.get(id=maya["id"]).salt
    sign_in(tablet, maya)
    api.post(f"/cards/{maya['id']}/reset")
    assert tablet.get(f"/projects/{siblings[0].id}/learn").status_code == 302
    Card.objects.filter(id=maya["id"]).update(salt=salt)
    Act.objects.all().delete()
    call_command("replay_journal")
    assert tablet.get(f"/projects/{siblings[0].id}/learn").status_code == 302


def test_a_new_code_shuts_out_the_old(api, cards, maya):
    tablet = device(cards["code"])
    assert api.post("/card-codes")["code"] != cards["code"]
    assert "Maya" not in tablet.get("/hello").text
    assert sign_in(tablet, maya).url == "/hello"


def test_a_card_needs_its_own_code(api, cards, maya):
    group = api.post("/classes", name="Year 6")["id"]
    api.post(f"/classes/{group}/pupils", names="Ash")
    tablet = device(api.get("/cards", school_class=group)["code"])
    assert "Maya" not in tablet.get("/hello").text
    assert sign_in(tablet, maya).url == "/hello"


def test_a_teachers_card_for_a_child_opens_nothing_of_the_familys(family, siblings, maya):
    teacher = family.token_of(family.add("sam", Role.ADULT))
    assert teacher.get("/cards") == {"code": None, "cards": [], "without": []}
    refusal(teacher.send("POST", f"/cards/{maya['id']}/reset", {}), 404)
    group, child = (
        teacher.post("/classes", name="Art")["id"],
        Card.objects.get(id=maya["id"]).person,
    )
    in_class, outside = teacher.project(school_class=group), teacher.project()
    for project in (in_class, outside):
        project.post("/shares", person=child.id)
    assert maya["id"] not in [card["id"] for card in teacher.post("/cards")["cards"]]
    made = teacher.post("/cards", school_class=group)
    sign_in(tablet := device(made["code"]), made["cards"][0])
    opened = [tablet.get(f"/projects/{p.id}/learn").status_code for p in (in_class, siblings[0])]
    assert opened == [200, 404]


def test_a_new_project_joins_the_card_of_the_child_who_is_chosen(family, api, siblings, cards):
    chosen = {"learner": siblings[1].get()["learner"], "timezone": "UTC"}
    signed_in(family.admin).post("/new-project", chosen)
    assert [len(card["projects"]) for card in api.get("/cards")["cards"]] == [2, 2]


def test_the_childs_name_goes_with_their_last_project(api, siblings, cards):
    siblings[0].delete()
    siblings[1].delete()
    assert [len(card["projects"]) for card in api.get("/cards")["cards"]] == [1]
    assert "Leo" not in dump()


def test_a_tutors_card_takes_in_no_namesake_and_ends_with_their_access(family, api, admin):
    sam = family.add("sam", Role.ADULT)
    tutor = family.token_of(sam)
    taught = tutor.project(learner_name="Kit")
    made = tutor.post("/cards")
    admin.post("/new-project", {"learner_name": "Kit", "timezone": "UTC"})
    assert [len(card["projects"]) for card in api.post("/cards")["cards"]] == [1, 1]
    sign_in(tablet := device(made["code"]), made["cards"][0])
    assert tablet.get(f"/projects/{taught.id}/learn").status_code == 200
    api.post(f"/projects/{taught.id}/shares", person=sam.id, grants=["read"])
    assert tablet.get(f"/projects/{taught.id}/learn").status_code == 302


def test_no_name_is_left_by_a_renaming_or_by_two_deletions_at_once(siblings, cards):
    siblings[1].patch(learner_name="Leon Two")
    at_once(siblings[0].delete, siblings[2].delete)
    assert [person.name for person in Person.objects.filter(has_card_only=True)] == ["Leon Two"]


def test_a_nul_in_a_form_names_nothing(admin, cards):
    assert admin.post("/cards", {"card": "\0"}).status_code == 404
