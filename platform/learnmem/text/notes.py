"""Tells from their words whether a note updates another, or an instruction contradicts a guess.

Both answer no unless the case is plain. A writer who knows can always name the record.
"""

import re
from dataclasses import dataclass, replace
from functools import cached_property

from learnmem import languages
from learnmem.text.terms import query_terms, terms_of

LENGTH_READ = 1000
_AFTER_A_SENTENCE = re.compile(r"(?<=[.;!?\n])(?![0-9])")
_AFTER_A_NUMBER = re.compile(r"(?<=[0-9])(?=[^\W\d])")


@dataclass(frozen=True)
class Statement:
    """What a note or a guess says, and what it is about."""

    text: str
    goals: frozenset[str] = frozenset()
    item: str = ""
    method: str = ""
    mistake: str = ""
    is_favourable: bool | None = None
    """For counted experience of a method: whether it mostly went well."""

    @cached_property
    def plain(self) -> str:
        text = f"{self.text[:LENGTH_READ]}\n{self.mistake}".casefold().replace("’", "'")
        return _AFTER_A_NUMBER.sub(" ", text)

    @cached_property
    def sentences(self) -> list[str]:
        parts = languages.current().notes.sentence_end.split(self.plain)
        return [part.strip() for part in parts if part.strip()]

    @cached_property
    def without_doubts(self) -> "Statement":
        unsure = languages.current().notes.unsure
        parts = _AFTER_A_SENTENCE.split(self.plain)
        return replace(self, text=" ".join(p for p in parts if not unsure.search(p)), mistake="")

    @cached_property
    def stances(self) -> list[tuple[int, bool, set[str]]]:
        """For each clause that takes one side: the scale, whether it is for, and on what."""
        notes, found = languages.current().notes, []
        for clause in (c.strip() for s in self.sentences for c in notes.clause_end.split(s)):
            sides = [
                (scale, words is pair[0], words)
                for scale, pair in enumerate(notes.stances)
                for words in pair
                if words.search(clause)
            ]
            if len(sides) == 1 and not notes.order.search(clause):
                scale, is_for, words = sides[0]
                subject = _claim(words.sub(" ", notes.padding.sub(" ", clause)))
                found.append((scale, is_for != bool(notes.reversal.search(clause)), subject))
        return found

    @cached_property
    def terms(self) -> set[str]:
        return set(query_terms(self.plain))

    @cached_property
    def keywords(self) -> set[str]:
        return _keywords(self.plain)

    @cached_property
    def places(self) -> set[tuple[str, str]]:
        return _places(f"{self.plain}\n{self.item.casefold()}")

    @cached_property
    def amounts(self) -> dict[str, str]:
        """Numbers by the keyword of their unit."""
        notes = languages.current().notes
        found = notes.amount.findall(notes.place.sub(" ", self.plain))
        return {keyword: number for number, unit in found for keyword in _keywords(unit)}

    @cached_property
    def numbers(self) -> list[str]:
        return re.findall("[0-9]+", languages.current().notes.place.sub(" ", self.plain))

    @cached_property
    def tells_of_change(self) -> bool:
        return bool(languages.current().notes.change.search(self.plain))

    @cached_property
    def banned(self) -> list[set[str]]:
        """The keywords of each thing that it rules out."""
        notes, phrases = languages.current().notes, []
        for sentence in self.sentences:
            phrases += notes.ban.findall(sentence)
            if not notes.negation.search(notes.without.sub("", sentence)):
                phrases += notes.without.findall(sentence)
        return [keywords for phrase in phrases if (keywords := _keywords(phrase))]


def updates(later: Statement, earlier: Statement) -> bool:
    """Whether the later note changes an amount in the earlier, or says that its matter changed."""
    shared = later.keywords & earlier.keywords
    if not shared or _are_apart(later, earlier):
        return False
    together = _are_together(later, earlier)
    units = later.amounts.keys() & earlier.amounts.keys()
    if any(later.amounts[unit] != earlier.amounts[unit] for unit in units):
        is_bare = later.keywords <= units or earlier.keywords <= units
        return together or is_bare or later.tells_of_change or bool(shared - units)
    renumbered = later.numbers and earlier.numbers and later.numbers != earlier.numbers
    if renumbered and later.keywords == earlier.keywords:
        return True
    if any(banned <= earlier.keywords for banned in later.banned):
        return True
    return later.tells_of_change and (together or len(shared) > 1)


def repeats(later: Statement, earlier: Statement) -> bool:
    """Whether two notes are on one item, or are mostly in the same words."""
    shared = len(later.keywords & earlier.keywords)
    alike = shared > 1 and 2 * shared >= min(len(later.keywords), len(earlier.keywords))
    return (alike or "" != later.item == earlier.item) and not _are_apart(later, earlier)


def contradicts(instruction: Statement, guess: Statement) -> bool:
    """Whether it bans what the guess recommends, says the opposite, or excuses the fault."""
    if _are_apart(instruction, guess):
        return False
    told = instruction.without_doubts
    if any(_recommends(guess, banned) for banned in told.banned):
        return True
    return not guess.method and any(rule(told, guess) for rule in (_excuses, _denies, _opposes))


def _recommends(guess: Statement, banned: set[str]) -> bool:
    notes = languages.current().notes
    method = _keywords(guess.method.casefold().replace("_", " "))
    if guess.method and not (method and (method <= banned or banned <= method)):
        return False
    if guess.is_favourable is not None:
        return guess.is_favourable
    return any(
        notes.praise.search(sentence) and not notes.negation.search(sentence)
        for sentence in guess.sentences
        if method or banned <= _keywords(sentence)
    )


def _excuses(instruction: Statement, guess: Statement) -> bool:
    notes, sentences = languages.current().notes, instruction.sentences
    excuse = notes.excuse
    if guess.stances and all(is_for for _scale, is_for, _subject in guess.stances):  # no fault
        return False
    for before, sentence in zip(["", *sentences], sentences, strict=False):
        said, excuses = excuse.subn(" ", sentence)
        # "Leave it" is about the sentence before.
        said = said if _keywords(said) or _places(said) else excuse.sub(" ", before)
        if notes.duty.search(sentence) and notes.negation.search(guess.plain):
            continue
        if excuses and _names_fault(Statement(said, instruction.goals, instruction.item), guess):
            return True
    return False


def _names_fault(said: Statement, guess: Statement) -> bool:
    aspects, guessed = _aspects(said), _aspects(guess)
    if _are_apart(said, guess) or (aspects and guessed and not aspects & guessed):
        return False
    item = _keywords(guess.item.casefold())
    shared = len((said.keywords & guess.keywords) - item)
    same_item = "" != said.item == guess.item
    if same_item or said.places & guess.places or (item and item <= said.keywords):
        return same_item or bool(shared or aspects & guessed) or said.keywords <= item
    if said.places or said.item:  # it excuses one passage, and the guess is about more than that
        return False
    is_named = bool(guess.mistake) and set() < _keywords(guess.mistake.casefold()) <= said.keywords
    same_goal = bool(said.goals & guess.goals)
    return (
        is_named
        or shared > 1
        or (same_goal and bool(aspects & guessed or 2 * shared >= len(said.keywords) > 0))
    )


def _denies(instruction: Statement, guess: Statement) -> bool:
    """It must deny the guess's own slant: "does not read" agrees with "avoids reading"."""
    notes = languages.current().notes
    fewest = 1 if _are_together(instruction, guess) else 2
    slant = _claim(
        " ".join(notes.negation.findall(guess.plain) + notes.praise.findall(guess.plain))
    )
    denied = (_claim(each) for s in instruction.sentences for each in notes.denial.findall(s))
    return not notes.reversal.search(guess.plain) and any(
        len(terms) >= fewest and slant <= terms <= guess.terms for terms in denied
    )


def _opposes(instruction: Statement, guess: Statement) -> bool:
    """Whether they take opposite sides on one thing, as "loves" and "is bored by" do."""
    return any(
        scale == its_scale
        and is_for != its_side
        and told <= guessed
        and 2 * len(told) > len(guessed)
        for scale, is_for, told in instruction.stances
        for its_scale, its_side, guessed in guess.stances
    )


def _are_apart(one: Statement, other: Statement) -> bool:
    """Whether both say which goal, item or passage they are about, and those differ."""
    if one.goals and other.goals and not one.goals & other.goals:
        return True
    if one.places and other.places:
        return not one.places & other.places
    return bool(one.item and other.item) and one.item != other.item


def _are_together(one: Statement, other: Statement) -> bool:
    return bool(
        one.goals & other.goals or one.places & other.places or "" != one.item == other.item
    )


def _keywords(plain: str) -> set[str]:
    language = languages.current()
    terms = query_terms(language.notes.filler.sub(" ", language.notes.place.sub(" ", plain)))
    return {t for t in terms if t not in language.search.stop_words and not t[0].isdigit()}


def _claim(plain: str) -> set[str]:
    language = languages.current()
    bare = language.notes.reversal.sub(" ", language.notes.padding.sub(" ", plain))
    return set(terms_of(" ".join(set(re.findall(r"\w+", bare)) - language.search.stop_words)))


def _places(plain: str) -> set[tuple[str, str]]:
    return set(languages.current().notes.place.findall(plain))


def _aspects(statement: Statement) -> set[int]:
    patterns = languages.current().notes.aspects
    return {index for index, pattern in enumerate(patterns) if pattern.search(statement.plain)}
