"""What one consolidation reads: what is new or changed, and the goals and sessions it bears on."""

from collections import defaultdict
from collections.abc import Iterable, Set
from datetime import UTC, datetime
from functools import cached_property
from typing import NamedTuple
from zoneinfo import ZoneInfo

from django.db.models import Min, Q
from django.utils.formats import date_format

from learnmem.databases.batches import batches
from learnmem.projects.models import Project
from learnmem.projects.services.goals import goals_of
from learnmem.vocabulary import (
    DERIVED_KINDS,
    EVIDENCE_KINDS,
    Audience,
    Channel,
    Kind,
    RecordTag,
    Status,
    Theme,
)
from memory.consolidation.experience.rules import FOLLOWS_WITHIN
from memory.consolidation.models import Change
from memory.consolidation.services.trails import Trails, judged
from memory.consolidation.services.vetoes import subject_of
from memory.judgments.rules.events import Try
from memory.records.models import Ledger, Record, Session
from memory.records.services.lookup import active, with_ids

THE_BEGINNING = datetime(1, 1, 2, tzinfo=UTC)
GOAL_THEMES = (Theme.GOAL, Theme.MISCONCEPTION, Theme.PREREQUISITE, Theme.TEACHING)


class Saved(NamedTuple):
    id: str
    subject: str
    occurred_at: datetime
    valid_from: datetime | None
    ended_by: str | None

    @property
    def about(self) -> str:
        """Its goal or session."""
        return self.subject.split(":")[1]


class Material:
    def __init__(self, project: Project, ledger: Ledger) -> None:
        self.project, self.ledger = project, ledger
        self.is_whole = not ledger.consolidated_seq
        self.changes = dict(Change.objects.filter(project=project).values_list("id", "record"))
        self.goals = goals_of(project.id)
        self._records: dict[str, Record] = {}
        self._left_alone: set[str] = set()
        new = active(project.id).filter(seq__range=(ledger.consolidated_seq + 1, ledger.latest_seq))

        waiting = new.filter(subject=None, session__isnull=False, session__closed_at=None)
        first_waiting = min(waiting.values_list("seq", flat=True), default=None)
        self.covers_to: int = first_waiting - 1 if first_waiting else ledger.latest_seq
        """The last seq that this run covers. An open session's records wait until it closes."""

        self.changed = [] if self.is_whole else self._with_their_work(new.filter(subject=None))
        times = (r.occurred_at for r in self.changed if r.kind in EVIDENCE_KINDS and r.occurred_at)
        self.since = THE_BEGINNING if self.is_whole else min(times, default=None)
        """The attempts from this time on may read differently. None if no evidence changed."""

        named = {g for r in self.changed if r.kind in EVIDENCE_KINDS or r.subject for g in r.goals}
        self.trails = Trails(ledger, self.goals, self.since) if named or self.since else None
        tries = self.trails.tries if self.trails else []
        self.tries = [t for t in tries if self.since and t.event.at >= self.since]
        named |= {attempt.goal for attempt in self.tries}
        self.touched = [
            goal.id
            for goal in self.goals.values()
            if self.is_whole or named & {goal.id, *goal.prerequisites}
        ]

    def _with_their_work(self, new: Iterable[Record]) -> list[Record]:
        """Adds the versions that changed, and the work that a new or changed mark is about."""
        changed = list(new)
        for ids in batches(set(self.changes.values())):
            changed += with_ids(self.project.id, ids)
        marked = {each for r in changed if r.kind == Kind.EVALUATION for each in r.about}
        for lineages in batches(marked):
            changed += Record.objects.filter(lineage__in=lineages)
        return changed

    def sessions(self) -> Iterable[tuple[str, list[Record], list[Try]]]:
        """Yields each closed session that may read differently, with its records and tries."""
        if self.is_whole:
            named = set(Session.objects.filter(project=self.project).values_list("id", flat=True))
        else:
            named = self.changed_sessions
        by_session = defaultdict(list)
        for attempt in self.tries if self.is_whole else ():
            by_session[attempt.event.session].append(attempt)
        for ids in batches(named):
            closed = Session.objects.filter(id__in=ids, closed_at__isnull=False)
            for session in closed.order_by("closed_at").values_list("id", flat=True):
                if not (records := self._sources_in(session)):
                    continue
                if not self.is_whole:
                    by_session[session] = judged(self.project.id, Q(session=session))
                yield session, records, by_session[session]

    @cached_property
    def changed_sessions(self) -> set[str]:
        named = {r.session_id for r in self.changed} | {t.event.session for t in self.tries}
        return set(filter(None, named))

    def _sources_in(self, session: str) -> list[Record]:
        """Summaries and inferences are never material, so no conclusion can feed on another."""
        own = Record.objects.filter(session=session, status=Status.ACTIVE, contests=None)
        own = own.exclude(kind__in=DERIVED_KINDS).exclude(signal=RecordTag.DISPUTE)
        records = list(own.order_by("occurred_at", "first_seq"))
        self._records |= {record.id: record for record in records}
        return records

    def leaves_alone(self, subject: str, moved_at: datetime) -> bool:
        """Whether an inference that last moved at this time is saved, and before any change."""
        saved = self._saved.get(subject)
        is_earlier = saved and not (self.since and max(moved_at, saved.occurred_at) >= self.since)
        if saved and is_earlier and not saved.ended_by:
            self._left_alone.add(subject)
        return subject in self._left_alone

    def retaught(self) -> list[str]:
        """Returns the goals whose teaching experience may have changed. The rest are left alone."""
        if self.is_whole or any(r.kind == Kind.HELP and not r.goals for r in self.changed):
            return self.touched
        named = {goal for record in self.changed for goal in record.goals}
        saved = [s for s in self._saved.values() if s.subject.startswith(Theme.TEACHING)]
        if self.since:
            # Work on other goals can move the level before the first try, or take up goalless help.
            recent = active(self.project.id).filter(occurred_at__gte=self.since - FOLLOWS_WITHIN)
            is_shared = recent.filter(kind=Kind.HELP, goal_versions={}).exists()
            read_to = ((s.about, s.occurred_at if is_shared else s.valid_from) for s in saved)
            named |= {goal for goal, at in read_to if at and at >= self.since}
        self._left_alone |= {s.subject for s in saved if s.about not in named}
        return [goal for goal in self.touched if goal in named]

    def unfounded(self, repeated: Set[str]) -> list[str]:
        """Returns the ids of the conclusions that this run would have repeated, if they held."""
        held = repeated | self._left_alone
        return [s.id for s in self._saved.values() if s.subject not in held and not s.ended_by]

    @cached_property
    def _saved(self) -> dict[str, Saved]:
        """The rules' current conclusions about the goals and sessions in this run, by subject."""
        current = active(self.project.id).filter(channel=Channel.RULES)
        if self.is_whole:
            wanted = [Q(theme__in=(Theme.SESSION, *GOAL_THEMES))]
        else:
            sessions = {subject_of(Theme.SESSION, each) for each in self.changed_sessions}
            wanted = [Q(subject__in=batch) for batch in batches(sessions)]
            wanted += [Q(theme__in=GOAL_THEMES)] if self.touched else []
        rows = (
            Saved(*row) for q in wanted for row in current.filter(q).values_list(*Saved._fields)
        )
        about = {*self.touched, *self.changed_sessions}
        return {s.subject: s for s in rows if self.is_whole or s.about in about}

    def basis(self, ids: Iterable[str]) -> list[Record]:
        """Returns these records in the same order, less any that was forgotten during this run."""
        wanted = dict.fromkeys(ids)
        for missing in batches(wanted.keys() - self._records.keys()):
            self._records |= {record.id: record for record in with_ids(self.project.id, missing)}
        found = (self._records.get(each) for each in wanted)
        return [record for record in found if record and record.occurred_at]

    def day_of(self, moment: datetime) -> str:
        return date_format(moment.astimezone(ZoneInfo(self.project.timezone)), "j F Y")

    def is_private(self, goals: Iterable[str], until: datetime | None) -> bool:
        """Whether adults-only evidence may have changed how attempts up to this time are read."""
        since = [self._hidden_since[g] for g in (*goals, None) if g in self._hidden_since]
        return until is not None and any(at <= until for at in since)

    @cached_property
    def _hidden_since(self) -> dict[str | None, datetime]:
        """By goal. Help that names no goal is under None, since it bears on all."""
        hidden = active(self.project.id).filter(audience=Audience.ADULTS, contests=None)
        since: dict[str | None, datetime] = {}
        firsts = hidden.values("goal_versions", "kind").annotate(at=Min("occurred_at"))
        for goals, kind, at in firsts.values_list("goal_versions", "kind", "at"):
            for goal in goals or ([None] if kind == Kind.HELP else []):
                if kind in EVIDENCE_KINDS:
                    since[goal] = min(at, since.get(goal, at))
        return since
