"""What a person does in the browser."""

from tests.conftest import PASSWORD


def press(page, name):
    page.get_by_role("button", name=name).first.click()
    page.wait_for_load_state()


def follow(page, name):
    page.get_by_role("link", name=name).first.click()
    page.wait_for_load_state()


def menu(page, name):
    page.get_by_text("More", exact=True).click()
    page.get_by_role("navigation", name="Site").get_by_role("link", name=name).click()
    page.wait_for_load_state()


def set_up(page, server):
    page.goto(server.link)
    page.get_by_label("Name of your family").fill("Our family")
    page.get_by_label("Your name").fill("Robin")
    page.get_by_label("Username").fill("robin")
    page.get_by_label("Password").fill(PASSWORD)
    press(page, "Get started")


def take_back(page):
    follow(page, "I’m the grown-up")
    page.get_by_label("Password").fill(PASSWORD)
    press(page, "Continue")
