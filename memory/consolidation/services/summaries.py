"""Summaries of sessions and of goals, written by rule."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from learnmem.vocabulary import (
    WORRYING,
    Audience,
    Form,
    GoalKind,
    HelpTrend,
    Kind,
    RecordTag,
    Retention,
    Theme,
    Transfer,
)
from memory.consolidation.rules.beliefs import records_of
from memory.consolidation.rules.totals import Totals
from memory.consolidation.services.findings import Finding
from memory.consolidation.services.material import Material
from memory.consolidation.services.quotes import quotes, shortened
from memory.consolidation.services.vetoes import subject_of
from memory.judgments.rules.standings import Standing
from memory.judgments.rules.tally import Tally
from memory.judgments.sentences import LEVELS, RIGHT
from memory.judgments.services.tallies import tallies_of
from memory.records.models import Record


def session_summaries(material: Material) -> Iterator[Finding]:
    for session, records, tries in material.sessions():
        totals: dict[tuple[str, bool], Totals] = defaultdict(Totals)
        for attempt in (t for t in tries if t.goal in material.goals):
            totals[attempt.goal, attempt.event.observed].add(
                attempt, material.goals[attempt.goal].kind
            )
        lines = []
        for (goal, observed), own in totals.items():
            title, how = material.goals[goal].title, _how_it_went(own, material.goals[goal].kind)
            lines.append(f"{title if observed else _('%s (reported)') % title}: {how}")
        lines += [*_other_sentences(records), *quotes(material.project, records)]
        ids = (each for attempt in tries for each in records_of(attempt))
        until = max((attempt.event.at for attempt in tries), default=None)
        yield Finding(
            subject_of(Theme.SESSION, session),
            "\n".join(lines) or _nothing_to_tell(records),
            material.basis([*(record.id for record in records), *ids]),
            session=session,
            private=material.is_private({attempt.goal for attempt in tries}, until),
            also_read=records,
        )


def goal_summaries(material: Material) -> Iterator[Finding]:
    """A summary's first line must make sense alone, since the profile repeats it."""
    if not (material.trails and material.touched):
        return
    adults, learners = (
        tallies_of(material.project.id, audience, material.touched)
        for audience in (Audience.ADULTS, Audience.EVERYONE)
    )
    for goal in material.touched:
        standing = adults.standing(goal)
        observed = standing.observed.latest is not None
        tally, totals = standing.tally(observed), material.trails.of(goal).totals(observed)
        if not (tally.latest and (basis := material.basis(totals.records))):
            continue
        day = material.day_of(tally.latest.at)
        lines = [
            headline(material.goals[goal].title, standing) + " " + _("As of %s.") % day,
            _("So far: %s") % _how_it_went(totals, material.goals[goal].kind),
            " ".join(_progress_sentences(tally)),
        ]
        differs = learners.standing(goal).tally(observed).level is not tally.level
        yield Finding(
            subject_of(Theme.GOAL, goal),
            "\n".join(filter(None, lines)),
            basis,
            goals=[goal],
            private=differs or material.is_private([goal], tally.latest.at),
        )


def headline(title: str, standing: Standing) -> str:
    reported = _("%s, as reported") % LEVELS[standing.reported.level]
    return f"{title}: {LEVELS[standing.observed.level] if standing.observed.latest else reported}."


def _progress_sentences(tally: Tally) -> Iterator[str]:
    if tally.trend is HelpTrend.FADING:
        yield _("It is taking less help than it did.")
    if tally.retention is Retention.SHOWN:
        yield _("It was right without help after a break.")
    if tally.retention is Retention.LAPSED:
        yield _("It slipped after the last break.")
    if tally.transfer is Transfer.SHOWN:
        yield _("It carried over to a new situation.")


def _how_it_went(totals: Totals, kind: GoalKind) -> str:
    """Counts the questions by how each was first solved, if it was, and names the mistakes."""
    counts = {str(RIGHT[given]): count for given, count in totals.solved.items()}
    counts |= {_("accepted after revision"): totals.revised} if totals.revised else {}
    counts |= {_("not right yet"): totals.missed} if totals.missed else {}
    results = ", ".join(
        (
            ngettext("%(count)d try was %(how)s", "%(count)d tries were %(how)s", count)
            if kind is GoalKind.PERFORMANCE
            else ngettext(
                "%(count)d question was %(how)s", "%(count)d questions were %(how)s", count
            )
        )
        % {"count": count, "how": how}
        for how, count in counts.items()
    )
    named = ", ".join(mistake for mistake, _count in Counter(totals.mistakes).most_common(3))
    return f"{results}. " + _("What went wrong on the way: %s.") % named if named else f"{results}."


def _other_sentences(records: Sequence[Record]) -> Iterator[str]:
    def longest(kind: Kind, form: Form | None = None) -> str:
        fitting = [r for r in records if (r.kind, r.form, r.signal) == (kind, form, None)]
        said = [r.text or "" for r in fitting if r.move != WORRYING and not r.valid_until]
        return shortened(max(said, key=len, default=""))

    if words := longest(Kind.ATTEMPT, Form.EXPLANATION):
        yield _("In their own words: “%s”") % words
    if words := longest(Kind.SELF_REPORT):
        yield _("They said: “%s”") % words
    if words := longest(Kind.NOTE):
        yield _("Noted: “%s”") % words
    if any(record.signal == RecordTag.ASK_ADULT for record in records):
        yield _("They asked for a grown-up’s help.")


def _nothing_to_tell(records: Sequence[Record]) -> str:
    if any(record.kind == Kind.MESSAGE for record in records):
        return _("There was a conversation, and no marked work.")
    return ngettext("%d thing was recorded.", "%d things were recorded.", len(records)) % len(
        records
    )
