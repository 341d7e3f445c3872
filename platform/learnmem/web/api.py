"""The REST API as a whole: bearer tokens, reading JSON, and turning errors into problems."""

import json
from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.core.exceptions import RequestDataTooBig, SuspiciousOperation
from django.http import HttpRequest, HttpResponse
from django.http.multipartparser import MultiPartParserError
from django.utils.translation import gettext as _
from ninja import NinjaAPI, Swagger
from ninja.errors import AuthenticationError, HttpError, ValidationError
from ninja.openapi.schema import OpenAPISchema
from ninja.parser import Parser
from ninja.renderers import JSONRenderer
from pydantic_core import to_json

from learnmem.errors import Invalid, Refusal, TooLarge, Unauthenticated, from_validation
from learnmem.shapes import MAX_DEPTH, JsonObject
from learnmem.web import rules
from learnmem.web.bearers import Bearer
from learnmem.web.problems import MOST_ERRORS, Problem, refused
from learnmem.web.rest import declared, router, taking_lists

PREFIX = "api/v1/"
MOST_FIELDS = 100_000


class JsonObjectParser(Parser):
    def parse_body(self, request: HttpRequest) -> Any:
        if request.content_type == "multipart/mixed":
            raise Invalid(_("Send JSON. Attached files are not taken here."))
        try:
            body = json.loads(request.body, object_hook=_counting_fields())
        except RecursionError as error:
            raise Invalid(_("The body is nested more than %d deep.") % MAX_DEPTH) from error
        except ValueError as error:
            raise Invalid(_("The body is not valid JSON: %s.") % error) from error
        if not isinstance(body, dict | list if _route_of(request) in taking_lists else dict):
            raise Invalid(_("The body must be a JSON object."))
        return body


def _counting_fields() -> Callable[[JsonObject], JsonObject]:
    """Each faulty field costs a hundred times its size in memory, once it is an error."""
    fields = 0

    def count(found: JsonObject) -> JsonObject:
        nonlocal fields
        if (fields := fields + len(found) + 1) > MOST_FIELDS:
            raise TooLarge(_("The body is past the limit of %d fields.") % MOST_FIELDS)
        return found

    return count


class ExactRenderer(JSONRenderer):
    """Django's encoder cuts times to the millisecond, which would lose the order of a batch."""

    def render(self, request: HttpRequest, data: Any, *, response_status: int) -> bytes:
        return to_json(data)


class Api(NinjaAPI):
    def get_openapi_schema(self, **options: Any) -> OpenAPISchema:
        document = super().get_openapi_schema(**options)
        problem = Problem.model_json_schema(
            ref_template="#/components/schemas/{model}", mode="serialization"
        )
        document["components"]["schemas"] |= {**problem.pop("$defs"), "Problem": problem}
        return document


api = Api(
    title="Learning Memory",
    version="1",
    description="Start from `GET /projects`, which lists what your token may do on each Project.",
    urls_namespace="api",
    openapi_url="/schema",
    docs=Swagger(settings={"validatorUrl": None}),
    auth=Bearer(),
    parser=JsonObjectParser(),
    renderer=ExactRenderer(),
    default_router=router,
)


@api.exception_handler(Refusal)
def _refusal(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    return refused(refusal)


@api.exception_handler(AuthenticationError)
def _no_token(request: HttpRequest, error: AuthenticationError) -> HttpResponse:
    return refused(Unauthenticated(_("Send the header Authorization: Bearer TOKEN.")))


@api.exception_handler(RequestDataTooBig)
def _too_large(request: HttpRequest, error: RequestDataTooBig) -> HttpResponse:
    megabytes = settings.DATA_UPLOAD_MAX_MEMORY_SIZE // 2**20
    return refused(TooLarge(_("The body is past the limit of %d MB.") % megabytes))


@api.exception_handler(MultiPartParserError)
@api.exception_handler(SuspiciousOperation)
def _bad_form(request: HttpRequest, error: Exception) -> HttpResponse:
    return _bad_input(request, Invalid(_("The body is not a well-formed upload.")))


@api.exception_handler(HttpError)
def _unreadable(request: HttpRequest, error: HttpError) -> HttpResponse:
    cause = error.__cause__  # the parser's own refusal, which Ninja wraps
    return _bad_input(request, cause if isinstance(cause, Refusal) else Invalid(str(error)))


@api.exception_handler(ValidationError)
def _invalid(request: HttpRequest, error: ValidationError) -> HttpResponse:
    def within_input(location: tuple[str | int, ...]) -> tuple[str | int, ...]:
        return location[2:] if location[0] == "body" else location[-1:]

    found = [
        from_validation(e | {"loc": within_input(e["loc"])}) for e in error.errors[:MOST_ERRORS]
    ]
    for refusal in found:
        refusal.field = refusal.field or "body"
    return _bad_input(request, *found)


def _bad_input(request: Any, *refusals: Refusal) -> HttpResponse:
    """Someone without access gets the same refusal whether or not their input is good."""
    try:
        rules.check(declared[_route_of(request)], request.auth, request.resolver_match.kwargs)
    except Refusal as refusal:
        return refused(refusal)
    return refused(*refusals)


def _route_of(request: Any) -> tuple[str, str]:
    path = request.resolver_match.route.removeprefix(PREFIX).replace("<", "{").replace(">", "}")
    return request.method, f"/{path}"
