"""Rate limits. They are counted in Redis where there is one, so that servers share them."""

import hashlib
import logging
import math
import time
from collections.abc import Callable
from functools import cache

from django.conf import settings
from django.utils.translation import gettext as _
from limits import RateLimitItem
from limits.errors import StorageError
from limits.storage import MemoryStorage, RedisStorage
from limits.strategies import FixedWindowRateLimiter

from learnmem.errors import TooMany

storage = MemoryStorage()
_in_memory = FixedWindowRateLimiter(storage)
log = logging.getLogger(__name__)


def spend(limit: RateLimitItem, *who: str, shared: bool = True) -> None:
    """Count one use, and refuse it if it is past the limit.

    With `shared=False` each process counts alone, which saves a trip to Redis. That suits a limit
    on load, but not one on guessing a secret.
    """
    if settings.RATE_LIMITS:
        _with_limiter(shared, lambda limiter: _require(limiter.hit, limiter, limit, _key(who)))


def check(limit: RateLimitItem, *who: str) -> None:
    """Refuse if nothing is left, without counting a use."""
    if settings.RATE_LIMITS:
        _with_limiter(True, lambda limiter: _require(limiter.test, limiter, limit, _key(who)))


def clear(limit: RateLimitItem, *who: str) -> None:
    _with_limiter(True, lambda limiter: limiter.clear(limit, _key(who)))


def _with_limiter(shared: bool, action: Callable[[FixedWindowRateLimiter], None]) -> None:
    if shared and settings.BROKER_URL.startswith(("redis://", "rediss://")):
        try:
            return action(_in_redis(settings.BROKER_URL))
        except StorageError:
            log.warning("Redis cannot be reached, so this server counts tries by itself")
    return action(_in_memory)


@cache
def _in_redis(url: str) -> FixedWindowRateLimiter:
    return FixedWindowRateLimiter(
        RedisStorage(url, wrap_exceptions=True, socket_connect_timeout=0.5, socket_timeout=0.5)
    )


def _key(who: tuple[str, ...]) -> str:
    """Returns a hash, so that no username or address is kept in Redis."""
    return hashlib.sha256(repr(who).encode()).hexdigest()


def _require(
    is_allowed: Callable[[RateLimitItem, str], bool],
    limiter: FixedWindowRateLimiter,
    limit: RateLimitItem,
    key: str,
) -> None:
    if not is_allowed(limit, key):
        wait = max(1, math.ceil(limiter.get_window_stats(limit, key).reset_time - time.time()))
        cause = _("Too many tries: the limit is %(limit)s. Try again in %(wait)d seconds.")
        raise TooMany(cause % {"limit": limit, "wait": wait}, wait)
