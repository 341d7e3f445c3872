"""The summary of a session, written by rule from its records."""

from collections import Counter
from collections.abc import Iterator, Sequence

from django.utils.text import Truncator
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from memory.consolidation.findings import Finding
from memory.judgments.evidence import Goals
from memory.judgments.wording import RIGHT
from memory.records.models import Record
from memory.rules.events import Result, Try
from memory.vocabulary import Form, Kind, Signal

QUOTE_LENGTH = 160


def session_subject(session_id: str) -> str:
    return f"session:{session_id}"


def summarize_session(
    session_id: str, records: Sequence[Record], tries: Sequence[Try], goals: Goals
) -> Finding:
    """`records` and `tries` are the session's own, oldest first."""
    lines = []
    for goal in dict.fromkeys(attempt.goal for attempt in tries):
        for observed in (True, False):
            chosen = [t for t in tries if t.goal == goal and t.event.observed is observed]
            if chosen:
                label = goals[goal].title if observed else _("%s (reported)") % goals[goal].title
                lines.append(f"{label}: {_how_it_went(chosen)}")
    lines += _what_else(records)
    fallback = ngettext("%d thing was recorded.", "%d things were recorded.", len(records))
    text = "\n".join(lines) or fallback % len(records)
    return Finding(session_subject(session_id), Kind.SUMMARY, text, records, session_id)


def _how_it_went(tries: Sequence[Try]) -> str:
    """Each question is told by how it was first solved, if it was."""
    ends: dict[str, Try] = {}
    for attempt in tries:
        item = attempt.event.item or attempt.event.id
        if item not in ends or ends[item].result is Result.MISSED:
            ends[item] = attempt
    counts = Counter(
        _("not right yet") if end.result is Result.MISSED else str(RIGHT[end.assistance])
        for end in ends.values()
    )
    told = "; ".join(
        ngettext("%(count)d question %(how)s", "%(count)d questions %(how)s", count)
        % {"count": count, "how": how}
        for how, count in counts.items()
    )
    mistakes = ", ".join(dict.fromkeys(t.event.mistake for t in tries if t.event.mistake))
    return f"{told}. " + _("Along the way: %s.") % mistakes if mistakes else f"{told}."


def _what_else(records: Sequence[Record]) -> Iterator[str]:
    def latest_words(kind: Kind, form: Form | None = None) -> str:
        said = [r.text for r in records if (r.kind, r.form, r.signal) == (kind, form, None)]
        words = next(filter(None, reversed(said)), "")
        return Truncator(" ".join(words.split())).chars(QUOTE_LENGTH)

    if words := latest_words(Kind.ATTEMPT, Form.EXPLANATION):
        yield _("In their own words: “%s”") % words
    if words := latest_words(Kind.SELF_REPORT):
        yield _("They said: “%s”") % words
    if words := latest_words(Kind.NOTE):
        yield _("Noted: “%s”") % words
    if any(record.signal == Signal.ASK_ADULT for record in records):
        yield _("They asked for a grown-up's help.")
    if turns := sum(record.kind == Kind.MESSAGE for record in records):
        talk = ngettext("%d message was exchanged.", "%d messages were exchanged.", turns)
        yield talk % turns
