import pytest

from learnmem.jobs.services.runner import run_due_jobs
from learnmem.methods import Direction
from learnmem.vocabulary import Mode
from teaching.review.rules.approaches import choice_in
from tests.clients import key
from tests.conftest import later
from tests.databases import dump
from tests.teaching.tutor.test_tutor import HINTS, STEP, Chat, briefs, model  # noqa: F401

EXAMPLE = "Start with a worked example"


def read(*texts):
    return choice_in([Direction(record=None, text=t, method="", goals=[]) for t in texts], ())


@pytest.mark.parametrize(
    ("text", "mode"),
    [
        (EXAMPLE, Mode.WORKED_EXAMPLE),
        ("Please always begin each session with an example.", Mode.WORKED_EXAMPLE),
        ("She gets anxious. Show her a worked example first!", Mode.WORKED_EXAMPLE),
        ("Ana prefers to see a worked example before she tries", Mode.WORKED_EXAMPLE),
        ("Worked examples first, please", Mode.WORKED_EXAMPLE),
        ("For fractions, start with a worked example", Mode.WORKED_EXAMPLE),
        ("Don’t explain first, start with a worked example", Mode.WORKED_EXAMPLE),
        ("Start with a worked example, not an explanation", Mode.WORKED_EXAMPLE),
        ("Start with a worked example before asking her questions", Mode.WORKED_EXAMPLE),
        ("Before she tries anything new, walk her through one", Mode.WORKED_EXAMPLE),
        ("Model the method, then let him practise", Mode.WORKED_EXAMPLE),
        ("He learns best when he sees a solved problem first", Mode.WORKED_EXAMPLE),
        ("Don't give her problems until she has seen an example", Mode.WORKED_EXAMPLE),
        ("Before showing an example, let him have a go", Mode.INQUIRY),
        ("Start with a warm-up, then a worked example", None),
        ("Ask her to give an example first", None),
        ("Examples before practice bore her", None),
        ("Explain the idea first", Mode.DIRECT),
        ("Start by asking guiding questions", Mode.SOCRATIC),
        ("No worked examples first; let him try on his own first", Mode.INQUIRY),
        ("Don't start with a worked example", None),
        ("Please do not ever start with a worked example", None),
        ("Do not, ever, start with a worked example", None),
        ("She doesn't like to start with a worked example", None),
        ("Never show an example first", None),
        ("Stop starting with worked examples", None),
        ("We used to start with a worked example", None),
        ("Should we start with a worked example?", None),
        ("Start with a worked example only if she is stuck", None),
        ("If she is stuck, start with a worked example", None),
        ("Starting with a worked example confuses her", None),
        ("Worked examples first is a bad idea", None),
        ('He said "start with a worked example"', None),
        ("Use examples about football", None),
    ],
)
def test_only_plain_words_make_a_choice(text, mode):
    assert read(text).mode is mode


@pytest.mark.parametrize(
    "text", ["Don't lecture, start with an example", "Don't skip the example at the start"]
)
def test_a_refusal_of_something_else_does_not_rule_examples_out(text):
    assert not read(text).refused


def test_a_newer_note_overrules_an_older():
    assert read("Don't start with a worked example", EXAMPLE).mode is None
    assert read("Use metric units", "Explain first", EXAMPLE).mode is Mode.DIRECT


def opening(chat):
    return chat.session.next()["agenda"]["opening"]


def helps(project):
    return [(r["rung"], r["method"]) for r in project.records(kind="help") if r["step"]]


def test_an_adults_choice_opens_the_session_as_help_and_then_lets_them_try(admin, project, goal):
    note = project.observe(topic="instruction", text=EXAMPLE)
    chat = Chat(project, goal).start()
    assert (opening(chat)["mode"], opening(chat)["evidence"]) == ("worked_example", [note["id"]])
    assert [turn["text"] for turn in chat.session.next()["turns"]] == [HINTS[5]]
    assert helps(project) == [(5, "worked example")]
    assert "An adult chose to start with a worked" in admin.get(f"/projects/{project.id}").text
    assert chat.session.answer(chat.step, 12)["assistance"] == "worked_example"


def test_a_step_that_needs_an_answer_alone_can_still_be_finished(project, start, step):
    hints = [{"rung": 5, "text": "7 × 10 is 70."}]
    project.observe(topic="instruction", text=EXAMPLE)
    session = start(step | {"hints": hints, "expects": "unaided"})
    assert session.answer(session.steps[0], 30)["assistance"] == "worked_example"
    session.close()
    due = project.session(project.all("/activities")[0]["id"]).next()
    assert (due["turns"], due["agenda"]["opening"]["rung"]) == ([], None)


def test_the_tutors_first_help_follows_a_choice_until_it_is_ended(project, goal):
    chat = Chat(project, goal).start()
    note = project.observe(topic="preference", method="worked_example")
    assert chat.say("hello")["ceiling"] == 5
    newer = project.observe(topic="preference", text="Go gently", supersedes=note["id"])
    assert chat.say("hello")["ceiling"] == 2
    project.correct(newer, text=EXAMPLE)
    reply = chat.say("I need help")
    assert (reply["move"], reply["text"]) == ("worked_example", HINTS[5])
    assert helps(project) == [(5, "worked example")]


@pytest.mark.parametrize("cap", ["project", "step", "self_check"])
def test_a_choice_stays_under_every_cap(project, goal, cap):
    project.observe(topic="instruction", text=EXAMPLE)
    project.patch(max_rung=4 if cap == "project" else 7)
    limits = {"step": {"max_rung": 4}, "self_check": {"role": "self_check"}}
    chat = Chat(project, goal, STEP | limits.get(cap, {})).start()
    assert "none within the help that is allowed" in opening(chat)["reason"]
    assert chat.say("I need help")["rung"] <= 2


def test_a_choice_never_applies_in_a_check(project, start, step):
    session = start(step | {"hints": [{"rung": 5, "text": "7 × 10 is 70."}]})
    session.answer(session.steps[0], 30)
    session.close()
    project.observe(topic="instruction", text=EXAMPLE)
    other = project.post("/activities", title="Route", steps=[{"prompt": "Plan it"}])["id"]
    with later(days=30):
        session = project.session(other)
        due = session.next()
        assert (due["purpose"], due["turns"]) == ("check", [])
        assert session.say(due["step"], "I need help")["ceiling"] == 1


@pytest.mark.parametrize(
    "fields",
    [
        {"kind": "message", "speaker": "learner"},
        {"kind": "self_report"},
        {"topic": "preference", "speaker": "Learner"},
        {"topic": "interest"},
        {"topic": "instruction", "audience": "adults"},
    ],
)
def test_other_words_choose_nothing(project, goal, fields):
    project.observe(text=EXAMPLE, **fields)
    chat = Chat(project, goal).start()
    assert chat.say(EXAMPLE)["ceiling"] == 2
    assert opening(chat)["mode"] == "inquiry"


def test_the_page_makes_and_replaces_a_choice(admin, project):
    page = f"/projects/{project.id}/how-to-teach"
    project.observe(topic="preference", method="analogy", text="Use trains")
    for method in ("worked example", "any", "explanation"):
        replacing = admin.get(page).context["form"].initial["replacing"] or ""
        admin.post(page, {"nonce": key(), "method": method, "replacing": replacing})
        assert project.get("/teaching-choice")["method"] == method
    shown = [each["text"] for each in project.get("/memory/context")["background"]]
    assert shown == ["Start with an explanation", "Use trains"]


@pytest.fixture
def piano(api, project):
    piano = api.project("Piano", learner_name="Ana", model_consent=True)
    piano.post("/links", project=project.id)
    return piano


def test_a_choice_reaches_the_childs_own_tutor_and_no_siblings(api, project, goal, piano):
    note = piano.observe(topic="instruction", text=EXAMPLE)
    piano.post(f"/memory/records/{note['id']}/reach", is_global=True)
    sibling = api.project(learner_name="Ben")
    assert opening(Chat(project, goal).start())["rung"] == 5
    assert opening(Chat(sibling, sibling.goal()).start())["rung"] is None
    assert note["id"] not in str(project.get("/memory/records"))


@pytest.mark.parametrize("end", ["forget", "erase"])
def test_a_reply_goes_with_the_other_projects_note(project, goal, piano, model, end):  # noqa: F811
    note = piano.observe(topic="preference", text="Talk about CANARY birds")
    chat = Chat(project, goal).start()
    reply = chat.say("I need help")
    assert "CANARY" in str(briefs(model)[0]["memory"])
    piano.forget(note["id"]) if end == "forget" else piano.delete()
    assert project.record(reply["record"])["status"] == "forgotten"
    assert "CANARY" not in dump()


def test_a_reply_is_hidden_with_the_source_of_a_shared_experience(project, goal, piano, model):  # noqa: F811
    seen = piano.observe(text="At home")
    guess = piano.observe("inference", method="birdsong", text="It went well", cites=[seen["id"]])
    piano.post(f"/memory/records/{guess['id']}/reach", is_global=True)
    reply = Chat(project, goal).start().say("I need help")
    piano.correct(seen, audience="adults")
    assert project.record(reply["record"])["audience"] == "adults"


def test_the_model_reads_nothing_of_a_project_without_consent(project, goal, piano, model):  # noqa: F811
    piano.patch(model_consent=False)
    piano.observe(topic="preference", text="Talk about CANARY birds")
    Chat(project, goal).start().say("I need help")
    assert model.requests
    assert "CANARY" not in str(model.requests)


def tried(runtime, goal, method, *outcomes):
    for outcome in outcomes:
        runtime.observe("help", goals=[goal], method=method, assistance="hint")
        runtime.attempt(goal, outcome, "hint")
    with later(hours=1):
        run_due_jobs()


def test_the_opening_and_the_tutor_use_the_method_with_the_best_record(project, runtime, goal):
    tried(runtime, goal, "explanation", "correct", "correct")
    tried(runtime, goal, "worked example", *["incorrect"] * 4)
    chat = Chat(project, goal).start()
    assert (opening(chat)["mode"], opening(chat)["rung"]) == ("direct", 4)
    assert "right 2 times of 2" in opening(chat)["reason"]
    project.observe(topic="instruction", text="Start with guiding questions")
    chat.say("I need help")
    assert project.records(kind="message")[0]["mode"] == "socratic"


def test_a_method_with_a_poor_record_is_not_the_way_in(project, runtime, goal):
    tried(runtime, goal, "worked example", *["incorrect"] * 3)
    assert opening(Chat(project, goal).start())["mode"] == "direct"


def test_the_model_is_told_what_followed_each_method(project, runtime, goal, model):  # noqa: F811
    tried(runtime, goal, "analogy", "correct", "correct")
    tried(runtime, goal, "metronome", "incorrect", "incorrect")
    Chat(project, goal).start().say("I need help")
    remembered = str(briefs(model)[0]["memory"])
    assert "“analogy”, the next try has always been right" in remembered
    assert "“metronome”, the next try has never been right" in remembered
