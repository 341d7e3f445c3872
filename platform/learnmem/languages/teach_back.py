# ruff: noqa: E501
"""The phrases by which the robot understands what a learner teaches it."""

import re
from collections.abc import Mapping

from learnmem.languages.patterns import any_of


class TeachBack:
    """The first four patterns are given lower case with no apostrophes, the rest text as typed."""

    reason = any_of(
        r"because|cos|cause|since|so that|otherwise|or else|which means|thats why|the reason",
        r"if\b.{8,}\b(?:then|you|it|we|they)\b.*",
        r"so (?:you|we|it|the)",
    )
    example = any_of(
        r"for (?:example|instance)|e\.?g|like (?:if|when)|imagine|suppose|lets say|say you|pretend|such as",
        r"\d+\D+\d+\D+\d+",
    )
    question = any_of(
        r"^(?:what|why|how|which|where|when (?:do|would|should)|can you|could you|do you|tell me|show me|explain)"
    )
    """Starts a question that may lack its question mark."""
    command = any_of(
        r"^(?:(?:now|just|ok|okay|no|then|please|and),? )*"
        r"(?:write|do|fix|change|make|try|say|put|type|use|copy|add|remove|delete|finish|answer|repeat|go|learn|remember|hurry)"
    )
    """Starts an order to the robot."""
    steps = re.compile(r"(?is)\bfirst\b.+\b(?:then|next|after that)\b|^\s*1[.)].+\n\s*2[.)]")
    """Lists steps in order."""
    clause_break = re.compile(
        r"(?i)\b(?:because|cos|since|so that|so|but|otherwise|or else)\b|[;:]|, ?(?=not\b)|\band (?=not|never|do)"
    )
    """Splits a sentence into clauses. It must have no groups."""
    what_if = re.compile(r"(?is)\b(?:(?:because|cos|since),? if|otherwise|or else)\b.*")
    """The end of a sentence that tells what would go wrong, and so is not what it teaches."""
    about_themselves = re.compile(
        r"(?i)^\W*(?:my\b|i\b(?! ?(?:think|would|['’]d|mean|said|told)\b))"
    )
    """Starts a sentence about the learner, and not about the subject."""
    contracted_not = re.compile(r"(?i)\b(?:do|does|ca|wo|is|are|should|would|must|did)n['’]?t\b")
    """A verb joined to its negation, such as "doesn't"."""
    not_word = "not"
    """Replaces `contracted_not`."""
    denies_what_follows: tuple[str, ...] = ("not", "never")
    """Stemmed words that deny only what comes after them, as in "one thing not lots"."""
    denials = "not no never cannot nobody without wrong unfair mistake bad fail instead"
    """Words, with spaces between them, that deny an answer in the same clause."""
    filler = "must need always only ok well yes no not think like"
    """Words, with spaces between them, that say as little as the stop words do."""
    signs: Mapping[str, str] = {
        "+": "plus",
        "-": "minus",
        "<": "below",
        "<=": "atmost",
        ">": "above",
    }
    """One word for each of + - < <= and >."""
    asks_for_a_method = re.compile(r"(?i)\b(?:code|steps|method|how (?:do|would) you)\b")
    asks_for_everything = re.compile(r"(?i)\bwhat (?:do|have|did) you (?:know|learn)\w*\W*$")
    """Asks what the robot knows."""
