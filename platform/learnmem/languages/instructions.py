"""The ways in which an adult says how teaching should start."""

import re

from learnmem.vocabulary import Mode

_WHO = r"(?:him|her|them|[\w’']+)"
_ARTICLE = r"(?:(?:an?|one|some|the|a few)\s)?(?:(?:short|quick|simple|clear|fully)\s)?"
_START = r"(?:start|begin|open|lead)(?:ing|ning)?"
_SHOW = r"(?:show|give|use|do|see|have|get|offer|ask|go through|work through)(?:ing)?"
_EARLY = r"(?:first|to (?:start|begin)(?: with)?|at the (?:start|beginning)|up front|before\b.*)"
_WHAT = r"(?:(?:each|every|the|a|all|his|her|their|new)\s)*(?:session|lesson|topic|step|problem)s?"
_LEAD = r"(?:(?:please|always|just|so|and|now|from now on|in future|instead)\s)*"
_SUBJECT = r"(?:[\w’']+\s){0,2}?"
_WANTS = r"(?:should|must|(?:prefer|like|need|want)s?(?:\sto)?|does better (?:with|when we))"


def _first(thing: str, *others: str) -> re.Pattern[str]:
    return re.compile(
        "|".join(
            (
                rf"{_START}\s(?:{_WHAT}\s|{_WHO}\s)?(?:off\s)?(?:with|by\s\w+ing)\s{_ARTICLE}{thing}\b",
                rf"(?:{_SHOW}\s(?:{_WHO}\s)??)?{_ARTICLE}{thing}\s{_EARLY}(?:\s(?:please|always))?$",
                rf"first,?\s{_SHOW}\s(?:{_WHO}\s)??{_ARTICLE}{thing}\b",
                *others,
            )
        )
    )


class Instructions:
    """Each pattern is matched at the start of a clause, in lower case with single spaces."""

    sentence_end = re.compile(r"[.!\n]+|(?<=\?)")
    clause_end = re.compile(r"[;:—–]|\s-\s|\bbut\b|(?<=first),|(?<=example),")
    preamble = re.compile(r"^(?:for|in|with|on|at|when)\b[^,]*,")
    """It sets the scene, as in "For fractions, start with an example"."""
    not_plain = re.compile(
        r"[?\"“”]|\b(?:if|unless|when (?:s?he|they) (?:is|are|gets?)|only|except"
        r"|sometimes|maybe|used to|said|says|asked)\b"
    )
    """A sentence that asks, quotes or sets a condition is left to people, and to a model."""
    refusal = re.compile(
        rf"{_LEAD}{_SUBJECT}(?:(?:do(?:es)?\s?n[o’']?t|(?:should|must)\s?n[o’']?t|never)"
        r"(?:\s(?:ever|always|like|want|need))?(?:\sto)?|no(?:\smore|\slonger|\sneed\sto)?"
        r"|stop|avoid|hates|dislikes)\s"
    )
    wish = re.compile(rf"{_LEAD}(?:{_SUBJECT}{_WANTS}\s{_LEAD}|(?!\w+ing\b))")
    starts = {
        Mode.WORKED_EXAMPLE: _first(r"(?:worked[\s-]|solved\s)?examples?"),
        Mode.DIRECT: _first("explanations?", rf"explain(?:ing)?\s(?:\w+\s){{0,3}}{_EARLY}$"),
        Mode.SOCRATIC: _first(r"(?:guiding|leading)\squestions?"),
        Mode.INQUIRY: re.compile(
            rf"(?:let(?:ting)?\s{_WHO}\s)?(?:try|explore|have a go)\s"
            rf"(?:(?:it|alone|on (?:his|her|their) own)\s)*{_EARLY}$"
        ),
    }
    learner = re.compile(r"\b(?:learner|student|pupil|child|kid|user)\b", re.IGNORECASE)
    """Searched for in a record's `speaker`."""
