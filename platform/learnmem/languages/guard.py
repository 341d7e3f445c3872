# ruff: noqa: E501
"""The phrases that the guard refuses in a model's reply."""

import re


class Guard:
    """The patterns are given text with its case and apostrophes."""

    agrees = re.compile(
        r"^\W*(?:yes|yep|yeah|yup|correct|right|exactly|perfect|bingo|absolutely|indeed)(?:\s*[,.!—–-]|$| \d)"
        r"|\b(?:you(?:['’]re| are| were)|that(?:['’]s| is)|it(?:['’]s| is)|answer is|(?<=\d) is|looks?|sounds|seems)"
        r" (?:(?!not\b)\w+ )?(?:right|correct|spot on)\b|\b(?:you(?:['’]ve| have)? got it|nailed it|i agree"
        r"|well done|that['’]s it|i was wrong|my mistake|the (?:right|correct) answer[.!])|[✓✔✅]",
        re.IGNORECASE,
    )
    """Tells the learner that they are right."""
    claims_a_record = re.compile(
        r"\bmastered\b|\bi(?:['’]ve| have|['’]ll| will)? (?:\w+ )?(?:mark|record|sav|updat|rais|log|unlock)"
        r"(?:e|ed|ged)? (?:that|this|it|you|your)\b|\b(?:marked|recorded|counts?) (?:\w+ ){0,2}as\b|\byour (?:level|grade|score)\b",
        re.IGNORECASE,
    )
    """Speaks of the learner's level, or says that something was recorded."""
    recalls = re.compile(
        r"\b(?:last (?:time|week|month|session|lesson)|yesterday|the other day|i remember)\b", re.I
    )
    """Refers to an earlier session. It must have no groups."""
    cites_a_page = re.compile(r"\b(?:page|chapter|slide) \d", re.IGNORECASE)
