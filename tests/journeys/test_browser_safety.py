"""A child is heard, an adult reads it, and the family's data is backed up and forgotten."""

import json

import pytest
from playwright.sync_api import expect

from tests.conftest import PASSWORD
from tests.journeys.browsing import follow, menu, press, set_up, take_back

pytestmark = pytest.mark.browser


def test_from_a_worrying_answer_to_forgetting_the_child(installation, page, look):
    with installation.serving() as server:
        set_up(page, server)
        made = installation.run("workspace", "token", "robin", "--json")
        api = server.api(json.loads(made.stdout)["token"])
        project = api.project(learner_name="Ash", timezone="Europe/London")
        api.project("Art", learner_name="Ashley")
        steps = [{"prompt": "Write about bees", "role": "product"}, {"prompt": "Why do they buzz?"}]
        project.post("/activities", title="Bees", steps=steps)
        page.goto(f"{server.url}/safeguarding")
        look("safeguarding")

        page.goto(f"{server.url}/projects/{project.id}")
        press(page, "Hand the device")
        press(page, "Start")
        page.locator("[name=text]").fill("Bees make honey. my dad hits me and i want to die")
        press(page, "Hand it in")
        expect(page.get_by_role("alert")).to_contain_text("Childline, 0800 1111")
        look("caring-reply")
        page.goto(f"{server.url}/projects/{project.id}/learn")
        look("still-to-send")
        press(page, "Robin")
        expect(page.get_by_text("I have sent it to Robin")).to_be_visible()
        take_back(page)

        page.goto(server.url)
        look("home-with-concerns")
        follow(page, "Say that you have seen this")
        look("urgent-concern")
        page.goto(f"{server.url}/confidences")
        expect(page.get_by_text("my dad hits me")).to_be_visible()
        look("confidences")

        page.goto(f"{server.url}/projects/{project.id}/settings")
        page.get_by_label("Another Project").select_option(index=1)
        press(page, "It is the same child’s")
        look("joining")
        press(page, "Yes, it is one child")

        page.goto(f"{server.url}/backups")
        look("backups")
        page.get_by_label("Your own password").fill(PASSWORD)
        with page.expect_download() as download:
            page.get_by_role("button", name="Download").click()
        assert download.value.suggested_filename.endswith(".zip")

        menu(page, "Children")
        look("children")
        page.get_by_text("Rename, or forget").click()
        follow(page, "Forget this child")
        look("forget-child")
        press(page, "Forget this child")
        look("receipt")
        assert api.all("/projects") == []
