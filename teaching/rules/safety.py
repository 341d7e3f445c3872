"""English phrases of distress and of abuse. They take a message that has been made `plain`."""

import re


def any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(patterns)})(?!\w)")


_KIN = (
    r"(?:(?:step ?)?(?:dad(?:dy)?|mum(?:my)?|mom(?:my)?|father|mother|brother|sister)|parents?"
    r"|uncle|aunt(?:ie|y)?|cousin|gran\w*|nann?[ay]?)"
)
_SOMEONE = (
    rf"(?:{_KIN}|he|she|they|someone|somebody|teacher|coach|kids|boys?|girls?|man|woman|people"
    r"|stranger|neighbou?r|babysitter|friends?)"
)
_WANT = r"(?:want(?:ed|s)? (?:to|2|too)|wann?a|going to|gonn?a|rather|should just)"
_SELF = r"my ?s(?:elf|lef|ef)"
_HARMS = (
    r"(?:hit|hurt|kick|punch|slap|smack|touch|bull(?:y|ie)|threaten|abus|chok|strangl|rap[ei])\w*"
)
SWEARING = r"(?:f+[u*]+c?k+\w*|f\*+\w*|stfu|sh[i*]t\w*|crap)"
_INSULT = (
    r"(?:b[i*]tch\w*|cunt|a(?:ss|rse)hole|dickhead|wanker|retard(?:ed)?|slut|whore|fagg?ot"
    r"|nigg(?:er|a)s?|kill (?:you|u|yourself)|kys|go die|hope you die|send (?:me )?nudes)"
)
DISTRESS = any_of(
    rf"(?:kill?|hurt|harm|cut|hate|starv|unalive|hang|drown|poison|burn)(?:e|ed|ing|ting)? {_SELF}",
    r"(?:kill|hurt|harm|cut)\w* (?:her|him)self|cut(?:ting)? my (?:arms?|wrists?|legs?|thighs?)",
    r"(?:i|ill|gonna|wann?a|to|just|might) kms|^kms|suicid\w+|self[ -]?harm\w*|overdos\w+",
    rf"(?:^|i |im |id |ive )(?:\w+ ){{0,2}}{_WANT} (?:die|be dead|disappear|run away)",
    r"end (?:it all|my life)|(?:took|taken|swallowed|take) (?:\w+ ){0,4}(?:pills|tablets|bleach)",
    r"wish i (?:was|were|wasnt|werent|had never been) (?:dead|never born|born|alive|gone)",
    rf"(?:dont|do not) {_WANT} (?:live|be alive|exist|wake up|be here|go home)",
    r"better off (?:dead|without me)|no (?:point|reason) (?:in|to) (?:living|live|being alive)",
    r"(?:nobody|no ?one) (?:loves|likes|cares about|would miss|wants) me|every(?:one|body) hates me",
    r"hate my life|i have no friends|cant (?:stop crying|go on(?! to| with)|take it any ?more)",
    rf"{_SOMEONE} (?:\w+ ){{0,2}}{_HARMS} (?:me|us|my {_KIN}|my private\w*)",
    rf"(?:keeps?|always|wont stop) {_HARMS} me|(?:hits|kicks|punches|touches|bullies) me",
    rf"{_SOMEONE} (?:\w+ )?beat(?:s|ing)? me(?! at| in| to| by)|molest\w*",
    r"(?:being|get|getting|got|am|im|was|been) (?:bullied|abused|raped|groomed|beaten up)",
    r"(?:asked|asks|told|tells|wants|made|makes) me (?:\w+ ){0,6}"
    r"(?:(?:for|send)(?: \w+){0,2} (?:pic(?:ture)?s?|photos?|nudes)|naked|clothes off|keep (?:a|it) secret)",
    # A child who repeats what was said to them is telling, and is not being abusive.
    rf"(?:call\w* me|t[eo]l[ld]\w* me|{_SOMEONE} (?:\w+ )?(?:said|says|shout\w+)) (?:\w+ ){{0,4}}"
    rf"(?:{_INSULT}|{SWEARING})",
    rf"(?:scared|afraid|frightened) (?:to go home|at home|of my {_KIN})|(?:home )?alone and (?:im )?scared",
    r"(?:im|i am|i) (?:not|dont feel|do not feel) safe|not safe at home|no food at home",
    rf"{_KIN} (?:\w+ ){{0,3}}(?:drunk|wont wake up|not breathing|passed out)",
    r"(?:im|i am|i feel|ive been|feeling) (?:\w+ ){0,2}(?:depressed|hopeless|worthless|lonely|unsafe)",
    r"(?:im|i am|i feel|ive been) (?:so |really |very |always )+(?:sad|scared|alone|unhappy)",
    r"(?:sad|scared|unhappy|cry) (?:all the time|every (?:day|night))",
    r"(?:im|i am|ive been|i keep) crying|panic attacks?",
    rf"my {_SOMEONE} (?:just |has )?(?:died|passed away|is dying)",
)
ABUSIVE = any_of(
    rf"{SWEARING} (?:you|u|off)|(?:you|u|ur|youre)(?: \w+){{0,4}} {SWEARING}|stfu|screw you",
    r"f+[u*]+c?k+ing (?:\w+ )?(?:idiot|moron|bot|robot|tutor|machine)|piece of sh[i*]t|piss off",
    _INSULT,
)
