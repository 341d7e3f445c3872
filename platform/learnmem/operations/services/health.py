"""Whether the jobs are keeping up. Counts and ages only, over all workspaces."""

from datetime import datetime

from django.db.models import Count, Min, Q

from learnmem import clock
from learnmem.jobs.models import Job, Pulse
from learnmem.jobs.services.queue import processors
from learnmem.schemas import Shape

SILENT_AFTER = 60
BEHIND_AFTER = 300


class KindHealth(Shape):
    due: int = 0
    running: int = 0
    failed: int = 0
    lag_seconds: float = 0
    """How long the oldest has been due."""


class JobHealth(KindHealth):
    worker_seen_seconds: float | None
    """Since a worker last ran the schedule. Null if none ever has."""
    kinds: dict[str, KindHealth]

    @property
    def has_worker(self) -> bool:
        return self.worker_seen_seconds is not None and self.worker_seen_seconds < SILENT_AFTER

    @property
    def is_behind(self) -> bool:
        return self.lag_seconds > BEHIND_AFTER


def job_health() -> JobHealth:
    now = clock.now()

    def age(moment: datetime | None) -> float:
        return round(max(0, (now - (moment or now)).total_seconds()), 1)

    is_due = Q(run_at__lte=now)
    rows = Job.objects.values("kind").annotate(
        due=Count("id", filter=is_due),
        running=Count("id", filter=Q(run_at__gt=now) & ~Q(lease="")),
        failed=Count("id", filter=~Q(error="")),
        oldest=Min("run_at", filter=is_due),
    )
    kinds = dict.fromkeys(processors, KindHealth()) | {
        row["kind"]: KindHealth.model_validate({**row, "lag_seconds": age(row["oldest"])})
        for row in rows
    }
    pulse = Pulse.objects.first()
    return JobHealth(
        due=sum(each.due for each in kinds.values()),
        running=sum(each.running for each in kinds.values()),
        failed=sum(each.failed for each in kinds.values()),
        lag_seconds=max(each.lag_seconds for each in kinds.values()),
        worker_seen_seconds=age(pulse.at) if pulse else None,
        kinds=kinds,
    )
