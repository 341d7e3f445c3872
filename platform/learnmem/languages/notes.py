# ruff: noqa: E501
"""The phrases with which a note updates an earlier one, or an instruction overrules a guess."""

import re

_NOT = r"(?:not|never|cannot|\w+n't)"
_UNNEGATED = r"(?<!not )(?<!n't )(?<!never )"
_PHRASE = r"(.+?)(?=[,:(]|\b(?:and|or|for|in|on|at|with|when|until|during|unless|because|from|any ?more|now|again)\b|$)"


class Notes:
    """The patterns are given lower-case text with plain apostrophes."""

    sentence_end = re.compile(r"[.;!?\n](?![0-9])|\bbut\b")
    filler = re.compile(
        rf"\b(?:{_NOT}|no|please|now|any|us(?:e|es|ing)|practi[cs]\w+|play\w*|work\w*|keep\w*|let|always)\b"
    )
    """Words that say nothing of what a note is about, besides search's stop words."""
    place = re.compile(
        r"\b(bar|measure|page|line|verse|question|exercise|chapter|unit|step|passage|item)s?[ _-]*([0-9]+)"
    )
    """A numbered part of something. Its groups are the noun and the number."""
    amount = re.compile(r"\b([0-9]+(?:\.[0-9]+)?) ?([a-z%]{2,})\b")
    """Its groups are the number and the unit, as in "60 bpm"."""
    change = re.compile(
        r"\b(?:no more|no longer|any ?more|instead(?: of)?|from now on|now|stop(?:ped)?|switch(?:ed)? to"
        r"|moved (?:on )?to|changed to|given up|gave up|dropped|healed|recovered)\b"
    )
    """Says that something is different from before."""
    ban = re.compile(
        rf"{_UNNEGATED}(?:\bno more|(?:^|[,:] )no|\bavoid(?: using)?|\bdrop|\bskip|\bput away|\bstop (?:using|giving|showing|with|(?=the\b))"
        rf"|\b(?:{_NOT}|no longer) (?:to )?(?:use|give|show|offer|needs?|suggest)) ?\b{_PHRASE}"
    )
    """Rules a way of teaching out. Its only group is what is ruled out."""
    without = re.compile(rf"\bwithout {_PHRASE}")
    """A ban too, unless its sentence has a `negation`."""
    praise = re.compile(
        r"\b(?:help\w*|works?|worked|needs?|better|best|well|benefits?|improv\w+|steadier|prefers?|should|useful|effective|relies)\b"
    )
    """Speaks for a way of teaching."""
    negation = re.compile(
        rf"\b(?:{_NOT}|no|without|worse|fail\w*|struggl\w+|trouble|unable|hard|hinder\w*|distract\w*)\b"
    )
    excuse = re.compile(
        rf"{_UNNEGATED}\b(?:deliberate(?:ly)?|on purpose|intended|intentional(?:ly)?"
        r"|(?:is|are|'s) (?:fine|ok|okay|allowed|acceptable|correct|wanted|as written)"
        r"|(?:meant|supposed) to(?! be (?:in|at|steady|even))|leave (?:it|that|them)(?: alone| be| as it is)?$|ignore"
        r"|stop (?:correcting|flagging|marking))\b"
        rf"|\b{_NOT} (?:an? |the )?(?:mistake|error|problem|slip|fault|issue|misconception)s?\b"
        rf"|\b{_NOT} (?:to )?(?:correct|flag|fix|worry about) (?=\w)"
    )
    """Says that what looks like a fault is not one."""
    denial = re.compile(r"(?:\b(?:does|is)(?: not|n't)|\bno longer)\b([^,:]+)")
    """Says that the learner does not do something. Its only group is what."""
    aspects = (
        re.compile(r"\b(?:rush|hurr|speed|fast|quick|accel|push|rubato|tempo|timing)"),
        re.compile(r"\b(?:drag|slow|rit(?:ard|en|\b)|rall|paus|hesitat|rubato|tempo|timing)"),
        re.compile(r"\b(?:rhythm|dotted|swing|swung|syncopat|timing)"),
        re.compile(r"\b(?:pitch|sharp|flat|natural|wrong note|tun(?:e|ing)|intonation)"),
        re.compile(r"\b(?:loud|soft|quiet|dynamic|accent|forte|crescendo)"),
        re.compile(r"\b(?:finger|thumb|wrist|posture|grip)"),
        re.compile(r"\b(?:spell|misspel)"),
        re.compile(r"\b(?:pronunc|pronounc|mispronounc|accent)"),
    )
    """Each holds different words for one thing that a performance can get wrong."""
