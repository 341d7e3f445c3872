"""Markup in anything that a person, a file or a model wrote stays text on every page."""

import re
from html import unescape
from html.parser import HTMLParser
from urllib.parse import urldefrag, urljoin

from django.urls import resolve

from learnmem.jobs.services.runner import run_due_jobs
from learnmem.workspaces.models import Workspace
from teaching.gates.stand_in import tutors
from tests.clients import key
from tests.conftest import signed_in
from tests.model_server import echoes, model_server
from tests.world import ROBOT


class Marked(set):
    def __call__(self, name):
        self.add(name)
        return f"""{name}-" onx='1' onx="1"></textarea></title><zz>"""


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.links, self.injected = [], False
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        has = dict(attributes)
        is_script = (has.get("href") or "").lower().startswith("javascript")
        self.injected |= tag == "zz" or "onx" in has or is_script
        self.links += [has["href"]] if tag == "a" and "href" in has else []


def crawl(client, *urls):
    """Every page that can be reached, and up to six of each kind."""
    waiting, seen, kinds = list(urls), set(), []
    while waiting:
        url = urldefrag(waiting.pop(0)).url
        if url in seen or not url.startswith("/") or url.startswith(("/api", "/static")):
            continue
        seen.add(url)
        kind = resolve(url.partition("?")[0]).url_name
        if kinds.count(kind) < (40 if kind == "record" else 6):
            kinds.append(kind)
            reply = client.get(url, follow=True)
            assert reply.status_code < 500, url
            if reply["Content-Type"].startswith("text/html"):
                page = Page(reply.text)
                assert not page.injected, url
                waiting += [urljoin(url, link) for link in page.links]
                yield unescape(reply.text)


def test_markup_stays_text(family, api, admin, settings):
    m = Marked()
    Workspace.objects.update(name=m("workspace"))
    api.post("/people", username=key(), name=m("person"), role="adult")
    api.post("/invitations", name=m("invited"))
    group = api.post("/classes", name=m("class"))["id"]
    about = {"learner_name": m("learner"), "background": m("background"), "school_class": group}
    project = api.project(m("project"), model_consent=True, tutor_mode="mentor", **about)
    api.post("/cards", school_class=group)
    api.post("/tokens", name=m("token"), projects=[project.id], grants=["read"])
    statement = f"{m('standard')} [a](javascript:x) <a href=javascript:x>b</a> $\\text{{<zz>}}$"
    sheet = "code,statement\n" + ",".join(
        '"' + t.replace('"', '""') + '"' for t in (m("code"), statement)
    )
    api.upload(sheet.encode(), "/frameworks", title=m("framework"))
    goal = project.goal(m("goal"), standards=[api.all("/standards")[0]["id"]])
    choice = {"type": "choice", "value": "yes", "choices": ["yes", m("choice")]}
    steps = [
        {"prompt": m("prompt"), "answer": choice, "hints": [{"rung": 2, "text": m("hint")}]},
        {"prompt": "Make it", "role": "product", "rubric": [{"title": m("rubric"), "goal": goal}]},
        {"prompt": "Teach it", "robot": ROBOT | {"facts": [m("belief")]}},
    ]
    part = {
        "title": m("part"),
        "introduction": m("lesson"),
        "steps": [s | {"goals": [goal]} for s in steps],
    }
    activity = project.post("/activities", title=m("activity"), milestones=[part])
    first, second, third = (step["id"] for step in activity["steps"])
    api.post("/drafts", project=project.id, activity=activity["id"])
    note = project.observe(text=m("note"), topic="interest", goals=[goal])
    project.attempt(goal, "incorrect", text=m("answer"), mistake=m("mistake"))
    project.correct(note, text=m("corrected"))
    project.post("/disputes", key=key(), goal=goal, text=m("dispute"))
    api.post(
        "/log", key=key(), projects=[project.id], subject=m("subject"), text=m("log"), minutes=5
    )
    struggle = {"action": "struggle", "concept": m("goal"), "text": m("struggle")}
    project.post("/concepts", key=key(), changes=[struggle])
    session, earlier = project.session(activity["id"]), project.session()
    with model_server() as model:
        settings.ANTHROPIC_API_KEY, settings.ANTHROPIC_BASE_URL = "stand-in-key", model.url
        session.hint(first)
        model.reply = tutors("Read it again. <zz onx=one>reply-</zz>")
        session.say(first, f"What does {m('message')} mean?")
        session.hand_in(second, m("work"), ("file-<zz onx=1>.txt", b"<zz>"))
        project.observe(text=m("narrated"), session=earlier.id)
        model.reply = echoes
        earlier.close()
        run_due_jobs()
    settings.ANTHROPIC_API_KEY = ""
    session.post("/teach", key=key(), step=third, text=m("taught"))
    session.post("/mentor", key=key(), text=m("mentored"), concept=m("goal"))

    home, child = f"/projects/{project.id}", signed_in(family.admin)
    child.post(f"{home}/hand-over")
    sitting = f"{home}/sessions/{session.id}"
    learners = (sitting, f"{sitting}/teach/{third}", f"{home}/mentor/{session.id}")
    shown = "".join([*crawl(admin, "/", f"{home}/timeline?q=<zz>"), *crawl(child, home, *learners)])
    assert m - set(re.findall(r"(\w+)-[\"”] onx", shown)) == set()
    assert ">reply-<" in shown
