# ruff: noqa: E501
"""The phrases with which a note updates an earlier one, or an instruction overrules a guess."""

import re

from learnmem.languages.patterns import any_of

_NOT = r"(?:not|never|cannot|\w+n't)"
_UNNEGATED = r"(?<!not )(?<!n't )(?<!never )"
_PHRASE = r"(.+?)(?=[,:(—–]| - |\b(?:and|or|so|to (?:him|her|them)|altogether|for|in|on|at|with|when|until|during|unless|because|from|any ?more|now|again)\b|$)"


class Notes:
    """The patterns are given lower-case text with plain apostrophes."""

    sentence_end = re.compile(r"[.;!?\n](?![0-9])|\bbut\b")
    unsure = re.compile(
        r"\?|\b(?:if|unless|until|whether|maybe|perhaps|might|wonder|not sure|yet|for now|today|tonight|this week|on \w+days?)\b"
        r"|\b(?:(?:make|be) sure|ensure|(?:see|check|important|so) that|(?:tell|remind) (?:him|her|them))\b"
    )
    """A sentence that asks, doubts, holds only for a time, or tells of what is hoped for."""
    clause_end = re.compile(r"[,:(—–]| - |\b(?:and|because|so|since|which)\b")
    filler = re.compile(
        rf"\b(?:{_NOT}|no|please|now|any|us(?:e|es|ing)|practi[cs]\w+|play\w*|work(?!ed.example)\w*|keep\w*|let|always)\b"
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
        rf"{_UNNEGATED}(?:\bno more|(?:^|[,:] )no|\bavoid(?: using)?|\bdrop|\bskip|\bditch|\b(?:(?:put|take) away|(?:stay|keep) away from|steer clear of|(?:leave|cut) out)"
        r"|\bstop (?:(?:us|giv|show|offer|sett|suggest|do)ing|with|(?=the\b))"
        rf"|\b(?:{_NOT}|no longer) (?:to )?(?:use|give|show|offer|needs?|suggest|set|include|bring up|rely on|bother with)) ?\b{_PHRASE}"
    )
    """Rules a way of teaching out. Its only group is what is ruled out."""
    without = re.compile(rf"\bwithout {_PHRASE}")
    """A ban too, unless its sentence has a `negation`."""
    praise = re.compile(
        r"\b(?:help\w*|works?|worked|needs?|better|best|well|benefits?|improv\w+|steadier|prefers?|should|useful|effective|relies"
        r"|likes|loves|enjoys?|motivat\w+|engag\w+|responds?|thrives?|easier)\b"
    )
    """Speaks for a way of teaching."""
    negation = any_of(
        rf"{_NOT}|no|without|worse|less|fail\w*|struggl\w+|trouble|unable|hard|hinder\w*|distract\w*|dislik\w+|hat(?:e|es)",
        r"avoid\w*|forg[eo]t\w*|skip\w*|omit\w*|miss(?:es|ing)?|ignor\w+|lea\w+ out|lack\w*|los(?:es|ing)|refus\w+|reluctant|rarely|seldom|weak|poor|difficult\w*",
    )
    """Says that something is absent, or goes badly."""
    reversal = any_of(rf"{_NOT}|no(?: longer)?")
    padding = any_of(
        r"seems?|appears?|tends?|may|might|probably|likely|possibly|often|usually|always|really|actually|already|still|quite|well(?=$)",
        r"perfectly|fully|simply|genuinely|definitely|completely|fact|any|any ?more|now|gets?|finds?|feels?|makes?|things?|learner|student",
        r"^\w+(?= (?:\w+ly )?(?:seems|appears|tends|has|does|doesn't|can|can't|cannot|struggles|knows|understands|likes|loves|enjoys|prefers|hates|dislikes|finds)\b)",
    )
    """Hedges, stress, and the learner's name as the subject: a claim is the same without them."""
    stances = (
        (
            any_of(r"(?:likes|loves|enjoys|prefers|adores)|(?<=n't |not )(?:like|enjoy|prefer)|(?<=to )(?:like|enjoy|prefer)|keen|interested|motivat(?:ed|es)"),
            any_of(r"hates?|dislikes?|detests?|bor(?:ed|es|ing)|uninterested"),
        ),
        (
            any_of(r"helps|(?<=n't |not )help|helpful|benefits|(?:learns|works|does|focuses|concentrates) (?:best|better|well)"),
            any_of(r"confuses?(?= h| them)|distract(?:s|ed|ing)?|hinders?|unhelpful|stress(?:es)?|upsets?|worse"),
        ),
        (
            any_of(r"knows|understands|(?<=n't |not )(?:know|understand)|can(?:not|'t)?(?: do)?|mastered|(?:good|strong|fine|confident|secure|solid|fluent|comfortable)(?= at| with| in| on)|easy"),
            any_of(r"struggl\w+|trouble|difficult\w*|weak|shaky|unable|unsure|hard|problems?(?= with)"),
        ),
    )  # fmt: skip
    """The words for and against on each scale: liking, being helped, and being able."""
    order = any_of(
        r"^(?:please|do|don't|never|always|let|make|help|ask|give|keep|check|use)",
        r"should|must|needs? to|wants?|when|only|used to",
    )
    """Marks a clause that says what is wanted, or what holds at times, and not what is so."""
    excuse = re.compile(
        rf"{_UNNEGATED}\b(?:deliberate(?:ly)?|on purpose|intended|intentional(?:ly)?"
        r"|(?:is|are|'s) (?:fine|ok|okay|allowed|acceptable|correct|wanted|as written)(?! to (?:remind|correct|tell|help|ask|give|work|practi))"
        r"|(?:meant|supposed) to(?! be (?:in|at|steady|even))|by (?:design|choice)|(?:i|we|teacher|coach) (?:ha(?:s|ve) )?(?:told|taught|asked) (?:him|her|them) to|leave (?:it|that|them)(?: alone| be| as it is)?$|ignore"
        r"|stop (?:correcting|flagging|marking))\b"
        rf"|\b{_NOT} (?:an? |the )?(?:mistake|error|problem|slip|fault|issue|misconception)s?\b"
        rf"|\b{_NOT} (?:to )?(?:correct|flag|fix|worry about|penali[sz]e|(?:mark|count|treat)(?=.* (?:wrong|errors?|mistakes?)\b)) (?=\w)"
    )
    """Says that what looks like a fault is not one."""
    duty = any_of(r"(?:meant|supposed|(?:told|taught|asked) \w+) to")
    """Excuses doing a thing, and never leaving it undone."""
    denial = re.compile(
        r"(?:(?:(?<!this )\b(?:does|is|was)(?: not|n't)|'s not|\bno longer|(?<=he )never|(?<=, )not(?! the\b))(?: true)?(?: that| because| due to| a sign of)?"
        r"|\b(?:stop assuming|(?:don't|do not) (?:assume|think)|nothing to do with))\b(.+?)(?=[,:(—–]| - |\b(?:and|because|so|at all)\b|$)"
    )
    """Says that something is not so. Its only group is what."""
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
