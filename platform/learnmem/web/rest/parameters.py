"""Reads a view's arguments from a request, as its type annotations say.

A `str` comes from the path, an `Upload` or a list of them from a multipart form, and any other
unmarked type from the JSON body. `Query[...]`, `Form[...]` and `Header[...]` mark the rest.
"""

import inspect
from collections.abc import Callable, Mapping, Sequence
from enum import StrEnum
from types import UnionType
from typing import Annotated, Any, TypeVar, Union, get_args, get_origin

from django.http import QueryDict
from django.utils.translation import gettext as _
from pydantic import BaseModel, TypeAdapter, ValidationError
from rest_framework.request import Request, is_form_media_type

from learnmem.errors import Invalid, from_validation
from learnmem.files.media import Upload
from learnmem.web.files import upload_of
from learnmem.web.problems import MOST_ERRORS
from learnmem.web.rest.exceptions import InvalidFields


class Location(StrEnum):
    BODY = "body"
    QUERY = "query"
    HEADER = "header"
    FORM = "form"
    FILE = "file"


Value = TypeVar("Value")
Query = Annotated[Value, Location.QUERY]
Header = Annotated[Value, Location.HEADER]
Form = Annotated[Value, Location.FORM]

ABSENT: Any = inspect.Parameter.empty


class Parameter:
    """One argument of a view, other than the request and the ids in the path."""

    def __init__(self, declared: inspect.Parameter) -> None:
        self.name, self.default, kind = declared.name, declared.default, declared.annotation
        if get_origin(kind) is Annotated:
            kind, self.location = get_args(kind)
        else:
            self.location = Location.FILE if kind in (Upload, list[Upload]) else Location.BODY
        self.is_list = _is_list(kind)
        is_file = self.location is Location.FILE  # the service checks what is in it
        self.adapter: TypeAdapter[Any] = TypeAdapter(Any if is_file else kind)
        is_flat = self.location is not Location.BODY and not self.is_list
        fields = kind.model_fields if is_flat and issubclass(kind, BaseModel) else {}
        self.fields = {field.alias or n: _is_list(field.annotation) for n, field in fields.items()}
        """For a shape that is sent field by field: each field's name, and whether it is a list."""

    def read(self, request: Request) -> Any:
        """Returns what was sent, not yet validated, or ABSENT."""
        if self.location is Location.BODY:
            return ABSENT if request.stream is None else request.data
        sent = self._sent(request)
        if self.fields:
            return {
                name: sent.getlist(name) if is_list else sent[name]
                for name, is_list in self.fields.items()
                if name in sent
            }
        if self.name not in sent:
            return ABSENT
        if self.location is not Location.FILE:
            return sent[self.name]
        files = sent.getlist(self.name)
        return [upload_of(file) for file in files] if self.is_list else upload_of(files[-1])

    def _sent(self, request: Request) -> Any:
        if self.location is Location.QUERY:
            return request.query_params
        if self.location is Location.HEADER:
            return request.headers
        if not is_form_media_type(request.content_type):
            return QueryDict()
        return request.FILES if self.location is Location.FILE else request.POST

    def refusal(self, error: Mapping[str, Any]) -> Invalid:
        refusal = from_validation(error)
        refusal.field = refusal.field or self.name
        return refusal


def parameters_of(view: Callable[..., Any]) -> list[Parameter]:
    _request, *others = inspect.signature(view).parameters.values()
    return [Parameter(each) for each in others if each.annotation is not str]


def read_arguments(request: Request, parameters: Sequence[Parameter]) -> dict[str, Any]:
    """Returns the validated arguments by name, or raises with every bad field."""
    arguments: dict[str, Any] = {}
    refusals: list[Invalid] = []
    for each in parameters:
        if (sent := each.read(request)) is not ABSENT:
            try:
                arguments[each.name] = each.adapter.validate_python(sent)
            except ValidationError as error:
                refusals += map(each.refusal, error.errors()[:MOST_ERRORS])
        elif each.default is ABSENT:
            refusals.append(Invalid(_("This field is required."), each.name))
    if refusals:
        raise InvalidFields(*refusals)
    known = {name for each in parameters if each.location is Location.QUERY for name in each.fields}
    if unknown := request.query_params.keys() - known:
        raise Invalid(_("This query parameter is not known."), min(unknown))
    return arguments


def union_members(kind: Any) -> tuple[Any, ...]:
    """Returns the members of a union, or the type itself."""
    return get_args(kind) if get_origin(kind) in (Union, UnionType) else (kind,)


def _is_list(kind: Any) -> bool:
    if get_origin(kind) is Annotated:
        return _is_list(get_args(kind)[0])
    members = union_members(kind)
    return any(map(_is_list, members)) if members[1:] else get_origin(kind) in (list, set, tuple)
