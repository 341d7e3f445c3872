"""Summaries of sessions and of goals, written by rule."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from django.utils.text import Truncator
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from learnmem.vocabulary import (
    WORRYING,
    Audience,
    Form,
    HelpTrend,
    Kind,
    RecordTag,
    Result,
    Retention,
    Theme,
    Transfer,
)
from memory.consolidation.services.findings import Finding
from memory.consolidation.services.material import Material
from memory.consolidation.services.vetoes import subject_of
from memory.judgments.rules.events import Try
from memory.judgments.rules.tally import Tally
from memory.judgments.sentences import LEVELS, RIGHT
from memory.judgments.services.tallies import tallies_of
from memory.records.models import Record

QUOTE_LENGTH = 160


def session_summaries(material: Material) -> Iterator[Finding]:
    by_session: dict[str, list[Try]] = defaultdict(list)
    for attempt in material.tries:
        by_session[attempt.event.session].append(attempt)
    for session, records in material.sessions.items():
        tries, lines = by_session[session], []
        for goal, observed in dict.fromkeys((t.goal, t.event.observed) for t in tries):
            title = material.goals[goal].title
            own = [t for t in tries if (t.goal, t.event.observed) == (goal, observed)]
            lines.append(
                f"{title if observed else _('%s (reported)') % title}: {_how_it_went(own)}"
            )
        lines += _other_sentences(records)
        fallback = ngettext("%d thing was recorded.", "%d things were recorded.", len(records))
        basis = {record.id: record for record in (*records, *material.basis(tries))}
        yield Finding(
            subject_of(Theme.SESSION, session),
            "\n".join(lines) or fallback % len(records),
            list(basis.values()),
            session=session,
            private=material.is_private(tries),
            also_read=records,
        )


def goal_summaries(material: Material) -> Iterator[Finding]:
    """A summary's first line must make sense alone, since the profile repeats it."""
    adults, learners = (
        tallies_of(material.project_id, audience, material.touched)
        for audience in (Audience.ADULTS, Audience.EVERYONE)
    )
    for goal in material.touched:
        standing = adults.standing(goal)
        observed = standing.observed.latest is not None
        tries = [t for t in material.tries if t.goal == goal and t.event.observed is observed]
        if not tries:
            continue
        tally, title = standing.tally(observed), material.goals[goal].title
        level = LEVELS[tally.level] if observed else _("%s, as reported") % LEVELS[tally.level]
        lines = [
            f"{title}: {level}.",
            _("So far: %s") % _how_it_went(tries),
            " ".join(_progress_sentences(tally)),
        ]
        differs = learners.standing(goal).tally(observed).level is not tally.level
        yield Finding(
            subject_of(Theme.GOAL, goal),
            "\n".join(filter(None, lines)),
            material.basis(tries),
            goals=[goal],
            private=differs or material.is_private(tries),
        )


def _progress_sentences(tally: Tally) -> Iterator[str]:
    if tally.trend is HelpTrend.FADING:
        yield _("It is taking less help than it did.")
    if tally.retention is Retention.SHOWN:
        yield _("It was right without help after a break.")
    if tally.retention is Retention.LAPSED:
        yield _("It slipped after the last break.")
    if tally.transfer is Transfer.SHOWN:
        yield _("It carried over to a new situation.")


def _how_it_went(tries: Sequence[Try]) -> str:
    """Counts the questions by how each was first solved, if it was, and names the mistakes."""
    ends: dict[str, Try] = {}
    for attempt in tries:
        item = attempt.event.item or attempt.event.id
        if item not in ends or ends[item].result is Result.MISSED:
            ends[item] = attempt
    counts = Counter(
        _("not right yet") if end.result is Result.MISSED else str(RIGHT[end.assistance])
        for end in ends.values()
    )
    results = ", ".join(
        ngettext("%(count)d question was %(how)s", "%(count)d questions were %(how)s", count)
        % {"count": count, "how": how}
        for how, count in counts.items()
    )
    slips = Counter(t.event.mistake for t in tries if t.event.mistake and t.result is Result.MISSED)
    named = ", ".join(mistake for mistake, _count in slips.most_common(3))
    return f"{results}. " + _("What went wrong on the way: %s.") % named if named else f"{results}."


def _other_sentences(records: Sequence[Record]) -> Iterator[str]:
    def longest(kind: Kind, form: Form | None = None) -> str:
        fitting = [r for r in records if (r.kind, r.form, r.signal) == (kind, form, None)]
        said = [record.text or "" for record in fitting if record.move != WORRYING]
        return shortened(max(said, key=len, default=""))

    if words := longest(Kind.ATTEMPT, Form.EXPLANATION):
        yield _("In their own words: “%s”") % words
    if words := longest(Kind.SELF_REPORT):
        yield _("They said: “%s”") % words
    if words := longest(Kind.NOTE):
        yield _("Noted: “%s”") % words
    if any(record.signal == RecordTag.ASK_ADULT for record in records):
        yield _("They asked for a grown-up’s help.")
    if turns := sum(record.kind == Kind.MESSAGE for record in records):
        yield ngettext("%d message was exchanged.", "%d messages were exchanged.", turns) % turns


def shortened(text: str, length: int = QUOTE_LENGTH) -> str:
    return Truncator(" ".join(text.split())).chars(length)
