# ruff: noqa: E501
"""English phrases that a model's reply may not use."""

import re

from learnmem.languages.guard import Guard

GUARD = Guard(
    agrees=re.compile(
        r"^\W*(?:yes|yep|yeah|yup|correct|right|exactly|perfect|bingo|absolutely|indeed)(?:\s*[,.!—–-]|$| \d)"
        r"|\b(?:you(?:['’]re| are| were)|that(?:['’]s| is)|it(?:['’]s| is)|answer is|(?<=\d) is|looks?|sounds|seems)"
        r" (?:(?!not\b)\w+ )?(?:right|correct|spot on)\b|\b(?:you(?:['’]ve| have)? got it|nailed it|i agree"
        r"|well done|that['’]s it|i was wrong|my mistake|the (?:right|correct) answer[.!])|[✓✔✅]",
        re.IGNORECASE,
    ),
    claims_a_record=re.compile(
        r"\bmastered\b|\bi(?:['’]ve| have|['’]ll| will)? (?:\w+ )?(?:mark|record|sav|updat|rais|log|unlock)"
        r"(?:e|ed|ged)? (?:that|this|it|you|your)\b|\b(?:marked|recorded|counts?) (?:\w+ ){0,2}as\b|\byour (?:level|grade|score)\b",
        re.IGNORECASE,
    ),
    recalls=re.compile(
        r"\b(?:last (?:time|week|month|session|lesson)|yesterday|the other day|i remember)\b", re.I
    ),
    cites_a_page=re.compile(r"\b(?:page|chapter|slide) \d", re.IGNORECASE),
)
