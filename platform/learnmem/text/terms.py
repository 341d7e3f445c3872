"""Turns text into the terms that search matches. Both databases index exactly these."""

import re
import unicodedata
from collections.abc import Iterator
from datetime import date
from functools import lru_cache

import snowballstemmer

from learnmem import languages

# Scripts that put no space between words, or before particles, are indexed by character pairs.
_UNSPACED = (
    "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3005\u3041-\u30fa\u30fc\u3400-\u9fff\uac00-\ud7af"
    "\U00020000-\U0003ffff"
)
_EMOJI = "\u2600-\u27bf\U0001f300-\U0001faff"
_INDIC = "\u0900-\u0963\u0966-\u0dff"  # `\w` leaves out their vowel signs
_TOKEN = re.compile(rf"([{_UNSPACED}]+)|([{_EMOJI}]|(?:[^\W_{_UNSPACED}]|[{_INDIC}])+)")
_COMPOUND_NUMBER = re.compile(r"(?<![0-9])[0-9]+[./:][0-9]+")
_ACCENT = re.compile("[\u0300-\u036f\u0591-\u05bd\u064b-\u065f\u00ad\u200b-\u200d]")
_PLAIN = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "⁄": "/"})
_LONGEST_STEMMED = 40

_ISO_DAY = re.compile(r"\b[0-9]{4}-([0-9]{2})-([0-9]{2})\b")
_YEAR = re.compile(r"\b(?:19|20)[0-9]{2}\b")


def fold(text: str) -> str:
    """Returns the text without differences of case, accent or width."""
    bare = _ACCENT.sub("", unicodedata.normalize("NFKD", text).casefold())
    return unicodedata.normalize("NFC", bare).translate(_PLAIN)


def terms_of(text: str) -> list[str]:
    stemmer = languages.current().search.stemmer
    return [_stem(word, stemmer) for word in _words(fold(text), every_character=True)]


def query_terms(query: str) -> list[str]:
    """Returns a query's terms. Stop words count only in a query that has nothing else."""
    search = languages.current().search
    words = list(_words(fold(query), every_character=False))
    keywords = [word for word in words if word not in search.stop_words]
    return list(dict.fromkeys(_stem(word, search.stemmer) for word in keywords or words))


def day_terms(day: date) -> list[str]:
    return [f"year:{day.year}", f"month:{day.month}", f"day:{day.month}-{day.day}"]


def query_day_terms(query: str) -> list[str]:
    """Returns the years, months and days that a query names, in the form of `day_terms`."""
    text = fold(query)
    days = [(int(month), day) for month, day in _ISO_DAY.findall(text)]
    days += languages.current().search.named_days(text)
    terms = [f"year:{year}" for year in _YEAR.findall(text)]
    terms += [f"month:{month}" for month, _day in days]
    return list(dict.fromkeys([*terms, *(f"day:{m}-{int(day)}" for m, day in days if day)]))


def _words(folded: str, *, every_character: bool) -> Iterator[str]:
    for run, word in _TOKEN.findall(folded):
        if word:
            yield word
            continue
        yield from (run[at : at + 2] for at in range(len(run) - 1))
        if every_character or len(run) == 1:
            yield from run
    yield from _COMPOUND_NUMBER.findall(folded)


@lru_cache(maxsize=20_000)
def _stem(word: str, stemmer: str) -> str:
    if len(word) > _LONGEST_STEMMED or not word.isascii():
        return word
    # A stemmer keeps state while it works, so threads cannot share one.
    return str(snowballstemmer.stemmer(stemmer).stemWord(word))
