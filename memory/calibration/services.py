"""Counts how the next attempt went after each level. A job does what a request has no time for."""

import time
from collections import Counter
from dataclasses import asdict
from typing import Any

from django.db import transaction

from learnmem.databases.batches import snapshot
from learnmem.jobs.services.queue import Lease, enqueue
from learnmem.projects.models import Project
from learnmem.projects.services.access import lock_without_actor, readable_projects
from learnmem.projects.services.goals import goals_of
from learnmem.vocabulary import Level
from learnmem.workspaces.principal import Principal
from memory.calibration.models import Scorecard
from memory.calibration.schemas import Calibration
from memory.judgments.rules import calibration, standings
from memory.judgments.rules.calibration import Counts
from memory.judgments.services.evidence import events_of, evidence_of, kinds_of
from memory.records.models import Ledger

COUNT = "count_levels"
VERSION = 1
SECONDS_IN_A_REQUEST, RECORDS_IN_A_REQUEST = 2.0, 5000
"""A request starts on no Project after this long, and on none with more records than this."""
DIGITS_SAVED = 2


def calibration_of(actor: Principal) -> Calibration:
    """Reports on the Projects that the admin may read."""
    actor.require_admin()
    ledgers = Ledger.objects.filter(project__in=readable_projects(actor)).order_by("latest_seq")
    cards = Scorecard.objects.filter(project__in=ledgers.values("project"))
    counted = dict(cards.values_list("project", "counted_for"))
    deadline, waiting = time.monotonic() + SECONDS_IN_A_REQUEST, []
    for ledger in ledgers:
        if counted.get(ledger.project_id) != _version_of(ledger):
            has_time = ledger.latest_seq <= RECORDS_IN_A_REQUEST and time.monotonic() < deadline
            if not (has_time and _count(ledger.project_id)):
                waiting.append(ledger.project_id)
    if waiting:
        _ask_for(waiting)
    total: Counts = Counter()
    for rows in cards.values_list("counts", flat=True):
        for level, estimate, right, times in rows or ():
            total[Level(level), estimate, right] += times
    return report_of(total, len(waiting))


def counts_of(project_id: str, digits: int | None = None) -> Counts:
    """Judges the Project's evidence from the start. The caller has authorized."""
    with snapshot():
        records, goals = list(evidence_of(project_id)), goals_of(project_id)
    found = calibration.forecasts(events_of(records, goals), kinds_of(goals))
    return calibration.count(found, digits)


def report_of(counts: Counts, projects_pending: int = 0) -> Calibration:
    figures = calibration.figures_of(counts)
    return Calibration(
        **asdict(figures),
        levels=[asdict(each) for each in calibration.by_level(counts)],
        is_rough=figures.attempts < calibration.ENOUGH_IN_ALL,
        projects_pending=projects_pending,
    )


def count_next(lease: Lease) -> None:
    """Counts one Project. The job belongs to none, so that no reader of memory waits for it."""
    wanted = Scorecard.objects.filter(is_wanted=True)
    if project_id := wanted.values_list("project", flat=True).first():
        _count(project_id)
    with transaction.atomic():
        lease.finish()
        if wanted.exists():
            enqueue(COUNT, None)


def drop_scorecard(project_id: str, **signal: Any) -> None:
    Scorecard.objects.filter(project=project_id).delete()


def _count(project_id: str) -> bool:
    """Saves the Project's counts, unless something in it was corrected or forgotten meanwhile."""
    ledger = Ledger.objects.filter(project=project_id)
    if (before := ledger.first()) is None:
        return False
    rows = [[*case, times] for case, times in counts_of(project_id, DIGITS_SAVED).items()]
    with lock_without_actor(project_id):
        if holds := ledger.filter(revision=before.revision).exists():
            Scorecard(project_id=project_id, counts=rows, counted_for=_version_of(before)).save()
    return holds


def _ask_for(project_ids: list[str]) -> None:
    """Queues the job. A Project that is being written to is left for the next request."""
    free = Project.objects.select_for_update(no_key=True, skip_locked=True)
    with transaction.atomic():
        Scorecard.objects.bulk_create(
            [
                Scorecard(project=project, is_wanted=True)
                for project in free.filter(id__in=project_ids)
            ],
            update_conflicts=True,
            update_fields=["is_wanted"],
            unique_fields=["project"],
        )
        enqueue(COUNT, None)


def _version_of(ledger: Ledger) -> str:
    """Changes with the rules, and with any record of the Project."""
    return f"{standings.VERSION} {ledger.revision} {ledger.latest_seq}"
