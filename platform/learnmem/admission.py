"""Lets requests run a few at a time, in the order in which they came.

Python runs one thread at a time. When dozens compete, each request costs more CPU and opens a
database connection of its own, and a short rush feeds on itself.
"""

import asyncio
from collections.abc import Callable
from contextvars import ContextVar

from starlette.types import ASGIApp, Message, Receive, Scope, Send

AT_ONCE = 3
HELD_SECONDS = 0.25
"""A request that takes longer keeps running, but gives its place to the next."""

_leave: ContextVar[Callable[[], object]] = ContextVar("leave", default=lambda: None)


def make_room() -> None:
    """Gives up this request's place. Call it before a long wait, such as a model call."""
    _leave.get()()


class Admission:
    def __init__(self, application: ASGIApp) -> None:
        self._application = application
        self._places = asyncio.Semaphore(AT_ONCE)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self._places.acquire()
        loop = asyncio.get_running_loop()
        held = [self._places]

        def leave() -> None:
            if held:
                held.pop().release()

        async def receiving() -> Message:
            message = await receive()
            if message.get("more_body"):  # an upload goes at its sender's pace
                leave()
            return message

        timer = loop.call_later(HELD_SECONDS, leave)
        token = _leave.set(lambda: loop.call_soon_threadsafe(leave))
        try:
            await self._application(scope, receiving, send)
        finally:
            _leave.reset(token)
            timer.cancel()
            leave()
