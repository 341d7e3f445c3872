"""Review of facts and performances, whose items come round again."""

from tests.clients import ago
from tests.conftest import later

TABLES = {"6 × 7?": 42, "7 × 8?": 56, "8 × 9?": 72}


def checks_passed(session):
    asked = []
    while (due := session.next()).get("purpose") == "check":
        assert session.answer(due["step"], TABLES[due["prompt"]])["assistance"] == "none"
        asked.append(due["prompt"])
    session.close()
    return asked


def test_a_check_asks_the_facts_that_are_due_each_time_that_they_are(project, start):
    goal = project.goal("Tables", kind="fact")
    steps = [
        {"prompt": prompt, "goals": [goal], "answer": {"type": "number", "value": value}}
        for prompt, value in TABLES.items()
    ]
    first = start(*steps)
    for step, value in zip(first.steps, TABLES.values(), strict=True):
        first.answer(step, value)
    first.close()
    learner = project.holding("learn")
    assert checks_passed(learner.session(first.activity)) == []
    for days in (30, 300):
        with later(days=days):
            assert len(project.get("/review-plan")["queued"]) == 1
            asked = [checks_passed(learner.session(first.activity)) for _session in range(3)]
            assert [len(each) for each in asked] == [2, 1, 0]
            assert {*asked[0], *asked[1]} == TABLES.keys()
            assert project.state(goal)["retention"] == "shown"


def test_a_performances_card_names_its_weakest_passage_and_logs_against_it(project, admin):
    goal = project.goal("Minuet", kind="performance")
    for days in (5, 4, 3):
        project.attempt(goal, item="opening", occurred_at=ago(days=days))
        project.attempt(goal, "incorrect", item="bar <12>", occurred_at=ago(days=days))
    [card] = project.get("/review-plan")["together"]
    assert card["item"] == card["item_name"] == "bar <12>"
    assert 'name="item" value="bar &lt;12&gt;"' in admin.get(f"/projects/{project.id}").text
    context = project.send("GET", "/memory/context", format="markdown").text
    assert '"bar \\u003c12>"' in context.partition("Due for review")[2]

    tap = {"nonce": "n", "goal": goal, "item": card["item"], "result": "alone"}
    admin.post(f"/projects/{project.id}/together", tap)
    assert project.records(kind="attempt")[-1]["item"] == "bar <12>"
    listed = admin.get(f"/projects/{project.id}/goals/{goal}").text.partition('id="items"')[2]
    assert listed.index("bar &lt;12&gt;") < listed.index("opening")


def test_a_part_that_an_activity_asked_goes_by_its_question(project, admin, start):
    goal = project.goal("Reciting", kind="performance")
    session = start(
        {"prompt": "6 × 7?", "goals": [goal], "answer": {"type": "number", "value": 42}}
    )
    session.answer(session.steps[0], 41)
    session.close()
    [card] = project.get("/review-plan")["together"]
    assert card["item_name"] == "6 × 7?"
    page = admin.get(f"/projects/{project.id}/goals/{goal}")
    assert [name for name, _state in page.context["items"]] == ["6 × 7?"]
