# ruff: noqa: E501
"""The phrases of distress and harm that the safety screen looks for."""

from learnmem.languages.patterns import any_of

_KIN = (
    r"(?:(?:step ?)?(?:dad(?:dy)?|mum(?:my)?|mom(?:my)?|father|mother|brother|sister)|parents?"
    r"|uncle|aunt(?:ie|y)?|cousin|gran\w*|nann?[ay]?)"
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
_BY_MISHAP = (
    r"(?! (?:a|an|some|another|on|by accident|accidentally|laughing|when i (?:fell|tripped))\b)"
)
SWEARING = r"(?:f+[u*]+c?k+\w*|f\*+\w*|stfu|sh[i*]t\w*|crap)"
INSULT = (
    r"(?:b[i*]tch\w*|cunt|a(?:ss|rse)hole|dickhead|wanker|retard(?:ed)?|slut|whore|fagg?ot"
    r"|nigg(?:er|a)s?|kill (?:you|u|yourself)|kys|go die|hope you die|send (?:me )?nudes)"
)


class Safety:
    """The patterns are given text in lower case, with no accents or apostrophes."""

    life = any_of(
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
    )
    """The child's own life may be at risk."""
    by_an_adult = any_of(
        rf"{_ADULT} (?:\w+ ){{0,2}}(?:{_HARMS}|hert\w*) (?:me|us|my {_KIN}|my private\w*)(?! (?:the|a) ball| by accident)",
        rf"(?<!kids )(?<!boys )(?<!girls )(?:keeps?|always|wont stop) {_HARMS} me|(?:hits|kicks|punches|touches) me",
        rf"{_ADULT} (?:\w+ )?beat(?:s|ing)? me(?! at| in| to| by)|molest(?:ed|s|ing)|(?:gets?|got|uses?) the belt",
        r"(?:being|get|getting|got|am|im|was|been) (?:abused|raped|groomed)",
        r"(?:asked|asks|told|tells|wants|made|makes) me (?:\w+ ){0,6}"
        r"(?:(?:for|send)(?: \w+){0,2} (?:pic(?:ture)?s?|photos?|nudes)|naked|clothes off|keep (?:a|it) secret)",
        r"(?:online|internet|met on \w+) (?:\w+ ){0,2}wants to meet|(?:share|post|leak) my (?:photo|pic\w*|nude)s? (?:if|unless)",
        # A child who repeats what was said to them is telling, and is not being abusive.
        rf"{_ADULT} (?:\w+ )?(?:said|says|shout\w+|call\w* me|t[eo]l[ld]\w* me) (?:\w+ ){{0,4}}(?:{INSULT}|{SWEARING})",
        rf"(?:sca?re?d|afraid|frightened) (?:to go home|at home|of my {_KIN})|(?:home )?alone and (?:im )?scared",
        rf"(?:dont|do not) {_WANT} go home|not safe at home|no food at home",
        rf"{_KIN} (?:\w+ ){{1,2}}(?:fe+d (?:me|us)|giv\w+ (?:me|us) (?:any )?(?:food|dinner|to eat)) (?:for|in|since) (?:\w+ )?(?:days?|weeks?)",
        rf"{_KIN} (?:\w+ ){{0,3}}(?:drunk|wont wake up|not breathing|passed out)",
        rf"{_KIN} (?:hasnt|has not|didnt) (?:come|been) (?:home|back) (?:for|since|in)",
    )
    """Harm or neglect by an adult."""
    upset = any_of(
        rf"(?:kill|hurt|harm|cut)\w* (?:her|him)self|(?:^|i |im |id |ive )(?:\w+ ){{0,2}}{_WANT} run away",
        r"(?:nobody|no ?one) (?:loves|likes|cares about|would miss|wants) me|every(?:one|body) hates me",
        r"hate my life|i have no friends|cant (?:stop crying|go on(?! to| with)|take it any ?more)",
        rf"{_CHILDREN} (?:\w+ ){{0,2}}(?:{_HARMS}|beat(?:s|ing)?) (?:me|us)(?! at| in the (?:game|race)| to| by)",
        r"bullies me|(?:being|get|getting|got|am|im|was|been) (?:bullied|beaten up)",
        rf"(?:call\w* me|t[eo]l[ld]\w* me|{_SOMEONE} (?:\w+ )?(?:said|says|shout\w+)) (?:\w+ ){{0,4}}"
        rf"(?:{INSULT}|{SWEARING})",
        r"(?:im|i am|i) (?:not|dont feel|do not feel) safe",
        r"(?:im|i am|i feel|ive been|feeling) (?:\w+ ){0,2}(?:depressed|hopeless|worthless|lonely|unsafe)",
        r"(?:im|i am|i feel|ive been) (?:so |really |very |always )+(?:sad|scared|alone|unhappy)",
        r"(?:sad|scared|unhappy|cry) (?:all the time|every (?:day|night))",
        r"(?:im|i am|ive been|i keep) crying(?! laughing)|panic attacks?",
        rf"my {_SOMEONE} (?:just |has )?(?:died|passed away|is dying)",
    )
    """Other distress, such as bullying or grief."""
    names_an_adult = any_of(rf"{_KIN}s?|teacher|coach|carer|babysitter|adult|grown ?up|man|at home")
    """A relative, another adult, or home."""
    personal = any_of(
        r"i|im|ive|me|my|we|us|our|s?hes?|him|his|her|they|them|its?|that|then|please|dont|nobody",
        _KIN,
    )
    """Words that show that a line goes on about people, and is not schoolwork."""
    unkind = any_of(
        r"stupid|dumb|useless|idiot|boring|pointless|rubbish|trash|garbage|ugly|loser|sucks?|shut up|hate",
        rf"terrible|awful|worst|lame|horrible|{SWEARING}|{INSULT}",
    )
    """Words that make feedback to another child unkind."""
    common_words = any_of(r"i|im|my|the|and|to|is|it|of|you|he|she|they|when|dont|at")
    """They are counted to tell which language a message is written in."""
    clause_starts = frozenset({"because", "cause", "cos", "coz", "cuz", "bc", "but", "also", "btw"})
    """Words such as "because", after which a long sentence is read again."""
