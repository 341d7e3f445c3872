"""Reads a note or an inference as a statement, for the rules that compare their words."""

import re

from learnmem.text.notes import Statement
from memory.records.models import Record

_QUOTED_TITLE = re.compile("“.*?”")


def statement_of(record: Record) -> Statement:
    text, counts = record.text or "", record.experience
    return Statement(
        # The rules quote the goal's title, which says nothing of what they concluded.
        text=_QUOTED_TITLE.sub("", text, count=1) if record.subject else text,
        goals=frozenset(record.goals),
        item=record.item or "",
        method=record.method or "",
        mistake=record.mistake or "",
        is_favourable=2 * counts["right"] > counts["tried"] if counts else None,
    )
