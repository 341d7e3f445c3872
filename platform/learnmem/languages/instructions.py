# ruff: noqa: E501
"""The ways in which an adult says how teaching should start."""

import re

from learnmem.languages.patterns import any_of
from learnmem.vocabulary import Mode

_THEM = r"(?:him|her|them)"
_GAP = r"(?:(?!and\b|or\b)\S+ )"
_NEAR = r"(?:(?!(?:and|or|the|about|on|from|in)\b)\S+ )"
_LEAD = r"(?:(?:please|always|just|so|and|now|first|from now on|in future|instead|ideally) )*"
_ONE = rf"(?:one|an? {_GAP}{{0,2}}(?:problem|question|sum|solution|exercise)|the (?:first one|method|steps))"
_TRYING = r"(?:tr[yi]|attempt|start|begin|practi|ask|question|problem|exercise|a go|own|turn|giv|set|work|anything|do(?:es|ing)?\b|tackl|expect|solv|explain|explan|example|show|task)"
_NOT = r"(?:do(?:es)? ?n[o']?t|(?:should|must) ?n[o']?t|never)"


def _first(*things: str) -> re.Pattern[str]:
    thing = any_of(*things).pattern
    return re.compile(
        rf"\b(?:(?:start|begin|open|lead|kick|introduc)\w* {_GAP}{{0,4}}(?:with(?: the)?|by)|first(?! one| example)|at the (?:start|beginning)(?: of \S+ \S+)?) {_NEAR}{{0,6}}?{thing}"
        rf"|{thing} (?:{_GAP}{{0,7}}(?:first(?: please| always)?$|first (?:is|helps|works|really|every|each|for|in|on|when|with|and)\b|to (?:start|begin)\b|at the (?:start|beginning)|up front)|.*beforehand)"
    )


class Instructions:
    """The patterns read lower-case text with single spaces and plain apostrophes."""

    sentence_end = re.compile(r"[.!\n]+|(?<=\?)")
    not_plain = re.compile(
        r"^(?! ?(?:please )?(?:can|could|would) you\b).*\?|[\"“”]|\b(?:(?<!even )(?<!best )(?<!better )if|unless|only(?! then)|except"
        r"|(?:when|whenever|once) (?:(?:s?he|they)(?: is| are| gets?|'s|'re) (?!learn|start|meet|new)|stuck)"
        r"|sometimes|maybe|perhaps|might|whether|used to|said|says|asked)\b"
    )
    """A sentence that asks, quotes or sets a condition is left to people, and to a model."""
    run_on = re.compile(
        rf"(\b(?:{_NOT}|no) [^,]+),(?= {_LEAD}(?:start|begin|show|give|let|explain))"
    )
    """A refusal, which is its group, that a comma joins to the next clause."""
    clause_end = re.compile(
        r"[;:—–]| - |\bbut\b|(?<=first),(?! (?:and )?(?:only )?then| before)|,? so (?=please|always|start|begin|show|give|do)"
    )
    rewrites = tuple(
        (re.compile(pattern), replacement)
        for pattern, replacement in (
            (rf"^{_LEAD}before\b[^,]*{_TRYING}[^,]*, (.*)", r"\1 beforehand"),
            (r"^(?:for|in|with|on|instead of|rather than|(?:when|whenever|\w+ time)(?=[^,]*(?:introduc|teach|start|begin|new)))\b[^,]*,", ""),
            (r",|\bfor example\b|\b(?:don't|do not) forget to|^ ?(?:please )?(?:can|could|would) you\b|\?", ""),
            (rf"^{_LEAD}{_NOT} .*\b(?:without (?:first )?(?=show|see)|until \S+ (?:ha\w+ )?(?=shown|seen))\w+(.*?)(?: first)?$", r"show\1 first"),
            (r" (?:rather than|instead of|because|since|so that|so (?:s?he|they)|otherwise|even if|not an?)\b.*", ""),
            (r"(?: first)? (?:and )?(?:only )?(?:then|followed by)\b.*", " first"),
            (rf" before \w*{_TRYING}\w*$", " first"),
            (rf" before\b.*\b{_TRYING}.*", " beforehand"),
        )
    )  # fmt: skip
    """In turn, they cut a clause down to what comes first: "A, then B" becomes "A first"."""
    refusal = re.compile(
        rf"{_LEAD}(?:\S+ ){{0,2}}?(?:{_NOT}|no|stop|avoid|hates|dislikes)(?: longer| more)? "
        r"(?!.*\b(?:and|skip|omit|leave|miss|fail|hesitate|afraid|just|worry|mind)\b)"
    )
    wish = re.compile(
        rf"{_LEAD}(?:(?:start|begin|open|lead|kick|introduce|show|give|use|do|offer|ask|go|work|walk|talk|take|at the (?:start|beginning)|model|demonstrate|solve"
        r"|explain|let|have|provide|present|put|make sure|be sure|remember to|try)\b"
        r"|(?:\S+ ){0,5}?(?:should|must|(?:prefer|like|need|want)s?|ha(?:s|ve) to)\b|(?:(?:an?|one|worked|solved) )*\S+ first(?: please| always| e\w+ time)?$)"
    )
    """Opens a clause that asks for something."""
    praise = any_of(r"best|better|helps?|works (?:\w+ )?well|does well")
    """Makes a wish of a statement, such as "She learns best from an example first"."""
    doubt = any_of(
        r"not|\w+n't|no|never|nothing|without|after|end|last|later|worse|less|fewer|wait|bad|too|stop(?:ped)?|avoid|skip|dislikes|tried|started|began|was|were|did|helped",
        r"confus\w+|bor(?:es?|ed|ing)|cop(?:y|ies)|hates?|brother|sister|school|myself|i'll|i will",
        r"make up|come up with|think of|invent|write",
        rf"(?:ask|have|get|make|let|wants?|like) {_THEM} (?:to )?(?!to |see|watch|look|read|study|start|begin|try|explore|have a go|be shown)\w+",
    )
    """The clause may mean the opposite, tell of the past, or be about what someone else does."""
    starts = {
        Mode.WORKED_EXAMPLE: _first(
            r"(?<!life )(?<!world )(?<!own )(?<!counter-)(?<!good )examples?(?! (?:about|from|of (?!how|each|the|a)))|demo(?:nstration)?|walk-?through",
            r"(?:worked|solved|completed?|finished|model|modell?ed|sample|step-by-step)(?:[ -]out|[ -]through)? (?:problem|solution|answer|question|sum|one)s?",
            rf"(?:model(?:l?ing)?|demonstrat(?:e|ing)) (?:{_ONE}|how|it)|(?:walk|talk|tak)\w* \w+ through {_ONE}",
            rf"(?:do|solv|work)\w* (?:through |out )?{_ONE} {_GAP}{{0,4}}(?:for {_THEM}|yourself|step by step|(?:s?he|they) watch\w*)",
            rf"(?:watch|see)\w* (?:you|someone) (?:do|solve|work through) {_ONE}",
            rf"show\w* (?:\w+ )?how (?:to (?:do|solve)|(?:it|one)(?:'s| is) (?:done|solved))|(?:{_ONE}|it) (?:being |fully )?(?:done|solved|worked|modell?ed|demonstrated)",
        ),
        Mode.DIRECT: _first(r"explanations?|explain(?:ing)?"),
        Mode.SOCRATIC: _first(r"(?:guiding|leading) questions?"),
        Mode.INQUIRY: _first(r"let(?:ting)? \w+ (?:try|explore|have a go)|^(?:try(?! to| \w+ing)|explore|have a go)|(?<=to )(?:try|explore|have a go)"),
    }  # fmt: skip
    learner = re.compile(r"\b(?:learner|student|pupil|child|kid|user)\b", re.IGNORECASE)
    """Searched for in a record's `speaker`."""
