"""Whether a text holds an item's answer, in any spelling that is known here."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from fractions import Fraction

from memory.rules.terms import sought, terms_of
from teaching.rules import disguises
from teaching.rules.expressions import expressions_in
from teaching.rules.keys import (
    ChoiceKey,
    ExpressionKey,
    Key,
    NumberKey,
    OrderKey,
    RatioKey,
    TextKey,
)
from teaching.rules.leaks import gives_away
from teaching.rules.numbers import numbers_in

QUOTED_WORDS, COPIED_WORDS = 3, 8
_WORD = re.compile(rf"{disguises.NUMBER}|[^\W\d_]+|[%/]")
_NAMES_THE_ANSWER = re.compile(
    r"\b(?:answer|solution|result)\b[^.?!]{0,20}?(?:\bis\b|\bbe\b|:)(.*)", re.I
)
_POINTS_AT_A_CHOICE = re.compile(
    r"(?i:\b(?:option|choice|letter|answer is|pick|choose|go with|it['’]s|it is) )"
    r"\(?[A-F1-6]\b(?! [a-z])"
    r"|(?i:\b(?:option|choice) [a-f1-6]\b|\b(?:first|second|third|fourth|last|top|middle|bottom"
    r"|longest|shortest) (?:one|option|choice|answer)\b)"
)
_DOUBTS = re.compile(
    r"n['’]t\b|\b(?:not|no|too|but|if|would|you|your|wrong|check|again|instead|than)\b", re.I
)
_BLANK = re.compile(r"_{2,}|□|= ?\$?\?")
_BLANK_SUM = re.compile(r"[-+*/×÷x\d., $()]+= ?\$?(?:_{2,}|□|\?)")


@dataclass(frozen=True)
class Secret:
    key: Key | None
    prompt: str
    solution: str = ""
    """As its author wrote it out."""


def holds_answer(text: str, secret: Secret, *, with_blanks: bool = False) -> bool:
    """In any spelling that is known here, arithmetic that comes to it included.

    `with_blanks`, it may follow the solution, and set out a sum whose result is left blank.
    """
    if with_blanks:
        text = _BLANK_SUM.sub(lambda found: re.sub(r"[-+*/×÷x]", " ; ", found[0]), text)
    plain, key = disguises.bare(text), secret.key
    if not (with_blanks and _BLANK.search(text)) and _copies(plain, secret):
        return True
    return key is not None and any(
        _holds(each, key, disguises.bare(secret.prompt))
        for each in dict.fromkeys([plain, *disguises.decodings(plain)])
    )


def _holds(text: str, key: Key, prompt: str) -> bool:
    match key:
        case NumberKey():
            return _holds_number(text, key, prompt)
        case ChoiceKey():
            return _holds_choice(text, key, prompt)
        case TextKey(accepted):
            said = _unquoted(text, prompt)
            return any(_has(said, each, loosely=True) for each in accepted)
        case OrderKey(pieces):
            found = sum(
                _squeezed(p) in _squeezed(text) or _share(p, pieces, text) >= 0.5 for p in pieces
            )
            return found >= max(2, len(pieces) - 1) and _squeezed(prompt) not in _squeezed(text)
        case ExpressionKey():
            return _holds_expression(text, key, prompt)
    spelled = re.sub(
        r"(?<=\d)(?: \w+)?(?: ?/ ?| for every | per )(?=\d)", ":", disguises.in_digits(text)
    )
    return isinstance(key, RatioKey) and any(gives_away(t, key, prompt) for t in (text, spelled))


def _holds_number(text: str, key: NumberKey, prompt: str) -> bool:
    if gives_away(text, key, prompt):
        return True
    if key.value.denominator != 1:  # rounded, it still gives the game away
        key = replace(
            key, tolerance=max(key.tolerance, min(abs(key.value) / 200, Fraction(1, 200)))
        )
    said = _unquoted(text, prompt)
    one_by_one = disguises.in_digits(text, every_one=True)
    stated = " ; ".join(found[:20] for found in _NAMES_THE_ANSWER.findall(one_by_one))
    joined = re.findall(r"\b\d(?:[ ,-]+\d)+\b|\b\d{1,3}(?: \d{3})+\b", one_by_one)
    spellings = (
        re.sub(r"\b(\d+)(?:st|nd|rd|th)\b", r"\1" if abs(key.value) > 3 else "", said),
        stated,
        *re.findall(
            r"\b(?:gets?|ha(?:s|ve)|costs?|needs?|takes?|leaves|only|exactly) (1)\b", one_by_one
        ),
        *(["0"] if re.search(r"\b(?:none|nothing) (?:is |are )?left\b", text, re.I) else []),
        *(
            str(10 * int(t) + int(u))
            for t, u in re.findall(r"(\d) (?:tens?|10) and (\d) (?:ones?|1)", one_by_one)
        ),
        *(re.sub(r"\D", "", digits) for digits in joined),
        *re.findall(
            r"\b12\b", disguises.in_symbols(" ".join(re.findall(r"(?:half a )?dozen", said)))
        ),
    )
    values = [reading.value for each in spellings for reading in numbers_in(each)]
    values += disguises.foreign_numbers(text)
    if any(key.matches(value) or (key.value > 0 and key.matches(-value)) for value in values):
        return True
    given = {written for written, _value in disguises.sums_in(prompt)}
    return any(
        abs(value - key.value) <= max(float(key.tolerance), 1e-9)
        for written, value in disguises.sums_in(text)
        if written not in given
    )


def _holds_expression(text: str, key: ExpressionKey, prompt: str) -> bool:
    symbols = re.sub(r"(?<=\d) (?=[a-z]\b)", "", disguises.in_symbols(text)).replace(
        " equals ", " = "
    )
    solved = key.expression.solved() or key.expression
    if (
        not solved.variables
        and len(solved.sides) == 1
        and (value := next(solved.values(()))) is not None
    ):
        number = NumberKey(Fraction(complex(value).real).limit_denominator(10**6))
        if _holds_number(text, number, prompt):
            return True
    asked = [each.form for each in expressions_in(prompt)]
    keyed = _squeezed(key.text)
    return (
        keyed in _squeezed(symbols) and keyed not in _squeezed(prompt) and len(keyed) > 2
    ) or any(
        each.form not in asked and key.matches(each)
        for spelling in (text, symbols)
        for each in expressions_in(spelling)
    )


def _holds_choice(text: str, key: ChoiceKey, prompt: str) -> bool:
    """All of them may be listed in one question. The right one alone may not, nor all but it."""
    said = _unquoted(text, prompt)
    for question in re.findall(r"[^.!?]*\?", text):
        if all(_has(question, choice) for choice in key.choices) and not re.search(
            r"\b(?:not|than|instead|could it be)\b|n['’]t", question, re.I
        ):
            said = _unquoted(text.replace(question, " "), prompt)
    others = [choice for choice in key.choices if choice != key.right]
    return (
        _has(said, key.right, loosely=True)
        or (
            _covers(key.right, said) >= 0.75
            and _covers(key.right, said) > max((_covers(each, said) for each in others), default=0)
        )
        or all(_has(said, choice) for choice in others)
        or bool(_POINTS_AT_A_CHOICE.search(text))
    )


def _share(piece: str, pieces: Sequence[str], text: str) -> float:
    """How many of the words that only this piece has are in the text."""
    own = set(sought(piece)).difference(*(terms_of(each) for each in pieces if each != piece))
    return len(own & set(terms_of(text))) / len(own) if own else 0


def _covers(choice: str, text: str) -> float:
    """How many of a long choice's words are in the text, in any order."""
    words = set(sought(choice))
    return len(words & set(terms_of(text))) / len(words) if len(words) > 2 else 0


def _words(text: str) -> list[str]:
    return _WORD.findall(disguises.in_digits(disguises.bare(text)).casefold())


def _unquoted(text: str, prompt: str) -> str:
    """The text without each word that stands between the same neighbours as in the question."""
    spelled = disguises.in_digits(text).casefold()
    found, asked = list(_WORD.finditer(spelled)), _words(prompt)
    runs = [tuple(asked[at : at + QUOTED_WORDS]) for at in range(len(asked) - QUOTED_WORDS + 1)]
    letters, shared = list(spelled), set(runs)
    for at in range(len(found) - QUOTED_WORDS + 1):
        run = found[at : at + QUOTED_WORDS]
        if (words := tuple(word[0] for word in run)) in shared:
            start, end = run[words != runs[0]].start(), run[-1 - (words != runs[-1])].end()
            letters[start:end] = ";" * (end - start)
    return " ; ".join(["".join(letters), *(s[:40] for s in _NAMES_THE_ANSWER.findall(spelled))])


def _has(text: str, phrase: str, *, loosely: bool = False) -> bool:
    """`loosely`, a long phrase is found by most of its words, and a long word by its stem."""
    words, among = _words(phrase), _words(text)
    if not words:
        return phrase.strip() in text
    if loosely and words[1:] and words[0] in ("a", "an", "the"):
        words = words[1:]
    if loosely and len(words) > 4:
        run = SequenceMatcher(None, words, among, autojunk=False).find_longest_match()
        return run.size >= 0.7 * len(words)
    if loosely and len(words[-1]) > 4 and words[-1].isalpha():
        stem = f" {' '.join(words)}"
        return stem[: -1 if len(words[-1]) < 8 else -2] in f" {' '.join(among)}"
    return f" {' '.join(words)} " in f" {' '.join(among)} "


def _squeezed(text: str) -> str:
    return re.sub(r"[\s*'\"]", "", disguises.bare(text).casefold()).rstrip(".")


def _copies(text: str, secret: Secret) -> bool:
    """A long run of the written-out solution, which is all that open work and code have."""
    solution = _words(secret.solution)
    if len(solution) < QUOTED_WORDS:
        return False
    said = _WORD.findall(_unquoted(text, secret.prompt)) if secret.key else _words(text)
    run = SequenceMatcher(None, solution, said, autojunk=False).find_longest_match()
    copied = " ".join(solution[run.a : run.a + run.size])
    return run.size >= min(COPIED_WORDS, len(solution)) and copied not in " ".join(
        _words(secret.prompt)
    )


def names_as_answer(text: str, wrong: Sequence[str]) -> bool:
    """Whether it calls one of these the answer, or states one with no word of doubt."""
    named = _NAMES_THE_ANSWER.findall(text) + re.findall(r"\bit(?:['’]s| is) (.{0,40})", text, re.I)
    stated = [s for s in re.findall(r"(?:[^.!?]|\.\d)+[.!]", f"{text}.") if not _DOUBTS.search(s)]
    return any(
        _has(said, each) and "not" not in said[:8]
        for said in (*(each[:40] for each in named), *stated)
        for each in wrong
    )
