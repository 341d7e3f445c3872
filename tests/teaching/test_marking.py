from fractions import Fraction

import pytest

from teaching.rules.formulas import BadFormula, calculate, fill
from teaching.rules.marking import NumberKey, mark

RIGHT, WRONG, UNREAD = "correct", "incorrect", "ungraded"


@pytest.mark.parametrize(
    ("key", "unit", "outcome", "answers"),
    [
        ("30/7", "", RIGHT, ["30/7", "4 2/7", "4.285714285714286", "60 / 14"]),
        ("30/7", "", WRONG, ["42/7", "4.29"]),
        ("1/2", "", RIGHT, ["0.5", ".5", "½", "0,5", "2/4"]),
        ("5/2", "", RIGHT, ["2½", "2 ½", "2.50"]),
        ("12", "", RIGHT, ["１２", "١٢", "12.0", "x = 12", " 12. ", "+12", "12 apples"]),
        ("12", "", UNREAD, ["11 or 12 or 13", "12 million", "1 2", "12x", "12/0", "", "9^9^9^9"]),
        ("10", "$", RIGHT, ["I think it's $10", "2.5 x 4 = 10", "10 each", "1000c"]),
        ("10", "$", UNREAD, ["$10 cents", "$10 km", "2.5 x 4", "9 = 10 = 10"]),
        ("12", "mm", WRONG, ["12 Mm"]),
        ("12", "%", UNREAD, ["99999 decibel"]),
        ("22", "", UNREAD, ["2²"]),
        ("120", "", WRONG, ["-120", "−120"]),
        ("10000", "", RIGHT, ["10,000", "10000"]),
        ("10000", "", WRONG, ["1000", "10.000"]),
        ("1.2", "", WRONG, ["1,200"]),
        ("1000000000000000", "", WRONG, ["1000000000000001"]),
        ("12", "km", RIGHT, ["12", "12 km", "12KM", "12000 m", "12 kilometres"]),
        ("12", "km", WRONG, ["12 m", "12000"]),
        ("12", "km", UNREAD, ["12 kg", "12 bananas", "$12", "12 degC"]),
        ("45", "minutes", RIGHT, ["45 min", "45 mins", "45m", "0.75 hours", "3/4 h"]),
        ("60", "km/h", RIGHT, ["60 km per hour", "60 km/h", "1 km/min"]),
        ("7.5", "$", RIGHT, ["$7.50", "7.5 dollars", "7.50$", "750 cents"]),
        ("7.5", "$", UNREAD, ["€7.50"]),
    ],
)
def test_numbers(key, unit, outcome, answers):
    marks = {
        a: mark(a, NumberKey(Fraction(key), unit), "How many apples?").outcome for a in answers
    }
    assert marks == dict.fromkeys(answers, outcome)


def test_the_right_number_in_the_wrong_unit_is_a_unit_slip():
    assert mark("12 m", NumberKey(Fraction(12), "km")).mistake == "unit slip"


def test_tolerance():
    key = NumberKey(Fraction("3.14"), tolerance=Fraction("0.01"))
    assert [mark(text, key).outcome for text in ("3.15", "3.151")] == [RIGHT, WRONG]


@pytest.mark.parametrize(
    "formula",
    [
        "9**9**9",
        "open('x')",
        "a.real",
        "b",
        "1/0",
        "*".join(["1e29"] * 9),
        "1e999",
        "(" * 199,
        "1+" * 200 + "1",
    ],
)
def test_a_formula_is_arithmetic_and_nothing_else(formula):
    with pytest.raises(BadFormula):
        calculate(formula, {"a": Fraction(1)})


def test_filling_in_text():
    numbers = {"a": Fraction(2500)}
    assert fill("{a} {unit} cost ${a / 1000}", numbers, {"unit": "m"}) == "2,500 m cost $2.50"
    assert fill("The set {1, 2}", {}, {}) == "The set {1, 2}"
