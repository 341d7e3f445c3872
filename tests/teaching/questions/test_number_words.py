"""Both releases of text2num must give these readings."""

import pytest

from teaching.questions.rules.number_words import alpha2digit, text2num


@pytest.mark.parametrize(
    ("text", "threshold", "read"),
    [
        ("one hundred and five plus two", 1.5, "105 plus 2"),
        ("two hundred and then some", 1.5, "200 and then some"),
        ('**six** or "seven"\nor (forty-two)', 1.5, '**6** or "7"\nor (42)'),
        ("one of them is minus one", 1.5, "one of them is minus 1"),
        ("one of them", 0, "1 of them"),
    ],
)
def test_words_become_digits(text, threshold, read):
    assert alpha2digit(text, "en", threshold) == read


def test_a_whole_text_is_read_as_one_number():
    assert text2num("One hundred and five", "en") == 105
    with pytest.raises(ValueError, match=r"(?i)invalid"):
        text2num("two two", "en")
