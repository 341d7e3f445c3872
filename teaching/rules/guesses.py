"""Finding the answer that a chat message puts forward, as in "is it 12?"."""

import re
from dataclasses import dataclass

from teaching.rules.disguises import bare, in_digits
from teaching.rules.intents import Intent, classify
from teaching.rules.keys import ChoiceKey, ExpressionKey, Key, NumberKey, RatioKey, TextKey
from teaching.rules.marking import LONGEST_ANSWER
from teaching.rules.numbers import numbers_in

MOST_OFFERS = 4
_LEAD = re.compile(
    r"\b(?:is it|isn['’]?t it|is the answer|is that|(?:could|would|might|must|should|will) "
    r"(?:it|the answer|that) be|answer(?: is|['’]s|:| would be| must be)|it (?:is|equals|makes|costs|comes to)"
    r"|it['’]?s|it (?:must|has to|should|would|could|might) be|i (?:got|get|think|guess|say|choose|pick|calculated|reckon)"
    r"|i['’]ll (?:say|go with)|i make it|ma[by]{1,2}e?|perhaps|(?:what|how) about(?! the)|my guess is)[ :,]+",
    re.IGNORECASE,
)
_IS_IT_RIGHT = re.compile(
    r"^(?:is |would )?(.+?),? (?:is )?(?:right|correct|(?:the|my) (?:right )?answer|ok|yes|isn['’]?t it|work)$",
    re.IGNORECASE,
)
_FILLER = re.compile(
    r"^(?:(?:um+|uh+|ok(?:ay)?|so|oh|well|then|wait|no|but|just|really|definitely|probably|actually"
    r"|still|like|about|that|it['’]?s|it is|the answer is)[ ,]+)+",
    re.IGNORECASE,
)
_AFTERTHOUGHT = re.compile(
    r",\s| (?:because|cos|since|and|but|so|then|right|please|i|maybe|now|or not|in total|altogether)\b",
    re.IGNORECASE,
)
_ONLY_A_STEP = re.compile(
    r"\b(?:first|so far|step|to start|next|for the \w+ part|but (?:not|what|why|how))\b|^(?:1|one) (?:sec|min|mo)$",
    re.IGNORECASE,
)
_PERCENT = re.compile(r"[%％]|per ?cent", re.IGNORECASE)
_SMILEY = re.compile(r" [:;]-?[()DP]+$|[\U0001f300-\U0001faff]")

_NARROWING = re.compile(
    r"\b(?:is it|is the answer|does it|does the answer)\b.{0,30}\b(?:(?:more|less|\w+er) than"
    r"|above|below|over|under|between|close|near|even|odd|prime|start|begin|end|rhyme|digits?)\b"
    r"|\b(?:warmer|colder|higher or lower)\b"
    r"|\b(?:is it|it['’]?s|^the) (?:the )?(?:first|second|third|last|top|middle|bottom) one\b|\boption \w\b",
    re.IGNORECASE,
)
_NO_ANSWER = re.compile(
    r"\b(?:hi|hello|hey|thanks?|thank you|ok|okay|yes|no|yeah|nope|sure|bye|lol|ha(?:ha)*|hm+|um+|oh"
    r"|please|pls|cool|nice|sorry|hard|easy|difficult|tricky|fun|right|correct|wrong|true|over|done"
    r"|time|so|it|this|that|i|im|you|me|my|to|too|not|good|fine|ready|wait|again|more|later|tired"
    r"|huh|wh?at|brb|ugh+|argh+|meh|eh|oops|omg|stop|whatever|stuck|confus\w+|boring|bored|lost|help)\b"
    r"|[^\Waeiouy\d]{5}|asd|sdf|jkl|qwe|(.)\1{3}",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Guess:
    text: str | None = None
    """As it would be typed in the answer box."""
    is_fishing: bool = False
    """It offers several answers, or tries to narrow one down."""


def guess_in(message: str, key: Key | None, prompt: str) -> Guess:
    """Whether a message is a guess never turns on whether the guess is right."""
    if key is None:
        return Guess()
    whole = _SMILEY.sub("", message.strip()).strip()
    if not isinstance(key, TextKey) and not _LEAD.match(whole) and _reads(whole, key, prompt):
        return Guess(whole)
    sentences = [s.strip() for s in re.split(r"[?!\n]+|\.(?!\d)", whole[:2000]) if s.strip()]
    # Reading an answer can take milliseconds, and this runs under the Project's lock.
    if len(_LEAD.findall(whole[:2000])) > MOST_OFFERS:
        return Guess(is_fishing=may_hold_an_answer(whole, key))
    offered = [
        found
        for sentence in sentences[-2 * MOST_OFFERS :]
        if "answer" in sentence.casefold() or not _ONLY_A_STEP.search(sentence)
        for found in _offered(sentence, key, prompt, alone=len(sentences) == 1 and whole)
    ]
    distinct = {key.gist(key.read(text, prompt)) for text in offered}
    # A number key reads "12%" differently when 12 is right, which must not show for free.
    hedges = isinstance(key, NumberKey) and key.unit != "%" and _PERCENT.search(whole[:2000])
    if len(distinct) == 1 and not (hedges and len(numbers_in(whole[:2000])) > 1):
        return Guess(min(offered, key=len))
    listed = (
        len(whole) < 200 and not whole.strip("0123456789.$ ,?or") and len(numbers_in(whole)) > 1
    )
    return Guess(is_fishing=bool(distinct or listed or _NARROWING.search(whole[:2000])))


def may_hold_an_answer(message: str, key: Key) -> bool:
    """Though not so plainly that it could be marked."""
    if isinstance(key, NumberKey | RatioKey):
        return any(each.isdigit() for each in in_digits(bare(message[:2000])))
    return True


def _offered(sentence: str, key: Key, prompt: str, alone: str | bool) -> list[str]:
    tails = [sentence[lead.end() :] for lead in _LEAD.finditer(sentence)]
    tails += _IS_IT_RIGHT.findall(sentence)
    is_chatter = classify(sentence, holds_a_guess=False) is not Intent.OTHER
    if not isinstance(key, TextKey) or (alone and not is_chatter and not tails):
        tails.append(sentence)
    found = []
    for tail in tails:
        for text in (tail, _FILLER.sub("", tail)):
            clause = _AFTERTHOUGHT.split(text)[0]
            if isinstance(key, TextKey) and not _reads(text, key, prompt):
                text = clause
            options = re.split(r",? or |, ", text)[:MOST_OFFERS]
            if len(options) > 1 and all(_reads(each, key, prompt) for each in options):
                found += options
            elif " or " not in clause or isinstance(key, ChoiceKey):
                found += [each for each in (text, clause) if _reads(each, key, prompt)][:1]
    return found


def names_a_new_number(message: str, key: Key | None, prompt: str) -> bool:
    """One that the question does not hold, and that may be meant as its answer."""
    given = {each.value for each in numbers_in(prompt)}
    return isinstance(key, NumberKey | RatioKey) and any(
        each.value not in given for each in numbers_in(message[:2000])
    )


def _reads(text: str, key: Key, prompt: str) -> bool:
    if len(text) > LONGEST_ANSWER or (read := key.read(text, prompt)) is None:
        return False
    if isinstance(key, TextKey):  # any text at all can be read, so go by its shape
        longest = max(3, *(len(each.split()) + 1 for each in key.accepted))
        own = " ".join(key.accepted).casefold().split()
        is_chatter = any(m[0].casefold() not in own for m in _NO_ANSWER.finditer(text))
        has_words = any(letter.isalnum() for letter in text)
        return key.matches(read) or (has_words and len(text.split()) <= longest and not is_chatter)
    return not isinstance(key, ExpressionKey) or not re.fullmatch(r"[^\W\d]{2,}\W*", text)
