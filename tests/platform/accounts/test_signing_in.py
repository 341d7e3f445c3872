import pytest
from django.test import Client

from learnmem.accounts.services.sign_in import issue_link
from learnmem.workspaces.models import Person, Workspace
from tests.conftest import PASSWORD, later

SET_UP = {"workspace": "Home", "name": "Robin", "username": "Robin", "password": PASSWORD}


def sign_in(username="robin", password=PASSWORD, query="", **environ):
    return Client().post(
        f"/sign-in{query}", {"username": username, "password": password}, **environ
    )


def test_the_first_owner_is_set_up_by_a_link_that_works_once(http):
    client, link = Client(), f"/welcome/{issue_link(None)}"
    assert client.post("/welcome/guess", SET_UP).status_code == 404
    assert client.post(link, SET_UP).status_code == 302
    assert "For a child at home" in client.get("/").text
    assert Client().post(link, SET_UP | {"username": "eve"}).status_code == 404
    assert [(p.username, p.role) for p in Person.objects.all()] == [("robin", "admin")]


def test_a_weak_password_keeps_the_input_and_the_link(http):
    link = f"/welcome/{issue_link(None)}"
    response = Client().post(link, SET_UP | {"password": "password"})
    assert response.status_code == 400
    assert "too common" in response.text
    assert 'value="Home"' in response.text
    assert not Workspace.objects.exists()
    assert Client().post(link, SET_UP).status_code == 302


def test_a_link_expires_and_a_newer_one_replaces_it(family):
    old, new = (f"/welcome/{issue_link(family.admin)}" for _ in range(2))
    assert Client().get(old).status_code == 404
    with later(hours=25):
        assert Client().get(new).status_code == 404
    Client().post(new, {"password": "a brand new phrase"})
    assert sign_in(password="a brand new phrase").status_code == 302


def test_a_set_up_link_is_dead_once_there_is_a_workspace(family):
    assert Client().get(f"/welcome/{issue_link(None)}").status_code == 404


def test_usernames_ignore_case_and_are_unique(family):
    assert sign_in("ROBIN").status_code == 302
    twin = {"username": "RoBiN", "name": "Other", "role": "adult"}
    assert family.api.send("POST", "/people", twin).status_code == 409


def test_guessing_is_limited_for_each_username_from_any_address(family):
    statuses = [sign_in(password="no", REMOTE_ADDR=f"127.0.0.{n}").status_code for n in range(6)]
    assert statuses == [400] * 5 + [429]
    assert sign_in().status_code == 429
    with later(minutes=6):
        assert sign_in().status_code == 302


def test_guessing_is_limited_for_each_address_across_usernames(family):
    for number in range(100):
        sign_in(f"user{number}")
    assert sign_in().status_code == 429
    assert sign_in(REMOTE_ADDR="127.0.0.2").status_code == 302


def test_signing_in_often_is_not_guessing(family):
    assert {sign_in().status_code for _ in range(8)} == {302}


def test_limits_can_be_switched_off(family, settings):
    settings.RATE_LIMITS = False
    assert {sign_in(password="no").status_code for _ in range(8)} == {400}


@pytest.mark.parametrize(
    ("wanted", "reached"),
    [("/people", "/people"), ("//example.org", "/"), ("https://example.org", "/"), ("/a%0Ab", "/")],
)
def test_sign_in_leads_only_to_this_site(family, wanted, reached):
    assert sign_in(query=f"?next={wanted}")["Location"] == reached


def test_a_handed_over_device_comes_back_only_with_the_password(admin, api, project):
    sibling = api.project()
    admin.post(f"/projects/{project.id}/hand-over")
    assert admin.get(f"/projects/{project.id}/settings").status_code == 403
    assert admin.post(f"/projects/{sibling.id}/hand-over").status_code == 404
    assert admin.post("/take-back", {"password": "no"}).status_code == 400
    assert admin.get("/people").status_code == 403
    admin.post("/take-back", {"password": PASSWORD})
    assert admin.get("/people").status_code == 200


def test_a_form_from_another_site_is_refused_and_a_cookie_is_no_token(family):
    client = Client(enforce_csrf_checks=True)
    client.force_login(family.admin)
    assert client.post("/new-project", {"title": "x", "timezone": "UTC"}).status_code == 403
    assert client.get("/api/v1/projects").status_code == 401
