"""What one consolidation reads: the goals and sessions with new records, and their evidence."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from datetime import datetime

from django.db.models import Min, Q

from learnmem.projects.services.goals import goals_of
from learnmem.vocabulary import DERIVED_KINDS, Audience, Kind, RecordTag
from memory.consolidation.services.vetoes import vetoes_of
from memory.judgments.rules.events import Try
from memory.judgments.rules.standings import Tallies, tallies_after
from memory.judgments.services.evidence import events_of, evidence_of, kinds_of
from memory.records.models import Ledger, Mention, Record, Session
from memory.records.services.lookup import active


class Material:
    def __init__(self, project_id: str, ledger: Ledger) -> None:
        self.project_id, self.ledger = project_id, ledger
        self.vetoes = vetoes_of(project_id)
        # Summaries and inferences are never material, so no conclusion can feed on another.
        sources = active(project_id).filter(seq__lte=ledger.latest_seq, contests=None)
        sources = sources.exclude(kind__in=DERIVED_KINDS).exclude(signal=RecordTag.DISPUTE)
        fresh = sources.filter(seq__gt=ledger.consolidated_seq)
        marked = Mention.objects.filter(record__in=fresh.filter(kind=Kind.EVALUATION))
        changed = sources.filter(
            Q(id__in=fresh.values("id")) | Q(lineage__in=marked.values("target"))
        )

        in_open_session = fresh.filter(session__isnull=False, session__closed_at=None)
        first_waiting = in_open_session.aggregate(seq=Min("seq"))["seq"]
        self.covers_to: int = first_waiting - 1 if first_waiting else ledger.latest_seq
        """The last seq that this run covers. An open session's records wait until it closes."""

        items = changed.exclude(item=None).values("item")  # a late attempt makes another a retry
        affected = sources.filter(Q(id__in=changed.values("id")) | Q(item__in=items))
        closed = Session.objects.filter(id__in=affected.values("session"), closed_at__isnull=False)
        self.sessions: dict[str, list[Record]] = defaultdict(list)
        for record in sources.filter(session__in=closed).order_by("occurred_at", "first_seq"):
            self.sessions[record.session_id or ""].append(record)

        named = {goal for each in changed.values_list("goal_versions", flat=True) for goal in each}
        named |= {goal for records in self.sessions.values() for r in records for goal in r.goals}
        self.goals = goals_of(project_id)
        self.touched = [g.id for g in self.goals.values() if named & {g.id, *g.prerequisites}]
        self._read_evidence({g for t in self.touched for g in (t, *self.goals[t].prerequisites)})

    def _read_evidence(self, goals: Collection[str]) -> None:
        on_goals = Mention.objects.filter(target__in=goals).values("record")
        related = Q(id__in=on_goals) | Q(goal_versions={}) | Q(kind=Kind.EVALUATION)
        evidence = evidence_of(self.project_id).filter(related, contests=None)
        self._records = {r.id: r for r in evidence.filter(seq__lte=self.ledger.latest_seq)}
        events = events_of(self._records.values(), self.goals)
        self.tries = tallies_after(Tallies(), events, kinds_of(self.goals))[1]
        hidden = {r.id for r in self._records.values() if r.audience == Audience.ADULTS}
        self._hidden_since: dict[str, datetime] = {}
        for event in (event for event in events if event.id in hidden):
            for goal in event.goals or (self.goals if event.kind is Kind.HELP else ()):
                self._hidden_since[goal] = min(event.at, self._hidden_since.get(goal, event.at))

    def is_private(self, tries: Sequence[Try]) -> bool:
        """Whether earlier adults-only evidence may have changed how these attempts are read."""
        since = [self._hidden_since[t.goal] for t in tries if t.goal in self._hidden_since]
        return bool(since) and min(since) <= max(attempt.event.at for attempt in tries)

    def basis(self, tries: Iterable[Try]) -> list[Record]:
        """Returns the records behind these tries: the attempts and their marks."""
        ids = (each for attempt in tries for each in (attempt.event.id, *attempt.verdict.marks))
        return [self._records[each] for each in dict.fromkeys(ids)]

    def unvetoed(self, tries: Iterable[Try], subject: str) -> list[Try]:
        """Returns the tries that came after any veto on the subject. Only they can raise it."""
        seq = self.vetoes[subject].seq if subject in self.vetoes else 0
        return [attempt for attempt in tries if self._records[attempt.event.id].first_seq > seq]
