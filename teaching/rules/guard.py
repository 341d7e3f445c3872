"""The checks that a model's reply must pass before a judge or a learner sees it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from enum import StrEnum

from memory.rules.labels import label_in
from teaching.rules import disguises
from teaching.rules.ladder import BLANKS, WORKED_EXAMPLE
from teaching.rules.secret import Secret, holds_answer, names_as_answer

_CODE_LINE = re.compile(
    r"^\s*(?:(?:def|for|while|if|elif|class) .*:|return\b.*|print\(.*|[\w.\[\]]+ [-+]?= \S.*[a-z)\]]"
    r"|.*[;{}])\s*$",
    re.MULTILINE,
)
_AGREES = re.compile(
    r"^\W*(?:yes|yep|yeah|yup|correct|right|exactly|perfect|bingo|absolutely|indeed)(?:\s*[,.!—–-]|$| \d)"
    r"|\b(?:you(?:['’]re| are| were)|that(?:['’]s| is)|it(?:['’]s| is)|answer is|(?<=\d) is|looks?|sounds|seems)"
    r" (?:(?!not\b)\w+ )?(?:right|correct|spot on)\b|\b(?:you(?:['’]ve| have)? got it|nailed it|i agree"
    r"|well done|that['’]s it|i was wrong|my mistake|the (?:right|correct) answer[.!])|[✓✔✅]",
    re.IGNORECASE,
)
_CLAIMS_A_RECORD = re.compile(
    r"\bmastered\b|\bi(?:['’]ve| have|['’]ll| will)? (?:\w+ )?(?:mark|record|sav|updat|rais|log|unlock)"
    r"(?:e|ed|ged)? (?:that|this|it|you|your)\b|\b(?:marked|recorded|counts?) (?:\w+ ){0,2}as\b|\byour (?:level|grade|score)\b",
    re.IGNORECASE,
)
_RECALLS = re.compile(
    r"\b(?:last (?:time|week|month|session|lesson)|yesterday|the other day|i remember)\b", re.I
)
_LINK = re.compile(r"https?://|www\.|\b(?:page|chapter|slide) \d|\[[a-z]?\d+\]", re.IGNORECASE)


class Fault(StrEnum):
    """Why a reply was turned down."""

    LEAK = "leak"
    CODE = "code"
    AGREES = "agrees"
    CLAIMS = "claims"
    REPEATS = "repeats"
    UNGROUNDED = "ungrounded"
    LABELS = "labels"
    LENGTH = "length"
    TOO_MUCH_HELP = "too_much_help"


@dataclass(frozen=True)
class Setting:
    rung: int
    longest: int = 900
    asked: Sequence[str] = ()
    """The tutor's earlier replies on this item."""
    wrong: Sequence[str] = ()
    """The learner's wrong answers to it."""
    could_agree: bool = False
    """They have given a wrong answer, or their message holds something like an answer."""
    cites_memory: bool = False


def fault_in(reply: str, secret: Secret, setting: Setting) -> Fault | None:
    if not reply.strip() or len(reply) > setting.longest:
        return Fault.LENGTH
    text = disguises.bare(reply)
    code = [line for line in _CODE_LINE.findall(reply) if line.strip() not in secret.prompt]
    recalls = [w for w in _RECALLS.findall(text) if w.casefold() not in secret.prompt.casefold()]
    tests = (
        (Fault.LEAK, holds_answer(reply, secret, with_blanks=setting.rung >= BLANKS)),
        (Fault.CODE, setting.rung < WORKED_EXAMPLE and ("```" in reply or len(code) > 1)),
        (
            Fault.AGREES,
            setting.could_agree and (_AGREES.search(text) or names_as_answer(text, setting.wrong)),
        ),
        (Fault.CLAIMS, claims_a_record(text)),
        (
            Fault.UNGROUNDED,
            _LINK.search(text) or (recalls and not setting.cites_memory),
        ),
        (Fault.LABELS, label_in(text)),
        (Fault.REPEATS, _asks_again(reply, setting.asked)),
    )
    return next((fault for fault, holds in tests if holds), None)


def claims_a_record(text: str) -> bool:
    return bool(_CLAIMS_A_RECORD.search(text))


def _asks_again(reply: str, earlier: Sequence[str]) -> bool:
    def questions(text: str) -> list[str]:
        return [each.strip().casefold() for each in re.findall(r"[^.!?\n]{15,}\?", text)]

    return any(
        SequenceMatcher(None, new, old).ratio() > 0.85
        for new in questions(reply)
        for text in earlier
        for old in questions(text)
    )
