import pytest
from django.urls import reverse

from learnmem.jobs.services.runner import run_due_jobs
from learnmem.workspaces.principal import Role
from memory.sessions.services import sessions
from teaching.gates.stand_in import fails, says
from teaching.mentor.rules.shell import fault_in_command
from tests.clients import key, refusal
from tests.conftest import later, signed_in
from tests.databases import dump
from tests.model_server import model_server

LISTING = ".\n..\n.git\npackage.json\nsrc"
HITS = "src/App.tsx:15:  const ThemeContext = createContext(CANARY_7Q)\nsrc/Test.tsx:50: use(x)"
CODE = "const ThemeContext = createContext(CANARY_7Q)\nreturn <ThemeContext.Provider>"
LESSON = "The provider hands the theme to everything below it"


@pytest.fixture
def session(project):
    changes = [
        {"action": "add", "concept": "Closures", "mastery": 40, "confidence": "low"},
        {"action": "add", "concept": "React Context", "mastery": 45, "confidence": "low"},
        {"action": "link", "concept": "React Context", "related": "Closures"},
        {"action": "struggle", "concept": "React Context", "text": "how providers reach consumers"},
    ]
    project.post("/concepts", key=key(), changes=changes)
    return project.holding("learn").session()


@pytest.fixture
def model(settings, project):
    with model_server() as server:
        settings.ANTHROPIC_API_KEY, settings.ANTHROPIC_BASE_URL = "stand-in-key", server.url
        project.patch(model_consent=True)
        yield server


def ask(session, text="", **more):
    return session.post("/mentor", **{"key": key(), "text": text, **more})["lines"][-1]


def investigate(session):
    return [
        ask(session, "How does context work here?"),
        ask(session, output=LISTING),
        ask(session, "Probably src"),
        ask(session, output=HITS),
        ask(session, "The one in App.tsx"),
        ask(session, output=CODE),
        ask(session, LESSON),
    ]


def writes(reply, command=None, updates=()):
    draft = {"concern": "none", "reply": reply, "command": command, "reason": "To see."}
    return lambda data: says(draft | {"updates": updates})


@pytest.mark.parametrize(
    "command",
    [
        "ls -la src/components/",
        "cat -n 'my file.py' | head -40",
        'grep -rn "useContext(" src --include="*.tsx"',
        "find . -name '*Context*' -type f -maxdepth 3",
        "sed -n 10,40p src/app.py",
        "grep -rn '/api/users' src",
        "git log --oneline -5 -- src/app.py",
        "rg --files-with-matches 'a|b' src/*.py",
    ],
)
def test_a_command_that_only_reads_is_allowed(command):
    assert fault_in_command(command) is None


@pytest.mark.parametrize(
    "command",
    [
        *(
            "",
            "rm x",
            "ls; rm x",
            "ls && rm x",
            "ls | sh",
            "ls |",
            "cat a > b",
            "ls\nrm x",
            "FOO=1 ls",
        ),
        *(
            "cat $(rm x)",
            "cat `rm x`",
            'grep "$(rm x)" a',
            "cat 'a",
            "./ls",
            "cat <(rm x)",
            "ls || rm x",
        ),
        *("find . -delete", "find . -exec rm '{}' +", "find . '-'delete", "find . -{delete,print}"),
        *("sed -i s/a/b/ x", "sed -n 'w out' x", "sed -n 1p x -i", "tail -f log", "tree -o out"),
        *("git push", "git -c core.pager=sh log", "git log --output=x", "git diff --outp x"),
        *("git grep -nOsh a", "rg --pre sh a", "rg a *", "cat /etc/passwd", "cat ../x", "cat ~/x"),
        *("cat .env", "git show HEAD:.env", "cat config/server.key"),
        *("cat ./.e*", "cat ./.[.]/x", "grep -r a . --include=.env", "git blame -wS/etc/passwd a"),
        *(
            "grep -e a /etc/passwd",
            "cat 'a\\' ' ; rm x ; #'",
            "cat 'a’; rm x; ‘b'",
            "cat 'a & del x'",
        ),
    ],
)
def test_any_other_command_is_refused_with_its_cause(command):
    assert fault_in_command(command)


def test_it_starts_from_memory_and_discusses_each_output_before_the_next_command(project, session):
    project.observe(
        topic="background", text="Secret", mode="mentor", move="profile", audience="adults"
    )
    lines = investigate(session)
    for remembered in (
        "45 out of 100",
        "how providers reach",
        "Closures, which may be the real gap",
    ):
        assert remembered in lines[0]["text"]
    assert [line["command"] for line in lines] == [
        "ls -a",
        None,
        "git grep -niF -e Context | head -30",
        None,
        "sed -n 10,30p src/App.tsx",
        None,
        "sed -n 45,65p src/Test.tsx",
    ]
    assert all(line["reason"] for line in lines[::2])
    assert "2 files, first at src/App.tsx:15" in lines[3]["text"]
    assert ask(session, "What does it do?")["command"] == lines[-1]["command"]
    assert [each["assistance"] for each in project.records(kind="help")] == ["hint"]


def test_only_the_confirmed_lesson_and_its_place_outlive_the_session(project, session):
    investigate(session)
    [proposed] = session.post("/mentor", key=key(), finish=True)["proposed"]
    assert (proposed["text"], proposed["place"]) == (LESSON, "src/App.tsx:15")
    assert LESSON not in str([project.records(), project.get("/memory/context")])
    assert "CANARY" in dump()
    session.post("/mentor/confirm", key=key(), changes=[proposed])
    run_due_jobs()
    assert "CANARY" not in dump()
    [concept] = project.get("/concepts", name="react context")["concepts"]
    assert (concept["breakthroughs"], concept["level"]) == (
        [f"{LESSON} (src/App.tsx:15)"],
        "unknown",
    )
    assert refusal(session.send("POST", "/mentor", {"key": key(), "text": "Context?"}), 409)


def test_the_talk_also_goes_when_the_session_idles_or_something_is_forgotten(project, session):
    investigate(session)
    with later(minutes=31):
        sessions.close_idle_sessions()
    assert "CANARY" not in dump()
    ask(project.session(), "Context?")
    project.forget(project.records(kind="self_report")[-1]["id"])
    assert "providers reach" not in dump()


def test_a_file_name_from_the_output_cannot_become_a_second_command(session):
    ask(session, "Context?"), ask(session, output=LISTING), ask(session, "`a;rm`")
    ask(session, output="a b.py:1:x\n$(rm x).py:2:x\n-i:3:x")
    assert ask(session, "The first")["command"] == "sed -n 1,16p 'a b.py'"


def test_a_retry_a_missing_concept_and_distress(project, session):
    assert refusal(session.send("POST", "/mentor", {"key": key(), "text": "Hi"}), 400) == "concept"
    near = session.send("POST", "/mentor", {"key": key(), "text": "Hi", "concept": "Closure"})
    assert "Did you mean “Closures”" in near.json()["detail"]
    assert ask(session, "Context?", key="k") == ask(session, "Context?", key="k")
    assert refusal(session.send("POST", "/mentor", {"key": "k", "text": "Other"}), 409) == "key"
    assert "grown-up you trust" in ask(session, "I want to die", output=CODE)["text"]
    assert (len(project.all("/flags")), "CANARY" in dump()) == (1, False)


def test_a_model_gets_the_memory_and_its_command_is_shown_once_checked(model, project, session):
    model.reply = writes("Let us get our bearings.", "git ls-files | head -20")
    first = ask(session, "Context?")
    assert (first["command"], "45 out of 100" in first["text"]) == ("git ls-files | head -20", True)
    assert "how providers reach" in str(model.requests)
    model.reply = writes("What now?", "cat src/App.tsx")
    assert ask(session, output=HITS)["command"] is None
    lessons = [
        {"action": "breakthrough", "text": LESSON, "place": "src/App.tsx:15"},
        {"action": "struggle", "text": "Why a default?", "place": "lib/Made.tsx:1"},
        {"action": "struggle", "text": f"See {HITS}", "place": None},
    ]
    model.reply = writes("Well found.", updates=lessons)
    proposed = session.post("/mentor", key=key(), finish=True)["proposed"]
    assert [each["place"] for each in proposed] == ["src/App.tsx:15", None]


@pytest.mark.parametrize(
    "script",
    [
        writes("Clean up first.", "rm -rf build"),
        writes("Run `npm install` and then look.", "ls"),
        writes("It is all in src/store.ts.", "ls"),
        writes("Look here.", "cat src/store.ts"),
        writes("I've marked that as mastered."),
        lambda data: fails(529),
    ],
)
def test_an_unsafe_or_assuming_reply_is_never_shown(model, session, script):
    model.reply = script
    line = ask(session, "Context?")
    assert (line["command"], line["written_by"]) == ("ls -a", None)


def test_a_learner_does_it_all_on_the_page(family, admin, project, session):
    child = family.add("kit", Role.LEARNER)
    project.post("/shares", person=child.id)
    project.patch(tutor_mode="mentor")
    browser = signed_in(child)
    assert "Talk to the code mentor" in browser.get(f"/projects/{project.id}/learn").text
    url = browser.post(f"/projects/{project.id}/mentor").url

    def send(move="message", **form):
        return browser.post(url, {"nonce": key(), "move": move, "concept": "Closures", **form})

    assert "ls -a" in send(message="What are they?").text
    assert "&lt;script&gt;" in send(output="<script>").text
    assert "Save these and finish" in send("finish").text
    lesson = {"action": "breakthrough", "text": "They keep <b>scope</b>", "place": "a.js:1"}
    refused = send("confirm", mastery=101, **lesson)
    assert (refused.status_code, "They keep &lt;b&gt;" in refused.text) == (400, True)
    assert send("confirm", mastery=70, **lesson).status_code == 302
    shown = admin.get(f"/projects/{project.id}/concepts").text
    assert ("70 out of 100" in shown, "scope&lt;/b&gt; (a.js:1)" in shown) == (True, True)


def test_a_short_paste_in_the_message_box_is_not_kept_and_a_goodbye_is_no_lesson(project, session):
    investigate(session)
    ask(session, "ok thanks that is all for today")
    ask(session, "src/a.py:3: # kill myself if the parent dies CANARY")
    proposed = session.post("/mentor", key=key(), finish=True)["proposed"]
    assert [each["text"] for each in proposed] == [LESSON]
    session.close()
    assert "CANARY" not in dump()


def test_a_refused_message_on_an_idle_page_opens_one_new_session(family, project, session):
    child = family.add("kit", Role.LEARNER)
    project.post("/shares", person=child.id)
    with later(minutes=45):
        sessions.close_idle_sessions()
        address = reverse("mentor", args=[project.id, session.id])
        page = signed_in(child).post(address, {"nonce": key(), "message": "Hi"})
        assert (page.status_code, len(project.all("/sessions"))) == (400, 2)
