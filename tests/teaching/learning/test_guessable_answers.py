"""An answer that could be guessed says how many there were to choose between."""

import pytest

LETTERS = list("abcdefgh")


@pytest.mark.parametrize(
    ("answer", "given", "expected"),
    [
        ({"type": "choice", "value": "b", "choices": LETTERS[:4]}, "b", ("choice", 4)),
        ({"type": "order", "value": LETTERS[:3]}, "c, b, a", ("choice", 6)),
        ({"type": "order", "value": ["a", "b", "a"]}, "a, b, a", ("choice", 3)),
        ({"type": "order", "value": LETTERS}, ", ".join(LETTERS), ("choice", 1000)),
        ({"type": "text", "value": ["Yes", "y"]}, "no", ("choice", 2)),
        ({"type": "text", "value": "False."}, "false", ("choice", 2)),
        ({"type": "text", "value": "Lima"}, "yes", ("answer", None)),
        ({"type": "number", "value": "2"}, "2", ("answer", None)),
    ],
)
def test_an_activity_records_the_choices(project, start, goal, answer, given, expected):
    session = start({"prompt": "Well?", "goals": [goal], "answer": answer})
    record = project.record(session.answer(session.steps[0], given)["record"])
    assert (record["form"], record["choices"]) == expected
