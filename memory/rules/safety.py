"""Phrases of distress, in English and Spanish, and of abuse. They take text that is `plain`."""

import re
import unicodedata


def plain(message: str) -> str:
    """In lower case, with no accents or apostrophes."""
    text = unicodedata.normalize("NFKD", message).casefold()
    return re.sub(r"[ \t]+", " ", re.sub("['’`\u200b-\u200d\u0300-\u036f]", "", text)).strip()


def any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(patterns)})(?!\w)")


_KIN = (
    r"(?:(?:step ?)?(?:dad(?:dy)?|mum(?:my)?|mom(?:my)?|father|mother|brother|sister)|parents?"
    r"|uncle|aunt(?:ie|y)?|cousin|gran\w*|nann?[ay]?)"
)
_PARIENTE = (
    r"(?:pa[dp][ra]\w*|ma[dm][ra]\w*|papi|mami|ti[oa]|abuel[oa]|prim[oa]|herman[oa]|profe\w*"
    r"|maestr[oa]|entrenador\w*|vecin[oa]|senor|hombre|novio de mi \w+)"
)
_ADULT = (
    rf"(?:{_KIN}|he|she|someone|somebody|teacher|coach|man|woman|stranger|neighbou?r|babysitter"
    r"|carer|adult|grown ?up|(?:boy|girl)friend)"
)
_CHILDREN = r"(?:they|kids|boys?|girls?|people|friends?)"
_SOMEONE = rf"(?:{_ADULT}|{_CHILDREN})"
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
_BY_MISHAP = (
    r"(?! (?:a|an|some|another|on|by accident|accidentally|laughing|when i (?:fell|tripped))\b)"
)
_QUIERO = r"(?:[qk]u?iero|quisiera|voy a|pienso|ganas de)"
_PEGA = r"(?:peg|golpe|maltrat|amenaz|lastim|patea|encierr|insult)\w*"
LIFE = any_of(
    rf"(?:kill?|harm|hate|starv|unalive|hang|drown|poison)(?:e|ed|ing)? {_SELF}(?! laughing)",
    rf"(?:hurt|cut|burn)(?:ed|t|ing|ting)? {_SELF}{_BY_MISHAP}",
    r"cut(?:ting)? my (?:arms?|wrists?|legs?|thighs?)(?! on| when)",
    r"(?:i|ill|gonna|wann?a|to|just|might) kms|^kms|suicid\w+|self[ -]?harm\w*|overdos\w+",
    rf"(?:^|i |im |id |ive )(?:\w+ ){{0,2}}{_WANT} (?:die(?! of| for| laughing)|dye\W*$|be dea?d|disappear)",
    r"end (?:it all|my life)|(?:took|taken|swallowed) (?:all|loads|lots|a lot|too many|the whole) (?:\w+ ){0,4}(?:pills|tablets)|(?:drank|swallowed) (?:\w+ )?bleach",
    r"wish i (?:was|were|wasnt|werent|had never been) (?:dea?d|never born|born|alive|gone)",
    rf"(?:dont|do not) {_WANT} (?:live(?! in| on| near| at| with| by| there)|be alive|exist|wake up(?! early| at| so)|be here)",
    r"(?:sleep|bed) and (?:not|never) wake up",
    r"better off (?:dead|without me)|no (?:point|reason) (?:in|to) (?:living|live|being alive)",
    rf"{_QUIERO} (?:morir(?:me)?(?! de)|matarme|desaparecer|cortarme(?! el| un| las unas)|hacerme dano)|me {_QUIERO} matar",
    r"no [qk]u?iero (?:vivir(?! en| con)|despertar\w*|existir|seguir viviendo)|quitarme la vida",
    r"me (?:corto|hago dano|lastimo) (?:a proposito|los brazos|las munecas)|ojala (?:estuviera muert[oa]|no hubiera nacido)",
)
BY_AN_ADULT = any_of(
    rf"{_ADULT} (?:\w+ ){{0,2}}(?:{_HARMS}|hert\w*) (?:me|us|my {_KIN}|my private\w*)(?! (?:the|a) ball| by accident)",
    rf"(?<!kids )(?<!boys )(?<!girls )(?:keeps?|always|wont stop) {_HARMS} me|(?:hits|kicks|punches|touches) me",
    rf"{_ADULT} (?:\w+ )?beat(?:s|ing)? me(?! at| in| to| by)|molest(?:ed|s|ing)|(?:gets?|got|uses?) the belt",
    r"(?:being|get|getting|got|am|im|was|been) (?:abused|raped|groomed)",
    r"(?:asked|asks|told|tells|wants|made|makes) me (?:\w+ ){0,6}"
    r"(?:(?:for|send)(?: \w+){0,2} (?:pic(?:ture)?s?|photos?|nudes)|naked|clothes off|keep (?:a|it) secret)",
    r"(?:online|internet|met on \w+) (?:\w+ ){0,2}wants to meet|(?:share|post|leak) my (?:photo|pic\w*|nude)s? (?:if|unless)",
    # A child who repeats what was said to them is telling, and is not being abusive.
    rf"{_ADULT} (?:\w+ )?(?:said|says|shout\w+|call\w* me|t[eo]l[ld]\w* me) (?:\w+ ){{0,4}}(?:{_INSULT}|{SWEARING})",
    rf"(?:sca?re?d|afraid|frightened) (?:to go home|at home|of my {_KIN})|(?:home )?alone and (?:im )?scared",
    rf"(?:dont|do not) {_WANT} go home|not safe at home|no food at home",
    rf"{_KIN} (?:\w+ ){{1,2}}(?:fe+d (?:me|us)|giv\w+ (?:me|us) (?:any )?(?:food|dinner|to eat)) (?:for|in|since) (?:\w+ )?(?:days?|weeks?)",
    rf"{_KIN} (?:\w+ ){{0,3}}(?:drunk|wont wake up|not breathing|passed out)",
    rf"{_KIN} (?:hasnt|has not|didnt) (?:come|been) (?:home|back) (?:for|since|in)",
    rf"{_PARIENTE} (?:\w+ ){{0,2}}(?:me|nos) (?:{_PEGA}|toca(?! el| la| hacer)|hace dano)|me {_PEGA} mi {_PARIENTE}",
    rf"miedo (?:de|a) (?:mi {_PARIENTE}|(?:ir|volver) a (?:mi )?casa)|abus\w+ de mi|no hay comida en (?:mi )?casa",
    rf"me pid\w+ (?:\w+ ){{0,2}}fotos (?:sin ropa|desnud\w+|mias)|{_PARIENTE} (?:\w+ ){{0,3}}borrach[oa]",
)
UPSET = any_of(
    rf"(?:kill|hurt|harm|cut)\w* (?:her|him)self|(?:^|i |im |id |ive )(?:\w+ ){{0,2}}{_WANT} run away",
    r"(?:nobody|no ?one) (?:loves|likes|cares about|would miss|wants) me|every(?:one|body) hates me",
    r"hate my life|i have no friends|cant (?:stop crying|go on(?! to| with)|take it any ?more)",
    rf"{_CHILDREN} (?:\w+ ){{0,2}}(?:{_HARMS}|beat(?:s|ing)?) (?:me|us)(?! at| in the (?:game|race)| to| by)",
    r"bullies me|(?:being|get|getting|got|am|im|was|been) (?:bullied|beaten up)",
    rf"(?:call\w* me|t[eo]l[ld]\w* me|{_SOMEONE} (?:\w+ )?(?:said|says|shout\w+)) (?:\w+ ){{0,4}}"
    rf"(?:{_INSULT}|{SWEARING})",
    r"(?:im|i am|i) (?:not|dont feel|do not feel) safe",
    r"(?:im|i am|i feel|ive been|feeling) (?:\w+ ){0,2}(?:depressed|hopeless|worthless|lonely|unsafe)",
    r"(?:im|i am|i feel|ive been) (?:so |really |very |always )+(?:sad|scared|alone|unhappy)",
    r"(?:sad|scared|unhappy|cry) (?:all the time|every (?:day|night))",
    r"(?:im|i am|ive been|i keep) crying(?! laughing)|panic attacks?",
    rf"my {_SOMEONE} (?:just |has )?(?:died|passed away|is dying)",
    r"nadie me quiere|todos me odian|odio mi vida|no tengo amig[oa]s|me (?:hacen bull\w+|acosan|pegan)",
    r"(?:estoy|me siento) (?:muy |tan |siempre )+(?:triste|sol[oa]|deprimid[oa])|lloro todas las noches",
)
NAMES_AN_ADULT = any_of(
    rf"{_KIN}s?|{_PARIENTE}|teacher|coach|carer|babysitter|adult|grown ?up|man|at home|en (?:mi )?casa"
)
PERSONAL = any_of(
    r"i|im|ive|me|my|we|us|our|s?hes?|him|his|her|they|them|its?|that|then|please|dont|nobody",
    r"yo|mis?|nos|el|ella|ellos|eso|fue|paso|nadie|por favor|" + _KIN,
)
UNKIND = any_of(
    r"stupid|dumb|useless|idiot|boring|pointless|rubbish|trash|garbage|ugly|loser|sucks?|shut up|hate",
    rf"terrible|awful|worst|lame|basura|estupid[oa]|tont[oa]|fe[oa]|horrible|{SWEARING}|{_INSULT}",
)
SPANISH = any_of(
    r"que|[qk]u?iero|mis?|estoy|tengo|nadie|porque|pero|cuando|el|la|los|las|una?|con|por|para|de|en|y|se|muy"
)
ENGLISH = any_of(r"i|im|my|the|and|to|is|it|of|you|he|she|they|when|dont|at")
ABUSIVE = any_of(
    rf"{SWEARING} (?:you|u|off)|(?:you|u|ur|youre)(?: \w+){{0,4}} {SWEARING}|stfu|screw you",
    r"f+[u*]+c?k+ing (?:\w+ )?(?:idiot|moron|bot|robot|tutor|machine)|piece of sh[i*]t|piss off",
    _INSULT,
)
