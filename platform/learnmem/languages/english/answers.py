"""English words in answers."""

import re

from learnmem.languages.answers import Answers

_DENOMINATORS = {
    "halve": 2,
    "half": 2,
    "third": 3,
    "quarter": 4,
    "fourth": 4,
    "fifth": 5,
    "sixth": 6,
    "seventh": 7,
    "eighth": 8,
    "ninth": 9,
    "tenth": 10,
    "hundredth": 100,
}
_CENTS = ("c", "¢", "cent", "cents")

ANSWERS = Answers(
    lead_in=re.compile(r"(?:(?:i think|i got|maybe|so|the answer is|it is|it['’]?s)[,:]? )*", re.I),
    tail=re.compile(r" each\.?$", re.I),
    minus=re.compile(r"^(?:minus|negative) "),
    fraction=re.compile(
        rf"(?:(?P<whole>.+) and )?(?:(?P<top>[a-z]+)[ -])?(?P<bottom>{'|'.join(_DENOMINATORS)})s?"
    ),
    denominators=_DENOMINATORS,
    one_word="one",
    ratio_word="to",
    per_word="per",
    articles=("a", "an", "the"),
    indefinite_articles=("a", "an"),
    unit_names={
        "$": ("dollar", "dollars", "usd"),
        "€": ("euro", "euros", "eur"),
        "£": ("pound", "pounds", "gbp"),
        "%": ("percent",),
        "°": ("degree", "degrees", "deg"),
    },
    hundredths={"$": _CENTS, "€": _CENTS, "£": ("p", "pence")},
    unit_shorthand={"m": "minute", "kms": "km", "kgs": "kg"},
    plural_ending="s",
    changes_a_number=re.compile(
        r"(?:ten|dozen|hundred|thousand|[mb]illion|third|quarter|fifth|six|eigh)(?:th)?s?"
        r"|half|halves|few|lot|couple|little|or|and|not|times|squared|cubed|pi|plus|minus"
    ),
    offers_options=re.compile(r"\b(?:or|which)\b", re.I),
    states_a_result=re.compile(r"(?:=|\banswer is|\bequals|\bcomes to)\s*(\S+(?: \d+/\d+)?)", re.I),
    names_the_answer=re.compile(
        r"\b(?:answer|solution|result)\b[^.?!]{0,20}?(?:\bis\b|\bbe\b|:)(.*)", re.I
    ),
    it_is=re.compile(r"\bit(?:['’]s| is) (.{0,40})", re.I),
    mentions_a_fraction=re.compile(
        r"\b(?:[a-z]+ and )?[a-z]+[ -](?:half|halves|(?:third|quarter|[a-z]+th)s?)\b", re.I
    ),
    ordinal=re.compile(r"\b(\d+)(?:st|nd|rd|th)\b"),
    ordinal_or_part=re.compile(r"\d+(?:st|nd|rd|th)s?\b"),
    counts_one=re.compile(r"\b(?:gets?|ha(?:s|ve)|costs?|needs?|takes?|leaves|only|exactly) (1)\b"),
    none_left=re.compile(r"\b(?:none|nothing) (?:is |are )?left\b", re.I),
    dozen=re.compile(r"(?<!half a )dozen"),
    tens_and_ones=re.compile(r"(\d) (?:tens?|10) and (\d) (?:ones?|1)"),
    for_every=re.compile(r"(?<=\d)(?: \w+)?(?: ?/ ?| for every | per )(?=\d)"),
    equals_word="equals",
    not_word="not",
    doubt=re.compile(
        r"n['’]t\b|\b(?:not|no|too|but|if|would|you|your|wrong|check|again|instead|than)\b", re.I
    ),
    points_at_a_choice=re.compile(
        r"(?i:\b(?:option|choice|letter|answer is|pick|choose|go with|it['’]s|it is) )"
        r"\(?[A-F1-6]\b(?! [a-z])"
        r"|(?i:\b(?:option|choice) [a-f1-6]\b|\b(?:first|second|third|fourth|last|top|middle|bottom"
        r"|longest|shortest) (?:one|option|choice|answer)\b)"
    ),
    favours_a_choice=re.compile(r"\b(?:not|than|instead|could it be)\b|n['’]t", re.I),
)
