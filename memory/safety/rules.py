"""Looks for phrases of distress and unkindness, in every language."""

import re
import unicodedata
from typing import TYPE_CHECKING

from learnmem import languages

if TYPE_CHECKING:  # importing it compiles its patterns, which `learnmem student` seldom needs
    from learnmem.languages.safety import Safety


def plain(message: str) -> str:
    """Returns the message in lower case, with no accents or apostrophes."""
    text = unicodedata.normalize("NFKD", message).casefold()
    return re.sub(r"[ \t]+", " ", re.sub("['’`\u200b-\u200d\u0300-\u036f]", "", text)).strip()


def distress_in(sentence: str) -> tuple[bool, bool, bool]:
    """Returns whether it tells of risk to life, of harm by an adult, and of other distress."""
    text = plain(sentence)
    return (
        any(each.life.search(text) for each in _phrases()),
        any(each.by_an_adult.search(text) for each in _phrases()),
        any(each.upset.search(text) for each in _phrases()),
    )


def names_an_adult(message: str) -> bool:
    text = plain(message)
    return any(each.names_an_adult.search(text) for each in _phrases())


def is_personal(line: str) -> bool:
    text = plain(line)
    return any(each.personal.search(text) for each in _phrases())


def seems_unkind(message: str) -> bool:
    text = plain(message)
    return any(each.unkind.search(text) for each in _phrases())


def clause_starts() -> set[str]:
    return {word for each in _phrases() for word in each.clause_starts}


def _phrases() -> list["Safety"]:
    return [language.safety for language in languages.every()]
