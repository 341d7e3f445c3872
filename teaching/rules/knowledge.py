"""What the robot knows. Nothing here can tell a right lesson from a wrong one."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from memory.rules.terms import STOP_WORDS, sought, terms_of

MOST_NOTES, MOST_RECALLED = 40, 2
_CLAUSE = re.compile(
    r"(?i)\b(?:because|cos|since|so that|so|but|otherwise|or else)\b|[;:]|, ?(?=not\b)|\band (?=not|never|do)"
)
_WHAT_IF = re.compile(r"(?is)\b(?:(?:because|cos|since),? if|otherwise|or else)\b.*")
"""A reason tells what would go wrong, which is not what it teaches."""
_PERSONAL = re.compile(r"(?i)^\W*(?:my\b|i\b(?! ?(?:think|would|['’]d|mean|said|told)\b))")
_LAST_QUESTION = re.compile(r"(?<=[.!\n])[^.!?\n]*\?\s*$")
_DENIES = set(terms_of("not no never cannot nobody without wrong unfair mistake bad fail instead"))
_CONTRACTED = re.compile(r"(?i)\b(?:do|does|ca|wo|is|are|should|would|must|did)n['’]?t\b")
_CODE = re.compile(
    r"(?m)^\s*(?:(?:def|for|while|if|elif|else)\b.*:|return \S.*|[\w.\[\]]+ ?[-+]?= ?\S.*)\s*$"
)
_STEPS = re.compile(r"(?is)\bfirst\b.+\b(?:then|next|after that)\b|^\s*1[.)].+\n\s*2[.)]")
_FILLING = set(
    terms_of(" ".join(STOP_WORDS) + " must need always only ok well yes no not think like")
)


@dataclass(frozen=True)
class Idea:
    question: str
    about: tuple[str, ...]
    answers: tuple[tuple[str, tuple[str, ...]], ...]
    """Each with the phrases that teach it, in an order that says nothing."""


@dataclass(frozen=True)
class Stand:
    """What a sentence says on one idea."""

    question: str
    answer: str
    denied: bool = False


@dataclass(frozen=True)
class Note:
    text: str
    is_method: bool = False
    stands: tuple[Stand, ...] = ()
    record: str | None = None
    asked: str | None = None


def notes_in(message: str, ideas: Sequence[Idea], asked: str | None = None) -> Iterator[Note]:
    """Its sentences that bear on the subject. `asked` is the question that it answers."""
    is_method = bool(_STEPS.search(message)) or len(_CODE.findall(message)) > 1
    sentences = re.findall(r"(?:[^.!?\n]|\.(?=\d))+[.!?]?", message)
    parts = [_LAST_QUESTION.sub("", message)] if is_method else sentences
    subject = {term for idea in ideas for term in _vocabulary(idea)}
    for text in (part.strip() for part in parts if not part.rstrip().endswith("?")):
        stands, words = stands_in(text, ideas, asked), _content(text)
        names_an_idea = any(words & _terms(idea.about) for idea in ideas)
        is_on_subject = names_an_idea and len(words & subject) >= max(3, len(words) / 2.5)
        if stands or is_on_subject:
            is_a_reply = any(stand.question == asked for stand in stands) and len(words) < 4
            yield Note(
                text,
                is_method or bool(_CODE.match(text)),
                stands,
                None,
                asked if is_a_reply else None,
            )


def stands_in(text: str, ideas: Sequence[Idea], asked: str | None = None) -> tuple[Stand, ...]:
    words, subject = _content(text), {term for idea in ideas for term in _vocabulary(idea)}
    is_mostly_on_subject = len(words & subject) > len(words) / 2 or not words
    found = []
    for idea in ideas:
        alone = _terms([each for each in idea.about if " " not in each])  # even "other" or "else"
        names_it = (words & _terms(idea.about)) | (alone & set(terms_of(text)))
        if _PERSONAL.match(text):
            is_about = idea.question == asked and is_mostly_on_subject
        else:
            is_about = idea.question == asked or (bool(names_it) and is_mostly_on_subject)
        if (is_about or len(names_it) > 1) and (stand := _stand_on(idea, text)):
            found.append(stand)
    return tuple(found)


def _stand_on(idea: Idea, text: str) -> Stand | None:
    """The first answer that it affirms, or else the first that it denies."""
    denied = None
    for clause in _CLAUSE.split(_CONTRACTED.sub("not", _WHAT_IF.sub("", text))):
        for terms in _parts(idea, _spelled(clause)):
            if not (named := _named(idea, terms)):
                continue
            start, end, answer = max(named, key=lambda each: (each[1] - each[0], -each[0]))
            for other in named:  # "low to mid" runs on into "mid + 1"
                if start <= other[0] < end < other[1]:
                    end, answer = other[1:]
            if _DENIES.isdisjoint(terms[:start] + terms[end:]):
                return Stand(idea.question, answer)
            denied = denied or Stand(idea.question, answer, denied=True)
    return denied


def _named(idea: Idea, terms: list[str]) -> list[tuple[int, int, str]]:
    """Where each phrase of an answer starts and ends, in order."""
    return sorted(
        (at, at + len(phrase), answer)
        for answer, phrases in idea.answers
        for each in phrases
        if (phrase := _spelled(_CONTRACTED.sub("not", each)))
        for at in range(len(terms))
        if terms[at : at + len(phrase)] == phrase
    )


def _parts(idea: Idea, terms: list[str]) -> list[list[str]]:
    """In "one thing not lots", the denial belongs to what follows it."""
    named = _named(idea, terms)
    for start, _end, _answer in named:
        for at in (start - 1, start - 2):
            if at >= named[0][1] and terms[at] in ("not", "never"):
                return [terms[:at], terms[at:]]
    return [terms]


def _spelled(text: str) -> list[str]:
    """In code, a sign is a word."""
    signs = {"+": " plus ", "<=": " atmost ", "<": " below ", ">": " above ", "-": " minus "}
    return terms_of(re.sub(r"\+|<=|[<>]|(?<=\s)-|-(?=\d)", lambda found: signs[found[0]], text))


def _terms(phrases: Sequence[str]) -> set[str]:
    return set(terms_of(" ".join(phrases)))


def _content(text: str) -> set[str]:
    return set(terms_of(_CONTRACTED.sub("", text))) - _FILLING


def _vocabulary(idea: Idea) -> set[str]:
    said = (each for answer, phrases in idea.answers for each in (answer, *phrases))
    return _terms([idea.question, *idea.about, *said])


def knowledge(notes: Sequence[Note]) -> list[Note]:
    """A note stays until a later one says otherwise. Then it stands only on its other ideas."""
    known: list[Note] = []
    for new in notes:
        kept = []
        for old in known:
            stands = tuple(s for s in old.stands if not any(_undoes(n, s) for n in new.stands))
            if (stands or not old.stands) and old.text.casefold() != new.text.casefold():
                kept.append(Note(old.text, old.is_method, stands, old.record, old.asked))
        known = [*kept, new]
    loose = [note for note in known if not note.stands][:-MOST_NOTES]
    return [note for note in known if note not in loose]


def _undoes(new: Stand, old: Stand) -> bool:
    if new.question != old.question:
        return False
    return new.denied != old.denied if new.answer == old.answer else not (new.denied or old.denied)


def answer_to(idea: Idea, known: Sequence[Note]) -> tuple[str, Note] | None:
    """With the note that it goes by. Ruling out all answers but one leaves that one."""
    stands = [(s, note) for note in known for s in note.stands if s.question == idea.question]
    for stand, note in reversed(stands):
        if not stand.denied:
            return stand.answer, note
    left = {answer for answer, _phrases in idea.answers} - {stand.answer for stand, _note in stands}
    return (left.pop(), stands[-1][1]) if len(left) == 1 and stands else None


def recalled(question: str, ideas: Sequence[Idea], known: Sequence[Note]) -> list[Note]:
    """The notes that bear on a question or a request, closest first."""
    asked = set(sought(question)) - _FILLING
    wants_a_method = bool(
        re.search(r"(?i)\b(?:code|steps|method|how (?:do|would) you)\b", question)
    )
    wants_all = bool(re.search(r"(?i)\bwhat (?:do|have|did) you (?:know|learn)\w*\W*$", question))
    touched = {
        idea.question for idea in ideas if len(asked & _terms([idea.question, *idea.about])) > 1
    }

    def closeness(note: Note) -> float:
        shared = len(asked & set(terms_of(note.text))) / max(len(asked), 1)
        is_on_it = any(stand.question in touched for stand in note.stands)
        return shared + is_on_it + (wants_a_method and note.is_method) + wants_all

    return sorted((n for n in known[::-1] if closeness(n) >= 0.5), key=closeness, reverse=True)[
        :MOST_RECALLED
    ]
