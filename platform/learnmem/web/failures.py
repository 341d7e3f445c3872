"""Replies to requests that reach no view: a problem document for REST, a page for people."""

import errno
import sys
from http import HTTPStatus

from django.core.exceptions import DisallowedHost, RequestDataTooBig
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from learnmem.web.problems import problem

_CODES = ("errno", "sqlite_errorname", "sqlstate")
_DISK_FULL = {errno.ENOSPC, errno.EDQUOT, "SQLITE_FULL", "53100"}


def is_rest(request: HttpRequest) -> bool:
    return request.path.startswith("/api/")


def failure(request: HttpRequest, status: HTTPStatus, cause: str) -> HttpResponse:
    if is_rest(request):
        return problem(status, cause)
    return render(request, "failure.html", {"status": status, "cause": cause}, status=status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost):
        cause = _("This server does not answer to that name. Add it to LEARNMEM_ALLOWED_HOSTS.")
    elif isinstance(exception, RequestDataTooBig):
        return failure(request, HTTPStatus(413), _("That is more than the 5 MB a form can send."))
    else:
        cause = _("The request could not be read.")
    return failure(request, HTTPStatus.BAD_REQUEST, cause)


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    cause = _("This page was out of date, so nothing was saved. Go back, reload it and try again.")
    return failure(request, HTTPStatus.FORBIDDEN, cause)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    cause = _("There is no such route. They are listed at /api/v1/docs, with no trailing slash.")
    return failure(
        request, HTTPStatus.NOT_FOUND, cause if is_rest(request) else _("There is no such page.")
    )


def outage(error: BaseException | None) -> str | None:
    """Returns a message if the error is a full disk or an unreachable database."""
    codes = {getattr(e, name, None) for e in (error, error and error.__cause__) for name in _CODES}
    if codes & _DISK_FULL:
        return _("The server’s disk is full, so this was not saved. Tell whoever runs the server.")
    if isinstance(error, OperationalError | InterfaceError):
        return _("The server cannot use its database just now. It is safe to try again.")
    return None


def server_error(request: HttpRequest) -> HttpResponse:
    if cause := outage(sys.exception()):
        vars(request).pop("actor", None)  # a signed-in page would ask the database again
        response = failure(request, HTTPStatus.SERVICE_UNAVAILABLE, cause)
        response["Retry-After"] = 5
        return response
    cause = _("Something went wrong on the server. It is safe to try again.")
    return failure(request, HTTPStatus.INTERNAL_SERVER_ERROR, cause)
