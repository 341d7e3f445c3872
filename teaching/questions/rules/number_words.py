"""Reads numbers that are written in words, with text2num 3 or, on Intel Macs, text2num 2.

Release 2 is another program under the same name. This makes it read as release 3 does.
"""

import re
from importlib.metadata import version

import text_to_num

from learnmem import languages

_IS_RELEASE_2 = version("text2num").startswith("2.")
_NOT_IN_RELEASE_2 = ("it", "nl")  # `learnmem doctor` says so
_RUN_OF_WORDS = re.compile(r"[^\W\d_]+(?:[ '’-][^\W\d_]+)*")


def text2num(text: str, language: str) -> int:
    """Raises ValueError unless the whole text is one number."""
    if _IS_RELEASE_2:
        text = _without_inner_and(text.lower())
    return int(text_to_num.text2num(text, language))


def alpha2digit(text: str, language: str, threshold: float) -> str:
    """Turns number words into digits. A lone, unsigned number under `threshold` stays a word."""
    known = languages.current().answers
    if not _IS_RELEASE_2:
        return known.signed_one.sub("1", text_to_num.alpha2digit(text, language, threshold))
    if language in _NOT_IN_RELEASE_2:
        return text

    def convert(run: re.Match[str]) -> str:
        """Release 2 misses a word that touches a quote or a star, so it gets the words alone."""
        words = _without_inner_and(run[0])
        digits = text_to_num.alpha2digit(
            words, language, signed=False, ordinal_threshold=int(threshold)
        )
        return (known.signed_one if threshold > 1 else known.one).sub("1", digits)

    return _RUN_OF_WORDS.sub(convert, text)


def _without_inner_and(text: str) -> str:
    """Turns "hundred and five" into "hundred five", and leaves "hundred and then" as it is."""

    def shorten(found: re.Match[str]) -> str:
        try:
            text_to_num.text2num(found[2].lower(), "en")
        except ValueError:
            return found[0]
        return f"{found[1]} "

    return languages.current().answers.inner_and.sub(shorten, text)
