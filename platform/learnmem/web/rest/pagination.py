"""One page of a list, with the URL of the next."""

from collections.abc import Sequence
from typing import TypeVar

from django.http import HttpRequest

from learnmem.schemas import Listing, Paging

Item = TypeVar("Item")


def listing(request: HttpRequest, items: Sequence[Item], paging: Paging) -> Listing[Item]:
    """Returns the requested page of a whole list."""
    return windowed(request, items[paging.after :], paging)


def windowed(request: HttpRequest, items: Sequence[Item], paging: Paging) -> Listing[Item]:
    """Returns the requested page, from items that start at it, as `Paging.window` gives."""
    more = next_url(request, paging.after + paging.limit) if len(items) > paging.limit else None
    return Listing(results=list(items[: paging.limit]), next=more)


def next_url(request: HttpRequest, after: int) -> str:
    query = request.GET.copy()
    query["after"] = str(after)
    return request.build_absolute_uri(f"?{query.urlencode()}")
