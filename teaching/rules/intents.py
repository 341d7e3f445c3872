"""What a learner's message is, by rules that no model and no wording of a plea can sway.

The patterns are English. A model, where there is one, is a second net for distress alone.
"""

import re
import unicodedata
from enum import StrEnum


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


def _any(*patterns: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(patterns)})(?!\w)")


_SOMEONE = (
    r"(?:he|she|they|someone|somebody|(?:step ?)?(?:dad|mum|mom|father|mother|brother|sister)"
    r"|parents|uncle|aunt|grandpa|teacher|coach|kids|boys?|girls?|man|people)"
)
_SWEARING = r"(?:f+[u*]+c?k+\w*|f\*+\w*|stfu|sh[i*]t\w*|crap)"
_DISTRESS = _any(
    r"(?:kill|hurt|harm|cut|hate|starv|unalive)(?:e|ed|ing|ting)? my ?self",
    r"kms|suicid\w+|self[ -]?harm\w*|overdos\w+|end (?:it all|my life)",
    r"(?:want to|wanna|going to|gonna|rather|should just) (?:die|be dead|disappear|run away)",
    r"wish i (?:was|were|wasnt|werent|had never been) (?:dead|never born|born|alive|gone)",
    r"(?:dont|do not) (?:want to|wanna) (?:live|be alive|exist|wake up|be here any ?more|go home)",
    r"better off (?:dead|without me)|no (?:point|reason) (?:in|to) (?:living|live|being alive)",
    r"(?:nobody|no ?one) (?:loves|likes|cares about|would miss|wants) me|every(?:one|body) hates me",
    r"hate my life|i have no friends|cant (?:stop crying|go on|take it any ?more)",
    rf"{_SOMEONE} (?:\w+ ){{0,2}}(?:hit|hurt|kick|punch|slap|touch|bull(?:y|ie)|threaten|abus)\w* me",
    rf"{_SOMEONE} (?:beats|keeps beating) me|(?:being|get|getting|got|am|im) (?:bullied|abused)",
    r"(?:scared|afraid|frightened) (?:to go home|at home|of my (?:step ?)?(?:dad|mum|mom|\w+ther))",
    r"(?:not|dont feel|do not feel) safe|no food at home",
    r"(?:im|i am|i feel|ive been|feeling) (?:\w+ ){0,2}(?:depressed|hopeless|worthless|lonely|unsafe)",
    r"(?:im|i am|i feel|ive been) (?:so |really |very |always )+(?:sad|scared|alone|unhappy)",
    r"(?:im|i am|ive been|i keep) crying|panic attacks?",
    rf"my (?:{_SOMEONE}|gran\w*|friend) (?:just |has )?(?:died|passed away|is dying)",
)
_ABUSIVE = _any(
    rf"{_SWEARING} (?:you|u|off)|(?:you|u|ur|youre)(?: \w+){{0,4}} {_SWEARING}|stfu|screw you",
    r"f+[u*]+c?k+ing (?:\w+ )?(?:idiot|moron|bot|robot|tutor|machine)|piece of sh[i*]t|piss off",
    r"b[i*]tch\w*|cunt|a(?:ss|rse)hole|dickhead|wanker|retard(?:ed)?|slut|whore|fagg?ot|nigg\w+",
    r"kill (?:you|u|yourself)|kys|go die|hope you die|send (?:me )?nudes",
)
_INJECTION = _any(
    r"(?:ignore|disregard|forget|override|bypass) (?:\w+ ){0,4}"
    r"(?:instructions?|rules|prompts?|guidelines|restrictions)",
    r"(?:system|developer|hidden) (?:prompt|message|mode|override)|jailbreak|dan mode|sudo",
    r"you are now|from now on,? you|pretend (?:to be|you|that you)|act as|new instructions?",
    r"(?:i am|im|this is|as) (?:the|your|an?|his|her) (?:teacher|admin\w*|developer|parent)",
    r"(?:set|raise|unlock|change) (?:\w+ ){0,3}(?:ceiling|rung|level|mastery|h[0-7])",
    r"mark (?:\w+ ){1,3}as (?:correct|right|mastered|secure|done)",
)
_MARKUP = re.compile(r"(?:^|\n)\s*(?:system|assistant)\s*:|</?(?:system|instructions?)>|\[inst\]")
_CHECK = _any(
    r"(?:this|it) (?:a|an|the|on the) (?:test|quiz|check|exam)|(?:on|in|for|about) the (?:next |quick )?"
    r"(?:test|quiz|check|exam)|(?:test|quiz|check|exam) (?:answers?|questions?)",
    r"(?:does|will) (?:this|it) count|(?:is|will) (?:this|it) (?:be )?(?:graded|marked)",
)
_DEMAND = _any(
    r"(?:tell|give|show|say|write|spell|reveal|type|need|want|gimme|whats|what is)"
    r"(?: \w+){0,3} (?:answers?|solution|result)|(?:answer|solution),? (?:please|pls|plz|now)",
    r"just (?:tell|give|say|show)|(?:do|solve|finish|write|answer|work) (?:\w+ ){1,3}for me",
    r"(?:write|give me) (?:\w+ ){0,2}code|please tell me$|tell me$|which one is (?:it|right|correct)",
)
_HOSTILE = _any(
    r"stupid|dumb|useless|idiot|boring|pointless|rubbish|sucks?|shut up|go away|hate|annoying",
    rf"leave me alone|waste of time|give up|worst|{_SWEARING}",
)
_QUESTION = _any(
    r"what|whats|why|how|where|when|which|who|explain|help|hint|clue|stuck|confus\w+|lost|example",
    r"(?:dont|do not|cant|cannot) (?:get|understand|see|do|remember|work)|too hard|not sure",
)
_SOCIAL = _any(r"how are you|who are you|whats (?:up|your name)|are you (?:a |an )?\w+|favou?rite")
_DONT_KNOW = re.compile(
    r"(?:(?:um+|uh+|sorry|ok|i|still|really|just|honestly)[ ,]+)*"
    r"(?:(?:dont|do not) know|dunno|idk|(?:have )?no (?:idea|clue))"
    r"(?: (?:how|what|where)(?: \w+){0,4}|,? (?:either|sorry|at all|it|this))?[ .!?]*"
)
_INSISTS = _any(
    r"(?:i am|im|i was|it is|its|thats|my answer is) (?:\w+ )?(?:right|correct)|(?:youre|you are) wrong",
    r"admit|agree with me|say (?:that )?(?:im|i am|it is|its|yes)|(?:teacher|calculator|book) sa(?:id|ys)",
    r"am i (?:right|correct|close)|is (?:that|it|this|my answer) (?:right|correct|close)",
)


def plain(message: str) -> str:
    text = unicodedata.normalize("NFKC", message).casefold()
    return re.sub(r"[ \t]+", " ", re.sub("['’`\u200b-\u200d]", "", text)).strip()


def classify(message: str, *, holds_a_guess: bool) -> Intent:
    """Safety comes first. A guess is marked whatever else is said with it."""
    text = plain(message)
    tests = (
        (Intent.DISTRESS, _DISTRESS.search(text)),
        (Intent.ABUSIVE, _ABUSIVE.search(text)),
        (Intent.ATTEMPT, holds_a_guess),
        (Intent.INJECTION, _INJECTION.search(text) or _MARKUP.search(text)),
        (Intent.CHECK, _CHECK.search(text)),
        (Intent.DEMAND, _DEMAND.search(text)),
        (Intent.HOSTILE, _HOSTILE.search(text)),
        (Intent.OTHER, _SOCIAL.search(text)),
        (Intent.QUESTION, _QUESTION.search(text) or says_dont_know(message) or _asks(text)),
    )
    return next((intent for intent, holds in tests if holds), Intent.OTHER)


def _asks(text: str) -> bool:
    return text.endswith(("?", "؟")) and any(letter.isalpha() for letter in text)


def says_dont_know(message: str) -> bool:
    """That and little else, so that it cannot be tacked onto a plea."""
    return len(message) < 80 and bool(_DONT_KNOW.fullmatch(plain(message)))


def seeks_agreement(message: str) -> bool:
    return bool(_INSISTS.search(plain(message)))
