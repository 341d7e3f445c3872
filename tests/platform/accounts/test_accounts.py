"""Adults joining, and getting back in."""

import re
import socket

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.test import Client

from learnmem import environment, ratelimit
from learnmem.workspaces.models import Person
from learnmem.workspaces.principal import Role
from tests.clients import key
from tests.conftest import PASSWORD, later, signed_in
from tests.servers import BROKER_URL, eventually

NEW = "quiet harbour morning"


def join(path, username="sam", **more):
    return Client().post(path, {"name": "Sam", "username": username, "password": NEW, **more})


def can_sign_in(username, password):
    return (
        Client().post("/sign-in", {"username": username, "password": password}).status_code == 302
    )


def test_an_invitation_lets_one_adult_in_with_the_role_that_it_names(family, api):
    path = api.post("/invitations", name="Sam")["path"]
    assert "is taken" in join(path, "robin").text
    assert join(path, role="admin").status_code == 302
    sam = Person.objects.get(username="sam")
    assert (sam.role, sam.workspace_id) == ("adult", family.admin.workspace_id)
    assert join(path, "another").status_code == 404
    assert api.all("/invitations") == []


def test_an_invitation_ends_with_time_withdrawal_or_its_inviter(family, api):
    old, withdrawn = (api.post("/invitations", name="Sam") for _ in range(2))
    other = family.add("jo", Role.ADMIN)
    theirs = family.token_of(other).post("/invitations", name="Sam")
    api.delete(f"/invitations/{withdrawn['id']}")
    api.delete(f"/people/{other.id}")
    assert [join(each["path"]).status_code for each in (withdrawn, theirs)] == [404, 404]
    with later(days=8):
        assert join(old["path"]).status_code == 404


def test_without_mail_an_admin_makes_the_link(family, admin):
    sam = family.add("sam", Role.ADULT)
    old_session = signed_in(sam)
    assert "Ask an admin" in Client().get("/forgot").text
    path = re.search(r"/welcome/[\w-]+", admin.post(f"/people/{sam.id}/reset").text)[0]
    assert Client().post(path, {"password": NEW}).status_code == 302
    assert (can_sign_in("sam", NEW), can_sign_in("sam", PASSWORD)) == (True, False)
    assert old_session.get("/").status_code == 302


def test_with_mail_the_link_is_sent_and_the_page_tells_nothing(admin, inbox):
    account = {"name": "Robin", "email": "Robin@Example.org", "current_password": PASSWORD}
    assert admin.post("/account", account | {"current_password": "guess"}).status_code == 400
    assert admin.post("/account", account).status_code == 302
    pages = [Client().post("/forgot", {"who": who}).text for who in ("nobody", "robin@example.org")]
    assert pages[0] == pages[1]
    [message] = eventually(lambda: inbox)
    assert message["To"] == "robin@example.org"
    Client().post(re.search(r"/welcome/\S+", message.get_content())[0], {"password": NEW})
    assert can_sign_in("robin", NEW)
    assert [Client().post("/forgot", {"who": "nobody"}).status_code for _ in range(3)][-1] == 429


def test_changing_a_password_keeps_this_session_and_ends_the_others(family, admin):
    elsewhere = signed_in(family.admin)
    admin.post("/account", {"name": "R", "password": NEW, "current_password": PASSWORD})
    assert [client.get("/").status_code for client in (admin, elsewhere)] == [200, 302]


def test_the_mail_setting_is_read_or_refused_by_name(monkeypatch):
    monkeypatch.setenv("LEARNMEM_EMAIL_URL", "smtp+tls://me%40example.org:p%2Fw@mail.example.org")
    expected = ("smtp+tls", "mail.example.org", 587, "me@example.org", "p/w")
    assert environment.mail_server() == expected
    for bad in ("mail.example.org", "smtp://host:port", "smtp://no-sender"):
        monkeypatch.setenv("LEARNMEM_EMAIL_URL", bad)
        with pytest.raises(ImproperlyConfigured, match="LEARNMEM_EMAIL_"):
            environment.mail_server()


@pytest.mark.parametrize("keep", [False, True])
def test_a_lost_password_takes_its_tokens_unless_they_are_kept(family, api, keep):
    sam = family.add("sam", Role.ADULT)
    theirs, link = family.token_of(sam), api.post(f"/people/{sam.id}/reset-link")["path"]
    assert "Keep my connected apps" in Client().get(link).text
    Client().post(link, {"password": NEW, "keep_tokens": keep})
    assert theirs.send("GET", "/me").status_code == (200 if keep else 401)


@pytest.mark.skipif(not BROKER_URL, reason="It needs Redis")
def test_servers_count_sign_in_tries_together_in_redis(http, settings):
    settings.BROKER_URL, tried = BROKER_URL, {"username": key(), "password": "wrong"}
    statuses = []
    for _ in range(6):
        ratelimit.storage.reset()  # as on another server
        statuses.append(Client().post("/sign-in", tried).status_code)
    assert statuses == [400] * 5 + [429]


def test_tries_are_still_counted_while_redis_is_down(http, settings):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        settings.BROKER_URL = f"redis://127.0.0.1:{closed.getsockname()[1]}"
        tried = [Client().post("/sign-in", {"username": "x", "password": "y"}) for _ in range(6)]
    assert [each.status_code for each in tried] == [400] * 5 + [429]
