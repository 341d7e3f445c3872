"""Turns the exceptions of a REST request into problem documents."""

from http import HTTPStatus
from typing import Any

from django.conf import settings
from django.core.exceptions import RequestDataTooBig, SuspiciousOperation
from django.http import HttpResponse
from django.utils.translation import gettext as _
from rest_framework import exceptions

from learnmem.errors import Invalid, Refusal, TooLarge, Unauthenticated
from learnmem.web.problems import problem, refused


class InvalidFields(Exception):
    """Its arguments are one refusal for each bad field."""


def exception_handler(error: Exception, context: dict[str, Any]) -> HttpResponse | None:
    """Returns None for an unexpected error, which Django then logs and answers."""
    match error:
        case Refusal():
            return refused(error)
        case InvalidFields():
            return refused(*error.args)
        case exceptions.NotAuthenticated() | exceptions.AuthenticationFailed():
            return refused(Unauthenticated(_("Send the header Authorization: Bearer TOKEN.")))
        case RequestDataTooBig():
            megabytes = settings.DATA_UPLOAD_MAX_MEMORY_SIZE // 2**20
            return refused(TooLarge(_("The body is past the limit of %d MB.") % megabytes))
        case exceptions.ParseError() | SuspiciousOperation():
            return refused(Invalid(_("The body is not a well-formed upload.")))
        case exceptions.MethodNotAllowed():
            allowed = ", ".join(context["view"].allowed_methods)
            response = problem(HTTPStatus.METHOD_NOT_ALLOWED, _("This route takes %s.") % allowed)
            response["Allow"] = allowed
            return response
    return None
