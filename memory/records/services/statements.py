"""Reads a note or an inference: what it states, and whether an adult said it."""

import re

from learnmem import languages
from learnmem.text.names import normalize_name
from learnmem.text.notes import Statement
from learnmem.vocabulary import Channel
from learnmem.workspaces.principal import Role
from memory.records.models import Record

_FROM_ADULTS = (Channel.ADULT, Channel.TOKEN, Channel.IMPORT)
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


def is_an_adults(note: Record) -> bool:
    """False for a learner's words, even if an adult or an agent wrote them down."""
    speaker = note.speaker or ""
    name = note.project.learner_name
    is_named = speaker and normalize_name(speaker) in map(normalize_name, (name, *name.split()[:1]))
    is_quoted = is_named or languages.current().instructions.learner.search(speaker)
    by_learner = note.author and note.author.role == Role.LEARNER
    return note.channel in _FROM_ADULTS and not (is_quoted or by_learner)
