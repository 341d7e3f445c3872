"""Rate limits, counted in the server process's memory."""

import math
import time

from django.conf import settings
from django.utils.translation import gettext as _
from limits import RateLimitItem
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from learnmem.errors import TooMany

storage = MemoryStorage()
_limiter = FixedWindowRateLimiter(storage)


def spend(limit: RateLimitItem, *who: str) -> None:
    """Count one use, and refuse it if it is past the limit."""
    if settings.RATE_LIMITS and not _limiter.hit(limit, *who):
        raise _too_many(limit, *who)


def check(limit: RateLimitItem, *who: str) -> None:
    """Refuse if nothing is left, without counting a use."""
    if settings.RATE_LIMITS and not _limiter.test(limit, *who):
        raise _too_many(limit, *who)


def clear(limit: RateLimitItem, *who: str) -> None:
    _limiter.clear(limit, *who)


def _too_many(limit: RateLimitItem, *who: str) -> TooMany:
    wait = max(1, math.ceil(_limiter.get_window_stats(limit, *who).reset_time - time.time()))
    cause = _("Too many tries: the limit is %(limit)s. Try again in %(wait)d seconds.")
    return TooMany(cause % {"limit": limit, "wait": wait}, wait)
