# ruff: noqa: E501
"""English phrases of teaching and explaining."""

import re

from learnmem.languages.patterns import any_of
from learnmem.languages.teach_back import TeachBack

TEACH_BACK = TeachBack(
    reason=any_of(
        r"because|cos|cause|since|so that|otherwise|or else|which means|thats why|the reason",
        r"if\b.{8,}\b(?:then|you|it|we|they)\b.*",
        r"so (?:you|we|it|the)",
    ),
    example=any_of(
        r"for (?:example|instance)|e\.?g|like (?:if|when)|imagine|suppose|lets say|say you|pretend|such as",
        r"\d+\D+\d+\D+\d+",
    ),
    question=any_of(
        r"^(?:what|why|how|which|where|when (?:do|would|should)|can you|could you|do you|tell me|show me|explain)"
    ),
    command=any_of(
        r"^(?:(?:now|just|ok|okay|no|then|please|and),? )*"
        r"(?:write|do|fix|change|make|try|say|put|type|use|copy|add|remove|delete|finish|answer|repeat|go|learn|remember|hurry)"
    ),
    steps=re.compile(r"(?is)\bfirst\b.+\b(?:then|next|after that)\b|^\s*1[.)].+\n\s*2[.)]"),
    clause_break=re.compile(
        r"(?i)\b(?:because|cos|since|so that|so|but|otherwise|or else)\b|[;:]|, ?(?=not\b)|\band (?=not|never|do)"
    ),
    what_if=re.compile(r"(?is)\b(?:(?:because|cos|since),? if|otherwise|or else)\b.*"),
    about_themselves=re.compile(
        r"(?i)^\W*(?:my\b|i\b(?! ?(?:think|would|['’]d|mean|said|told)\b))"
    ),
    contracted_not=re.compile(r"(?i)\b(?:do|does|ca|wo|is|are|should|would|must|did)n['’]?t\b"),
    not_word="not",
    denies_what_follows=("not", "never"),
    denials="not no never cannot nobody without wrong unfair mistake bad fail instead",
    filler="must need always only ok well yes no not think like",
    signs={"+": "plus", "-": "minus", "<": "below", "<=": "atmost", ">": "above"},
    asks_for_a_method=re.compile(r"(?i)\b(?:code|steps|method|how (?:do|would) you)\b"),
    asks_for_everything=re.compile(r"(?i)\bwhat (?:do|have|did) you (?:know|learn)\w*\W*$"),
)
