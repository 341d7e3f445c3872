"""Both releases of text2num must give these readings."""

from fractions import Fraction

import pytest

from teaching.questions.kinds.number import NumberKey
from teaching.questions.rules.number_words import alpha2digit, text2num


@pytest.mark.parametrize(
    ("text", "threshold", "read"),
    [
        ("one hundred and five plus two", 1.5, "105 plus 2"),
        ("two hundred and then some", 1.5, "200 and then some"),
        ('**six** or "seven"\nor (forty-two)', 1.5, '**6** or "7"\nor (42)'),
        ("one of them is minus one", 1.5, "one of them is minus 1"),
        ("negative one", 1.5, "negative 1"),
        ("one of them", 0, "1 of them"),
    ],
)
def test_words_become_digits(text, threshold, read):
    assert alpha2digit(text, "en", threshold) == read


def test_a_whole_text_is_read_as_one_number():
    assert text2num("One hundred and five", "en") == 105
    with pytest.raises(ValueError, match=r"(?i)invalid"):
        text2num("two two", "en")


@pytest.mark.parametrize("sign", ["minus", "negative"])
def test_the_guard_finds_minus_one_in_words(sign):
    assert NumberKey(Fraction(-1)).leaks_in_reply(f"You land on {sign} one.", "What is 3 - 4?")
