"""The learning loop, as lived by a program that starts with only a token."""

import re
from fractions import Fraction

from tests.clients import Project

DAY = 24 * 60


def solve(prompt):
    """Work a unit conversion out from its words, as a learner would."""
    price = re.search(r"\$(\d+)", prompt)[1]
    amount = re.search(r"([\d,]+) (?:metres|grams|millilitres)", prompt)[1].replace(",", "")
    return f"{float(Fraction(amount) / 1000 * int(price)):.2f}"


def live_the_story(installation):
    token = installation.admin_token()
    with installation.serving() as server:
        api = server.api(token)
        assert api.all("/projects") == []
        template = next(t["id"] for t in api.all("/templates") if "budget" in t["title"])
        project, sibling = api.project("Maya's maths"), api.project("Leo's maths")
        activity = project.post("/activities", template=template)["id"]
        sibling.post("/activities", template=template)
        goal = next(g["id"] for g in project.all("/goals") if "6.RP.A.3" in g["standard_codes"])
        summary = _first_sitting(project, activity, goal)
        _second_sitting(project, activity, goal)

    with installation.serving(minutes_ahead=4 * DAY) as server:
        project, sibling = (Project(server.api(token), each.id) for each in (project, sibling))
        _days_later(project, activity, goal)

        assert sibling.records() == []
        assert {state["level"] for state in sibling.all("/memory/states")} == {"unknown"}

        assert project.forget(summary["id"])["forgotten"] >= 1
        installation.run("rebuild")
        context = project.get("/memory/context", wait=30, budget=32_000)
        assert context["freshness"]["pending"] == context["freshness"]["failed"] == 0
        assert project.record(summary["id"])["status"] == "forgotten"
        assert project.records(kind="summary", session=summary["session"]) == []
        assert summary["text"] not in [record["text"] for record in project.records()]
        assert project.state(goal)["retention"] == "shown"
    assert "Traceback" not in server.printed


def _first_sitting(project, activity, goal):
    learner = project.holding("learn").session(activity)
    explained = learner.answer(learner.next()["step"], "I would times the metres by the price.")
    assert explained["outcome"] == "ungraded"
    due = learner.next()
    wrong = learner.answer(due["step"], "10,000")
    hint = learner.hint(due["step"])
    right = learner.answer(due["step"], solve(due["prompt"]))
    assert (wrong["outcome"], right["outcome"], right["assistance"]) == (
        "incorrect",
        "correct",
        "hint",
    )
    assert solve(due["prompt"]) not in hint["text"]
    state = project.state(goal)
    assert (state["level"], state["transfer"]) == ("with_help", "unknown")
    assert state["evidence"] == [wrong["record"], right["record"]]

    learner.close()
    assert project.get("/memory/context", wait=30)["freshness"]["pending"] == 0
    [summary] = project.records(kind="summary", session=learner.id)
    assert summary["provenance"] == "inferred"
    assert {wrong["record"], hint["record"], right["record"]} <= set(summary["cites"])
    return summary


def _second_sitting(project, activity, goal):
    assert project.get("/memory/context")["work_state"]["milestone"] == "Plan the route"
    learner = project.holding("learn").session(activity)
    check = learner.next()
    assert (check["purpose"], check["goals"]) == ("check", [goal])
    assert learner.answer(check["step"], solve(check["prompt"]))["assistance"] == "none"
    due = learner.next()
    assert (due["purpose"], due["title"]) == ("work", "How long is the ride?")
    learner.close()
    state = project.state(goal)
    assert (state["level"], state["retention"], state["transfer"]) == (
        "getting_there",
        "unknown",
        "unknown",
    )


def _days_later(project, activity, goal):
    learner = project.holding("learn").session(activity)
    due = learner.next()
    assert "A new budget" in due["prompt"]
    assert learner.answer(due["step"], solve(due["prompt"]))["outcome"] == "correct"
    learner.close()
    state = project.state(goal)
    assert (state["retention"], state["transfer"]) == ("shown", "shown")
