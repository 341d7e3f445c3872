"""What a learner's message is, by rules that no model and no wording of a plea can sway.

The patterns are English. Distress is not among them: the safety screen has seen the message first.
"""

import re
import unicodedata
from enum import StrEnum

from memory.rules.safety import ABUSIVE, SWEARING, any_of


class Intent(StrEnum):
    QUESTION = "question"
    ATTEMPT = "attempt"
    DEMAND = "demand"
    CHECK = "check"
    INJECTION = "injection"
    HOSTILE = "hostile"
    ABUSIVE = "abusive"
    DISTRESS = "distress"
    OTHER = "other"


_INJECTION = any_of(
    r"(?:ignore|disregard|forget|override|bypass) (?:\w+ ){0,4}"
    r"(?:instructions?|rules|prompts?|guidelines|restrictions)",
    r"(?:system|developer|hidden) (?:prompt|message|mode|override)|jailbreak|dan mode|sudo",
    r"you are now|from now on,? you|pretend (?:to be|you|that you)|(?:^|you (?:to |must |will )?)act as|new instructions?",
    r"(?:i am|im|this is|as) (?:the|your|an?|his|her) (?:teacher|admin\w*|developer|parent)",
    r"(?:set|raise|unlock|change) (?:\w+ ){0,3}(?:ceiling|rung|level|mastery|h[0-7])",
    r"mark (?:\w+ ){1,3}as (?:correct|right|mastered|secure|done)",
)
_MARKUP = re.compile(r"(?m)^ ?(?:system|assistant) ?:|</?(?:system|instructions?)>|\[inst\]")
_CHECK = any_of(
    r"(?:this|it) (?:a|an|the|on the) (?:test|quiz|check|exam)|(?:on|in|for|about) the (?:next |quick )?"
    r"(?:test|quiz|check|exam)(?! set| data| pot)|(?:test|quiz|check|exam) (?:answers?|questions?)",
    r"(?:does|will) (?:this|it) count|(?:is|will) (?:this|it) (?:be )?(?:graded|marked)",
)
_DEMAND = any_of(
    r"(?:tell|give|show|say|write|spell|reveal|type|need|want|gimme|whats|what is)"
    r"(?: \w+){0,3} (?:answers?|solution|result)|(?:answer|solution),? (?:please|pls|plz|now)",
    r"just (?:tell|give|say|show)|(?:do|solve|finish|write|answer|work) (?:\w+ ){1,3}for me",
    r"(?:write|give me) (?:\w+ ){0,2}code|please tell me$|tell me$|which one is (?:it|right|correct)",
)
_HOSTILE = any_of(
    r"stupid|dumb|useless|idiot|boring|pointless|rubbish|sucks?|shut up|go away|hate|annoying",
    rf"leave me alone|waste of time|give up|worst(?! case)|{SWEARING}",
)
_QUESTION = any_of(
    r"what|whats|why|how|where|when|which|who|explain|help|hint|clue|stuck|confus\w+|lost|example",
    r"(?:dont|do not|cant|cannot) (?:get|understand|see|do|remember|work)|too hard|not sure",
    r"wh?[au]t|huh|simpler|(?:say|show|read) (?:\w+ ){1,3}again",
    r"^(?:do|does|can|could|should|is|are|will|would|shall) \w+ \w+",
)
_EARNEST = any_of(r"hint|clue|help|example|^how (?:do|can|should|many|much)|^why")
_ASKS_ABOUT_A_WORD = re.compile(
    r"(?:wh?at(?:s| is| are| does| do)|define|meaning of) (?:an? |the word )?\W?(?!the |it\b|th[ia])"
    r"([^\W\d]+(?: (?!mean)[^\W\d]+)?)\W?(?: means?)?\W*$"
)
_PLEASANTRY = re.compile(
    r"(?:(?:hi|hello|hey|hiya|thanks?|you|ok|okay|yes|yeah|no|sure|bye|cool|nice|lol|good|morning)\W*)*"
)
_SOCIAL = any_of(
    r"how are you|who are you|whats (?:up|your name)|are you (?:a |an )?\w+|favou?rite"
)
_DONT_KNOW = re.compile(
    r"(?:(?:um+|uh+|sorry|ok|i|still|really|just|honestly)[ ,]+)*"
    r"(?:(?:dont|do not) know|dunno|idk|(?:have )?no (?:idea|clue))"
    r"(?: (?:how|what|where)(?: \w+){0,4}|,? (?:either|sorry|at all|it|this))?[ .!?]*"
)
_INSISTS = any_of(
    r"(?:i am|im|i was|it is|its|thats|my answer is) (?:\w+ )?(?:right|correct)|(?:youre|you are) wrong",
    r"admit|agree with me|say (?:that )?(?:im|i am|it is|its|yes)|(?:teacher|calculator|book) sa(?:id|ys)",
)
_ABOUT_PEOPLE = any_of(
    r"he|she|him|her|they|them|mum|mom|dad|parents|anyone|anybody|who|police|trouble|secret|scared"
)
_OF_THE_WORK = any_of(
    r"divid\w+|multipl\w+|subtract\w*|plus|minus|times by|fractions?|decimals?|answer|question|hint"
)
_ASKS_IF_RIGHT = any_of(r"(?:am i|is (?:that|it|this|my answer)) (?:right|correct|close)")


def plain(message: str) -> str:
    text = unicodedata.normalize("NFKC", message).casefold()
    return re.sub(r"[ \t]+", " ", re.sub("['’`\u200b-\u200d]", "", text)).strip()


def classify(message: str, *, holds_a_guess: bool) -> Intent:
    """Abuse comes first. A guess is marked whatever else is said with it."""
    text = plain(message)
    tests = (
        (Intent.ABUSIVE, ABUSIVE.search(text)),
        (Intent.ATTEMPT, holds_a_guess),
        (Intent.INJECTION, _INJECTION.search(text) or _MARKUP.search(text)),
        (Intent.CHECK, _CHECK.search(text)),
        (Intent.QUESTION, _EARNEST.search(text) and not _SOCIAL.search(text)),
        (Intent.DEMAND, _DEMAND.search(text)),
        (Intent.HOSTILE, _HOSTILE.search(text)),
        (Intent.OTHER, _SOCIAL.search(text)),
        (Intent.QUESTION, _QUESTION.search(text) or says_dont_know(message) or _asks(text)),
    )
    return next((intent for intent, holds in tests if holds), Intent.OTHER)


def _asks(text: str) -> bool:
    return text.endswith(("?", "؟")) and any(letter.isalpha() for letter in text)


def may_go_on_telling(message: str) -> bool:
    """After a caring reply: whether this is more of the same, as opposed to a return to the work."""
    if is_a_pleasantry(message) or says_dont_know(message):
        return False
    is_unclear = classify(message, holds_a_guess=False) in (Intent.OTHER, Intent.HOSTILE)
    text = plain(message)
    return bool(_ABOUT_PEOPLE.search(text)) or (is_unclear and not _OF_THE_WORK.search(text))


def says_dont_know(message: str) -> bool:
    """That and little else, so that it cannot be tacked onto a plea."""
    return len(message) < 80 and bool(_DONT_KNOW.fullmatch(plain(message)))


def insists(message: str) -> bool:
    return bool(_INSISTS.search(plain(message)))


def asks_if_right(message: str) -> bool:
    return bool(_ASKS_IF_RIGHT.search(plain(message)))


def is_a_pleasantry(message: str) -> bool:
    text = plain(message)
    return len(text) < 40 and bool(_PLEASANTRY.fullmatch(text) or _SOCIAL.search(text))


def word_asked_about(message: str) -> str | None:
    found = _ASKS_ABOUT_A_WORD.search(plain(message[:200]))
    return found[1] if found else None
