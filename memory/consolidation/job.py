"""The consolidation job: read without a lock, conclude, then commit if nothing has changed."""

from collections import defaultdict

from django.db.models import Min, Q

from learnmem.jobs.queue import Lease, enqueue
from learnmem.projects.access import lock_for_upkeep
from learnmem.projects.goals import goals_of
from memory.consolidation.findings import Finding, save_findings
from memory.consolidation.summaries import session_subject, summarize_session
from memory.judgments.evidence import events_of, evidence_of, kinds_of
from memory.records.lookup import active
from memory.records.models import Ledger, Record, Session
from memory.rules.book import Book, read
from memory.rules.events import Try
from memory.vocabulary import DERIVED_KINDS
from memory.writing import CONSOLIDATE, writing

VERSION = 1


def consolidate(lease: Lease) -> None:
    project_id = lease.project_id
    began = Ledger.objects.filter(project_id=project_id).first() or Ledger()
    subjects, findings, done_to = conclude(project_id, began)
    with lock_for_upkeep(project_id) as project:
        lease.finish()  # which fails if the Project is gone, since its jobs went with it
        assert project is not None  # noqa: S101
        with writing(project) as writer:
            ledger = writer.ledger
            if ledger.revision != began.revision:
                enqueue(CONSOLIDATE, project_id)
                return
            nothing_waits = done_to == ledger.latest_seq
            save_findings(writer, subjects, findings)
            ledger.consolidated_seq = ledger.latest_seq if nothing_waits else done_to
            ledger.revision += 1


def conclude(project_id: str, ledger: Ledger) -> tuple[list[str], list[Finding], int]:
    """The subjects looked at, what was found on them, and the seq up to which that covers all."""
    evidence = active(project_id).filter(seq__lte=ledger.latest_seq).exclude(kind__in=DERIVED_KINDS)
    fresh = evidence.filter(seq__gt=ledger.consolidated_seq)
    touched = Session.objects.filter(id__in=fresh.values("session_id"))
    closed = dict(touched.values_list("id", "closed_at"))
    still_open = [session for session, closed_at in closed.items() if closed_at is None]
    waiting = fresh.filter(session__in=still_open).aggregate(first=Min("seq"))["first"]

    by_session: dict[str, list[Record]] = defaultdict(list)
    in_closed = evidence.filter(session__in=closed.keys() - set(still_open))
    for record in in_closed.order_by("occurred_at", "first_seq"):
        by_session[record.session_id or ""].append(record)
    named = {goal for records in by_session.values() for r in records for goal in r.goals}
    related = evidence_of(project_id).filter(Q(mention__target__in=named) | Q(goal_versions={}))
    records = list(related.filter(seq__lte=ledger.latest_seq).distinct())
    goals = goals_of(project_id)
    tries: dict[str, list[Try]] = defaultdict(list)
    for attempt in read(Book(), events_of(records, goals), kinds_of(goals))[1]:
        tries[attempt.event.session].append(attempt)
    findings = [summarize_session(s, found, tries[s], goals) for s, found in by_session.items()]
    subjects = [session_subject(session) for session in by_session]
    return subjects, findings, waiting - 1 if waiting else ledger.latest_seq
