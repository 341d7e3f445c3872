"""What monitoring reads: health, and metrics. Neither holds a name, an id or any content."""

from http import HTTPStatus

from django.conf import settings
from django.db import DatabaseError
from django.http import HttpResponse, JsonResponse
from django.utils.crypto import constant_time_compare
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4

from learnmem.operations.health import job_health
from learnmem.operations.metrics import exposition
from learnmem.web.pages import Visit, address_of, page
from learnmem.web.rules import Who


@page("healthz", Who.PUBLIC)
def health(request: Visit) -> HttpResponse:
    """A server can take answers without a worker, so late jobs do not fail this."""
    return _health(needs_jobs=False)


@page("healthz/jobs", Who.PUBLIC)
def health_of_jobs(request: Visit) -> HttpResponse:
    return _health(needs_jobs=True)


def _health(*, needs_jobs: bool) -> HttpResponse:
    try:
        jobs = job_health()
    except DatabaseError:
        return JsonResponse({"status": "no database"}, status=HTTPStatus.SERVICE_UNAVAILABLE)
    troubles = {"no worker": not jobs.has_worker, "behind": jobs.is_behind, "failed": jobs.failed}
    status = next((name for name, holds in troubles.items() if holds and needs_jobs), "ok")
    return JsonResponse(
        {"status": status, "jobs": jobs.model_dump(exclude={"kinds"})},
        status=HTTPStatus.OK if status == "ok" else HTTPStatus.SERVICE_UNAVAILABLE,
    )


@page("metrics", Who.PUBLIC)
def metrics(request: Visit) -> HttpResponse:
    if settings.METRICS_TOKEN:
        given = request.headers.get("Authorization", "")
        may_read = constant_time_compare(given, f"Bearer {settings.METRICS_TOKEN}")
    else:
        is_proxied = any(name.startswith("X-Forwarded-") for name in request.headers)
        may_read = address_of(request) in ("127.0.0.1", "::1") and not is_proxied
    if not may_read:
        cause = "Set LEARNMEM_METRICS_TOKEN on the server, and send it as a bearer token.\n"
        return HttpResponse(cause, "text/plain", HTTPStatus.FORBIDDEN)
    return HttpResponse(exposition(), CONTENT_TYPE_PLAIN_0_0_4)
