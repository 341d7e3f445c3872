"""Refusals as RFC 9457 problem documents."""

from http import HTTPStatus

from django.http import HttpResponse, JsonResponse

from learnmem.errors import Refusal, TooMany, Unauthenticated
from learnmem.schemas import Shape

CONTENT_TYPE = "application/problem+json"
MOST_ERRORS = 20


class FieldError(Shape):
    field: str
    detail: str


class Problem(Shape):
    type: str = "about:blank"
    title: str
    status: int
    detail: str
    errors: list[FieldError]


def problem(status: HTTPStatus, detail: str) -> HttpResponse:
    return _reply(Problem(title=status.phrase, status=status, detail=detail, errors=[]))


def problem_of(*refusals: Refusal) -> Problem:
    status, shown = refusals[0].status, refusals[:MOST_ERRORS]
    return Problem(
        title=status.phrase,
        status=status,
        detail="; ".join(_printable(str(refusal)) for refusal in shown),
        errors=[
            FieldError(field=_printable(refusal.field), detail=_printable(refusal.cause))
            for refusal in shown
            if refusal.field
        ],
    )


def refused(first: Refusal, *more: Refusal) -> HttpResponse:
    response = _reply(problem_of(first, *more))
    if isinstance(first, TooMany):
        response["Retry-After"] = first.retry_after
    if isinstance(first, Unauthenticated):
        response["WWW-Authenticate"] = "Bearer"
    return response


def _reply(body: Problem) -> HttpResponse:
    return JsonResponse(body.model_dump(), status=body.status, content_type=CONTENT_TYPE)


def _printable(text: str) -> str:
    """Shortens and escapes text, since a refusal may quote any field name that was sent."""
    return text[:1000].encode(errors="backslashreplace").decode()
