"""Brings goals' trails up to date, from the last checkpoint before what changed."""

import hashlib
from collections import defaultdict
from datetime import datetime
from functools import cache, partial
from itertools import zip_longest

from django.db.models import Q
from pydantic import TypeAdapter

from learnmem.vocabulary import Audience, Theme
from memory.consolidation.models import Checkpoint
from memory.consolidation.rules.patterns import PREREQUISITE, Pattern, Trail
from memory.consolidation.services.vetoes import subject_of, vetoes_of
from memory.judgments.rules import standings
from memory.judgments.rules.events import Try
from memory.judgments.services.evidence import Goals
from memory.judgments.services.tries import tries_of
from memory.records.models import Ledger, Record

VERSION = 1
"""Raise it with any change to the patterns or to `Trail`."""
SPACING = 50
"""The tries between checkpoints. One long replay leaves them further apart in the distant past."""
WATCHED = (Theme.MISCONCEPTION, Theme.PREREQUISITE)

_trail = TypeAdapter(Trail)


def judged(project_id: str, *filters: Q, latest: int | None = None) -> list[Try]:
    """Returns the adults' tries, without the reports that only contest a record."""
    tries = tries_of(project_id, Audience.ADULTS, *filters, latest=latest)
    return [attempt for attempt in tries if not attempt.event.contests]


def subject_for(ledger: Ledger, goal: str, pattern: Pattern) -> str:
    """A subject outlives forgetting, in a veto, so it holds no item's or mistake's name."""
    sort, name = pattern
    if sort == PREREQUISITE:
        return subject_of(Theme.PREREQUISITE, goal, name)
    return subject_of(Theme.MISCONCEPTION, goal, ledger.seal(sort, name)[:16])


class Trails:
    """Attempts from `since` on are read again. If it is None, none has changed."""

    def __init__(self, ledger: Ledger, goals: Goals, since: datetime | None) -> None:
        self._project_id, self._goals = ledger.project_id, goals
        self._subject = cache(partial(subject_for, ledger))
        self._vetoes = {
            subject: veto.seq
            for subject, veto in vetoes_of(ledger.project_id).items()
            if veto.seq and subject.startswith(WATCHED)
        }
        needs = sorted((g.id, g.prerequisites) for g in goals.values() if g.prerequisites)
        premises = (VERSION, standings.VERSION, needs, sorted(self._vetoes.items()))
        self._premises = hashlib.sha256(repr(premises).encode()).hexdigest()[:16]
        usable = Checkpoint.objects.filter(project=ledger.project_id, premises=self._premises)
        self._earlier = (usable.filter(at__lt=since) if since else usable).order_by("-at")
        self._start = self._earlier.values_list("at", flat=True).first()
        self._trails: dict[str, Trail] = {}
        self._checkpoints: list[Checkpoint] = []
        self.tries = judged(ledger.project_id, Q(at__gt=self._start) if self._start else Q())
        self._replay()

    def of(self, goal: str) -> Trail:
        if goal not in self._trails:
            saved = self._earlier.filter(goal=goal).values_list("data", flat=True).first()
            self._trails[goal] = _trail.validate_json(saved) if saved else Trail()
        return self._trails[goal]

    def save(self) -> None:
        """The caller holds the Project's lock."""
        replaced = Checkpoint.objects.filter(project=self._project_id)
        (replaced.filter(at__gt=self._start) if self._start else replaced).delete()
        Checkpoint.objects.bulk_create(self._checkpoints, batch_size=100)

    def _replay(self) -> None:
        records = Record.objects.filter(project=self._project_id)
        records = records.filter(occurred_at__gt=self._start) if self._start else records
        facts = {r[0]: r[1:] for r in records.values_list("id", "first_seq", "step")}
        builds_on = defaultdict(list)
        for goal in self._goals.values():
            for before in goal.prerequisites:
                builds_on[before].append((goal.id, before))
                builds_on[goal.id].append((goal.id, before))
        moved: set[str] = set()
        saved_to = 0
        for done, (attempt, following) in enumerate(zip_longest(self.tries, self.tries[1:]), 1):
            # Either is missing only if it changed during this run, and so another run follows.
            if attempt.event.id in facts and attempt.goal in self._goals:
                moved |= self._take(attempt, *facts[attempt.event.id], builds_on[attempt.goal])
            is_due = done - saved_to >= max(SPACING, (len(self.tries) - done) // 4)
            if is_due and (following is None or following.event.at > attempt.event.at):
                self._checkpoints += [self._checkpoint(goal, attempt.event.at) for goal in moved]
                moved, saved_to = set(), done

    def _take(
        self, attempt: Try, seq: int, step: str | None, pairs: list[tuple[str, str]]
    ) -> set[str]:
        """Returns the goals whose trails it moved."""

        def counts_for(goal: str, pattern: Pattern) -> bool:
            """Only what came after a veto can raise its subject again."""
            return not self._vetoes or seq > self._vetoes.get(self._subject(goal, pattern), 0)

        own = self._goals[attempt.goal]
        self.of(own.id).take(attempt, own.kind, partial(counts_for, own.id), is_set=bool(step))
        for goal, before in pairs:
            if counts_for(goal, (PREREQUISITE, before)):
                self.of(goal).compare(attempt, goal, before)
        return {own.id, *(goal for goal, _before in pairs)}

    def _checkpoint(self, goal: str, at: datetime) -> Checkpoint:
        data = _trail.dump_json(self.of(goal), exclude_defaults=True).decode()
        return Checkpoint(
            project_id=self._project_id, goal=goal, at=at, premises=self._premises, data=data
        )
