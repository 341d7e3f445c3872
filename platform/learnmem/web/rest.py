"""Declaring a REST route. Each layer adds its own to the one router."""

from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any, TypeVar, get_type_hints

from django.http import HttpRequest
from django.utils.translation import gettext as _
from ninja import Router
from ninja.constants import NOT_SET
from ninja.operation import Operation

from learnmem.errors import Invalid
from learnmem.shapes import Listing, Paging
from learnmem.web import problems
from learnmem.web.rules import Rule, describe
from learnmem.workspaces.principal import Principal

router = Router()
declared: dict[tuple[str, str], Rule] = {}
"""Each route's rule, by method and path."""
taking_lists: set[tuple[str, str]] = set()
"""The routes whose body may be a list. Every other takes an object."""

Item = TypeVar("Item")
View = TypeVar("View", bound=Callable[..., Any])


class Call(HttpRequest):
    """A request whose bearer token has been checked."""

    auth: Principal


def route(
    method: str,
    path: str,
    rule: Rule,
    *,
    status: int = 200,
    response: Any = None,
    file: str = "",
    auth: Any = NOT_SET,
    takes_a_list: bool = False,
) -> Callable[[View], View]:
    """The view's return type is its reply, unless `response` gives one for each status.

    A route that replies with a `file` names its media type.
    """

    def register(view: View) -> View:
        @wraps(view)
        def checked(request: Call, **arguments: Any) -> Any:
            _refuse_unknown_query(request, checked._ninja_operation)  # type: ignore[attr-defined]
            return view(request, **arguments)

        declared[method, path] = rule
        if takes_a_list:
            taking_lists.add((method, path))
        summary, _break, details = (view.__doc__ or "").partition("\n\n")
        returns = None if status == 204 or file else get_type_hints(view)["return"]
        router.add_api_operation(
            path,
            [method],
            checked,
            auth=auth,
            response=response or {status: returns},
            operation_id=view.__name__,
            summary=summary.rstrip("."),
            description=f"{' '.join(details.split())}\n\nFor: {describe(rule)}.".strip(),
            tags=[view.__module__.rpartition(".")[2]],
            openapi_extra={
                "responses": {
                    "4XX": _REFUSED,
                    **({status: {"content": {file: {}}}} if file else {}),
                }
            },
        )
        return view

    return register


def listing(request: HttpRequest, items: Sequence[Item], paging: Paging) -> Listing[Item]:
    return windowed(request, items[paging.after :], paging)


def windowed(request: HttpRequest, items: Sequence[Item], paging: Paging) -> Listing[Item]:
    """`items` already start at this page."""
    more = next_url(request, paging.after + paging.limit) if len(items) > paging.limit else None
    return Listing(results=list(items[: paging.limit]), next=more)


def next_url(request: HttpRequest, after: int) -> str:
    query = request.GET.copy()
    query["after"] = str(after)
    return request.build_absolute_uri(f"?{query.urlencode()}")


def _refuse_unknown_query(request: HttpRequest, operation: Operation) -> None:
    known = {
        name
        for model in operation.models
        if model.__ninja_param_source__ == "query"
        for name in model.__ninja_flatten_map__
    }
    if unknown := request.GET.keys() - known:
        raise Invalid(_("This query parameter is not known."), min(unknown))


_REFUSED = {
    "description": "Refused, with the field and the cause",
    "content": {problems.CONTENT_TYPE: {"schema": {"$ref": "#/components/schemas/Problem"}}},
}
