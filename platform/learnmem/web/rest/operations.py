"""`@operation` describes a REST view. An app's `urls.py` gives the view its path and method."""

import operator
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import reduce
from types import NoneType
from typing import Any, Generic, TypeVar, get_args, get_origin, get_type_hints

from django.http import FileResponse, HttpRequest, HttpResponse
from pydantic import TypeAdapter
from rest_framework.request import Request

from learnmem.web.rest.parameters import Parameter, parameters_of, union_members
from learnmem.web.rules import Rule
from learnmem.workspaces.principal import Principal

Body = TypeVar("Body", covariant=True)
View = TypeVar("View", bound=Callable[..., Any])
Headers = Callable[[HttpRequest], Mapping[str, str]]


class ApiRequest(Request):
    """The type of a view's request, whose token has been checked."""

    auth: Principal


@dataclass(frozen=True)
class Reply(Generic[Body]):
    """What a view returns if it chooses between statuses."""

    status: int
    body: Body


@dataclass(frozen=True)
class Operation:
    view: Callable[..., Any]
    rule: Rule
    parameters: Sequence[Parameter]
    reply: TypeAdapter[Any] | None
    statuses: tuple[int, ...]
    file: str
    takes_a_list: bool
    basic_auth: bool
    headers: Headers | None
    hot: bool

    @property
    def tag(self) -> str:
        """The name of its app."""
        return self.view.__module__.split(".")[1]


def operation(
    rule: Rule,
    *,
    status: int | tuple[int, ...] = 200,
    file: str = "",
    takes_a_list: bool = False,
    basic_auth: bool = False,
    headers: Headers | None = None,
    hot: bool = False,
) -> Callable[[View], View]:
    """The view's signature gives its input and its reply, and its docstring goes into OpenAPI.

    status: the status of success. With several, the view returns a `Reply`.
    file: the media type, if the view may return a file.
    takes_a_list: the JSON body may be a list as well as an object.
    basic_auth: the token may also come by Basic authentication.
    headers: makes headers for every reply, refusals included.
    hot: only the service checks the rule when the input is good, which saves a query.
    """

    def describe(view: View) -> View:
        vars(view)["operation"] = Operation(
            view=view,
            rule=rule,
            parameters=parameters_of(view),
            reply=_json_reply(view),
            statuses=status if isinstance(status, tuple) else (status,),
            file=file,
            takes_a_list=takes_a_list,
            basic_auth=basic_auth,
            headers=headers,
            hot=hot,
        )
        return view

    return describe


def _json_reply(view: Callable[..., Any]) -> TypeAdapter[Any] | None:
    returned = get_type_hints(view)["return"]
    if get_origin(returned) is Reply:
        [returned] = get_args(returned)
    shapes = [t for t in union_members(returned) if t not in (NoneType, HttpResponse, FileResponse)]
    return TypeAdapter(reduce(operator.or_, shapes)) if shapes else None
