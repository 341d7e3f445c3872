"""The one source of the current time, which the demo shifts to create weeks of history."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import datetime, timedelta

from django.utils import timezone

_offset: ContextVar[timedelta] = ContextVar("offset", default=timedelta())


def now() -> datetime:
    return timezone.now() + _offset.get()


@contextmanager
def set_to(moment: datetime) -> Iterator[None]:
    """Run the clock from `moment`, for the calling thread alone."""
    token = _offset.set(moment - timezone.now())
    try:
        yield
    finally:
        _offset.reset(token)
