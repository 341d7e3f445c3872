"""Keeps and recalls what the robot was taught, without knowing whether it is right."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache

from learnmem import languages
from learnmem.languages.teach_back import TeachBack
from learnmem.text.terms import query_terms, terms_of

MOST_NOTES, MOST_RECALLED = 40, 2
_LAST_QUESTION = re.compile(r"(?<=[.!\n])[^.!?\n]*\?\s*$")
_CODE = re.compile(
    r"(?m)^\s*(?:(?:def|for|while|if|elif|else)\b.*:|return \S.*|[\w.\[\]]+ ?[-+]?= ?\S.*)\s*$"
)


@dataclass(frozen=True)
class Idea:
    question: str
    about: tuple[str, ...]
    answers: tuple[tuple[str, tuple[str, ...]], ...]
    """Each answer with the phrases that teach it. The order does not show which is right."""


@dataclass(frozen=True)
class Claim:
    """The answer that a sentence gives to one idea's question, or rules out."""

    question: str
    answer: str
    denied: bool = False


@dataclass(frozen=True)
class Note:
    text: str
    is_method: bool = False
    claims: tuple[Claim, ...] = ()
    record: str | None = None
    asked: str | None = None


def notes_in(message: str, ideas: Sequence[Idea], asked: str | None = None) -> Iterator[Note]:
    """Yields a note for each sentence on the subject. `asked` is the robot's last question."""
    is_method = bool(_words().steps.search(message)) or len(_CODE.findall(message)) > 1
    sentences = re.findall(r"(?:[^.!?\n]|\.(?=\d))+[.!?]?", message)
    parts = [_LAST_QUESTION.sub("", message)] if is_method else sentences
    subject = {term for idea in ideas for term in _vocabulary(idea)}
    for text in (part.strip() for part in parts if not part.rstrip().endswith("?")):
        claims, words = claims_in(text, ideas, asked), _content_terms(text)
        names_an_idea = any(words & _terms(idea.about) for idea in ideas)
        is_on_subject = names_an_idea and len(words & subject) >= max(3, len(words) / 2.5)
        if claims or is_on_subject:
            is_a_reply = any(claim.question == asked for claim in claims) and len(words) < 4
            yield Note(
                text,
                is_method or bool(_CODE.match(text)),
                claims,
                None,
                asked if is_a_reply else None,
            )


def claims_in(text: str, ideas: Sequence[Idea], asked: str | None = None) -> tuple[Claim, ...]:
    words, subject = _content_terms(text), {term for idea in ideas for term in _vocabulary(idea)}
    is_mostly_on_subject = len(words & subject) > len(words) / 2 or not words
    found = []
    for idea in ideas:
        alone = _terms([each for each in idea.about if " " not in each])  # even "other" or "else"
        names_it = (words & _terms(idea.about)) | (alone & set(terms_of(text)))
        if _words().about_themselves.match(text):
            is_about = idea.question == asked and is_mostly_on_subject
        else:
            is_about = idea.question == asked or (bool(names_it) and is_mostly_on_subject)
        if (is_about or len(names_it) > 1) and (claim := _claim_on(idea, text)):
            found.append(claim)
    return tuple(found)


def _claim_on(idea: Idea, text: str) -> Claim | None:
    """Returns the first answer that the text affirms, or else the first that it denies."""
    denied, phrases = None, _words()
    for clause in phrases.clause_break.split(_uncontracted(phrases.what_if.sub("", text))):
        for terms in _split_at_denial(idea, _terms_with_signs(clause)):
            if not (named := _answers_named(idea, terms)):
                continue
            start, end, answer = max(named, key=lambda each: (each[1] - each[0], -each[0]))
            for other in named:  # "low to mid" runs on into "mid + 1"
                if start <= other[0] < end < other[1]:
                    end, answer = other[1:]
            if _denials(languages.current()).isdisjoint(terms[:start] + terms[end:]):
                return Claim(idea.question, answer)
            denied = denied or Claim(idea.question, answer, denied=True)
    return denied


def _answers_named(idea: Idea, terms: list[str]) -> list[tuple[int, int, str]]:
    """Returns where each phrase of an answer starts and ends, in order."""
    return sorted(
        (at, at + len(phrase), answer)
        for answer, phrases in idea.answers
        for each in phrases
        if (phrase := _terms_with_signs(_uncontracted(each)))
        for at in range(len(terms))
        if terms[at : at + len(phrase)] == phrase
    )


def _split_at_denial(idea: Idea, terms: list[str]) -> list[list[str]]:
    """Splits "one thing not lots" before its "not", which denies only what follows."""
    named = _answers_named(idea, terms)
    for start, _end, _answer in named:
        for at in (start - 1, start - 2):
            if at >= named[0][1] and terms[at] in _words().denies_what_follows:
                return [terms[:at], terms[at:]]
    return [terms]


def _terms_with_signs(text: str) -> list[str]:
    """Returns the text's terms, with signs such as + and < turned into words."""
    signs = _words().signs
    return terms_of(
        re.sub(r"\+|<=|[<>]|(?<=\s)-|-(?=\d)", lambda found: f" {signs[found[0]]} ", text)
    )


def _words() -> TeachBack:
    return languages.current().teach_back


def _uncontracted(text: str) -> str:
    return _words().contracted_not.sub(_words().not_word, text)


@cache
def _denials(language: languages.Language) -> set[str]:
    return _terms([language.teach_back.denials])


@cache
def _filler(language: languages.Language) -> set[str]:
    return _terms([*language.search.stop_words, language.teach_back.filler])


def _terms(phrases: Sequence[str]) -> set[str]:
    return set(terms_of(" ".join(phrases)))


def _content_terms(text: str) -> set[str]:
    return set(terms_of(_words().contracted_not.sub("", text))) - _filler(languages.current())


def _vocabulary(idea: Idea) -> set[str]:
    said = (each for answer, phrases in idea.answers for each in (answer, *phrases))
    return _terms([idea.question, *idea.about, *said])


def knowledge(notes: Sequence[Note]) -> list[Note]:
    """Returns the notes that still hold. A later note cancels the claims that it contradicts."""
    known: list[Note] = []
    for new in notes:
        kept = []
        for old in known:
            claims = tuple(s for s in old.claims if not any(_contradicts(n, s) for n in new.claims))
            if (claims or not old.claims) and old.text.casefold() != new.text.casefold():
                kept.append(replace(old, claims=claims))
        known = [*kept, new]
    loose = [note for note in known if not note.claims][:-MOST_NOTES]
    return [note for note in known if note not in loose]


def _contradicts(new: Claim, old: Claim) -> bool:
    if new.question != old.question:
        return False
    return new.denied != old.denied if new.answer == old.answer else not (new.denied or old.denied)


def answer_to(idea: Idea, known: Sequence[Note]) -> tuple[str, Note] | None:
    """Returns the robot's answer and the note behind it. The only answer not ruled out counts."""
    claims = [(s, note) for note in known for s in note.claims if s.question == idea.question]
    for claim, note in reversed(claims):
        if not claim.denied:
            return claim.answer, note
    left = {answer for answer, _phrases in idea.answers} - {claim.answer for claim, _note in claims}
    return (left.pop(), claims[-1][1]) if len(left) == 1 and claims else None


def recalled(question: str, ideas: Sequence[Idea], known: Sequence[Note]) -> list[Note]:
    """Returns the notes that bear on a question or a request, closest first."""
    asked = set(query_terms(question)) - _filler(languages.current())
    wants_a_method = bool(_words().asks_for_a_method.search(question))
    wants_all = bool(_words().asks_for_everything.search(question))
    touched = {
        idea.question for idea in ideas if len(asked & _terms([idea.question, *idea.about])) > 1
    }

    def closeness(note: Note) -> float:
        shared = len(asked & set(terms_of(note.text))) / max(len(asked), 1)
        is_on_it = any(claim.question in touched for claim in note.claims)
        return shared + is_on_it + (wants_a_method and note.is_method) + wants_all

    return sorted((n for n in known[::-1] if closeness(n) >= 0.5), key=closeness, reverse=True)[
        :MOST_RECALLED
    ]
