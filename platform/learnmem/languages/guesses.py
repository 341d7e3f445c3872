# ruff: noqa: E501
"""The phrases with which a learner offers an answer in a chat message."""

import re


class Guesses:
    """The patterns are given text as it was typed."""

    lead_in = re.compile(
        r"\b(?:is it|isn['’]?t it|is the answer|is that|(?:could|would|might|must|should|will) "
        r"(?:it|the answer|that) be|answer(?: is|['’]s|:| would be| must be)|it (?:is|equals|makes|costs|comes to)"
        r"|it['’]?s|it (?:must|has to|should|would|could|might) be|i (?:got|get|think|guess|say|choose|pick|calculated|reckon)"
        r"|i['’]ll (?:say|go with)|i make it|ma[by]{1,2}e?|perhaps|(?:what|how) about(?! the)|my guess is)[ :,]+",
        re.IGNORECASE,
    )
    """Comes just before an answer, as "is it" does."""
    is_it_right = re.compile(
        r"^(?:is |would )?(.+?),? (?:is )?(?:right|correct|(?:the|my) (?:right )?answer|ok|yes|isn['’]?t it|work)$",
        re.IGNORECASE,
    )
    """A whole sentence such as "12 is right". Its only group is the answer."""
    filler = re.compile(
        r"^(?:(?:um+|uh+|ok(?:ay)?|so|oh|well|then|wait|no|but|just|really|definitely|probably|actually"
        r"|still|like|about|that|it['’]?s|it is|the answer is)[ ,]+)+",
        re.IGNORECASE,
    )
    """Words to drop from the start of an answer, such as "um"."""
    afterthought = re.compile(
        r",\s| (?:because|cos|since|and|but|so|then|right|please|i|maybe|now|or not|in total|altogether)\b",
        re.IGNORECASE,
    )
    """Ends an answer, as "because" does."""
    only_a_step = re.compile(
        r"\b(?:first|so far|step|to start|next|for the \w+ part|but (?:not|what|why|how))\b|^(?:1|one) (?:sec|min|mo)$",
        re.IGNORECASE,
    )
    """Shows that a sentence is about a step of the working."""
    narrowing = re.compile(
        r"\b(?:is it|is the answer|does it|does the answer)\b.{0,30}\b(?:(?:more|less|\w+er) than"
        r"|above|below|over|under|between|close|near|even|odd|prime|start|begin|end|rhyme|digits?)\b"
        r"|\b(?:warmer|colder|higher or lower)\b"
        r"|\b(?:is it|it['’]?s|^the) (?:the )?(?:first|second|third|last|top|middle|bottom) one\b|\boption \w\b",
        re.IGNORECASE,
    )
    """Asks for a clue to the answer, as "is it more than 10" does."""
    chatter = re.compile(
        r"\b(?:hi|hello|hey|thanks?|thank you|ok|okay|yes|no|yeah|nope|sure|bye|lol|ha(?:ha)*|hm+|um+|oh"
        r"|please|pls|cool|nice|sorry|hard|easy|difficult|tricky|fun|right|correct|wrong|true|over|done"
        r"|time|so|it|this|that|i|im|you|me|my|to|too|not|good|fine|ready|wait|again|more|later|tired"
        r"|huh|wh?at|brb|ugh+|argh+|meh|eh|oops|omg|stop|whatever|stuck|confus\w+|boring|bored|lost|help)\b"
        r"|[^\Waeiouy\d]{5}|asd|sdf|jkl|qwe|(.)\1{3}",
        re.IGNORECASE,
    )
    """Words and keyboard noise that are not meant as a text answer."""
    percent = re.compile("per ?cent", re.IGNORECASE)
    """The word for the sign."""
    answer_word = "answer"
    """A sentence with this word may give the answer, even if it also speaks of a step."""
    or_word = "or"
    """Joins alternatives."""
