import re
from fractions import Fraction

import pytest

from teaching.activities.authoring import outlines_of
from teaching.rules.marking import mark
from tests.clients import refusal


def numbers_in(text):
    return [Fraction(n.replace(",", "")) for n in re.findall(r"\d+(?:,\d{3})*(?:\.\d+)?", text)]


def from_the_words(title, prompt):
    """Each key again, from what the learner reads and not from the template's formulas."""
    prices = [Fraction(price) for price in re.findall(r"\$(\d+(?:\.\d+)?)", prompt)]
    counts = numbers_in(re.sub(r"\$[\d.]+", "", prompt))
    return {
        "The taxi fare": lambda: counts[0] / 1000 * prices[0],
        "Cheese for the picnic": lambda: counts[0] / 1000 * prices[0],
        "How long is the ride?": lambda: counts[0] / counts[1] * 60,
        "How far can you get?": lambda: counts[0] * counts[1] / 60,
        "The better deal": lambda: min(p / c for p, c in zip(prices, counts, strict=True)),
        "A group discount": lambda: prices[0] * (100 - counts[0]) / 100,
    }[title]()


def test_every_question_of_the_travel_budget_is_sound(project):
    project.post("/activities", template="travel-budget")
    families = [family for family in outlines_of(project.id)[0].families if family.step.answer]
    assert len(families) == 6
    for family in families:
        questions = [family.question(item) for item in family.all_items()]
        assert len({question.setting for question in questions}) >= 3
        assert len({question.prompt for question in questions}) == len(questions)
        for question in questions:
            key = question.key
            assert key.value == from_the_words(family.step.title, question.prompt), question.prompt
            assert (key.value * 100).denominator == 1, question.prompt
            assert mark(str(key), key).outcome == "correct"
            assert key.value not in [wrong.key.value for wrong in question.known_wrong], (
                question.prompt
            )
            assert sorted(question.hints) == list(range(1, 8))
            assert key.value == numbers_in(question.hints[7])[-1]
            told = {n for rung in range(1, 7) for n in numbers_in(question.hints[rung])}
            assert key.value not in told - set(numbers_in(question.prompt)), question.prompt


def test_a_template_reuses_matching_goals_and_starts_on_new_numbers(project):
    first, second = (project.post("/activities", template="travel-budget") for _ in range(2))
    assert len(project.all("/goals")) == 5
    assert first["steps"][1]["goals"] == second["steps"][1]["goals"]
    assert first["steps"][1]["prompt"] != second["steps"][1]["prompt"]


def test_only_an_author_sees_keys_and_hints(project, step):
    activity = project.post("/activities", title="Tables", steps=[step])
    assert activity["steps"][0]["answer"]["value"] == "30"
    [shown] = project.holding("learn", "read").get(f"/activities/{activity['id']}")["steps"]
    assert (shown["prompt"], shown["answer"], shown["hints"]) == ("What is 3 × 10?", None, [])


@pytest.mark.parametrize(
    ("change", "status", "field"),
    [
        ({"answer": {"type": "number", "value": "a dozen or so"}}, 400, "steps[1].answer"),
        ({"answer": {"type": "number", "value": "1 / (a - 5)"}}, 400, "steps[1].answer"),
        ({"prompt": "What is {b}?"}, 400, "steps[1].prompt"),
        ({"hints": [{"rung": 8, "text": "Too much"}]}, 400, "steps[1].hints[0].rung"),
        ({"hints": [{"rung": 2, "text": "\x00"}]}, 400, "steps[1].hints[0].text"),
        (
            {"answer": {"type": "choice", "value": "c", "choices": ["a", "b"]}},
            400,
            "steps[1].answer.value",
        ),
        ({"answer": {"type": "order", "value": ["only"]}}, 400, "steps[1].answer.value"),
        ({"answer": {"type": "expression", "value": "2x +"}}, 400, "steps[1].answer.value"),
        ({"answer": {"type": "text", "value": []}}, 400, "steps[1].answer.value"),
        ({"goals": ["elsewhere"]}, 404, "steps[1].goals"),
        ({"numbers": {name: list(range(20)) for name in "abcdef"}}, 400, "steps"),
    ],
)
def test_a_broken_step_is_named_and_nothing_is_saved(project, step, change, status, field):
    response = project.send("POST", "/activities", {"title": "T", "steps": [step, step | change]})
    assert refusal(response, status) == field
    assert project.all("/activities") == []


def test_assigning_to_a_class_reaches_each_pupil_once(api):
    group = api.post("/classes", name="Year 6")["id"]
    pupils = [api.project(school_class=group)]
    api.post(f"/classes/{group}/assignments", template="travel-budget")
    pupils.append(api.project(school_class=group))
    api.post(f"/classes/{group}/assignments", template="travel-budget")
    assert [len(pupil.all("/activities")) for pupil in pupils] == [1, 1]
