"""Asking the model for one structured reply. Every caller has a path that works without it."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from importlib import import_module
from pathlib import Path
from threading import BoundedSemaphore
from typing import TYPE_CHECKING, Generic, TypeVar

from django.conf import settings
from django.db import connection
from pydantic import BaseModel, ValidationError
from pydantic_core import to_json

from learnmem.admission import make_room
from learnmem.llm.models import ModelCall
from learnmem.llm.services import reserve

if TYPE_CHECKING:
    from anthropic import Anthropic, DefaultHttpxClient
    from anthropic.types import Message, MessageParam, TextBlockParam

Reply = TypeVar("Reply", bound=BaseModel)

BYTES_PER_TOKEN = 3  # on the high side, since it sizes the reservation
_calls_at_once = BoundedSemaphore(20)


class Fault(StrEnum):
    TIMED_OUT = "timed_out"
    UNREACHABLE = "unreachable"
    BUSY = "busy"
    REJECTED = "rejected"
    REFUSED = "refused"
    CUT_OFF = "cut_off"
    MALFORMED = "malformed"
    UNGROUNDED = "ungrounded"


class NoModel(Exception):
    """There is no model, no consent or no budget left. Nothing was sent."""


class ModelFailed(Exception):
    def __init__(self, fault: Fault) -> None:
        super().__init__(fault)
        self.fault = fault


@dataclass(frozen=True)
class Prompt(Generic[Reply]):
    instructions: Path
    version: int
    reply: type[Reply]
    max_tokens: int
    timeout: float
    preamble: Path | None = None
    """Instructions that it shares with another use."""

    @property
    def name(self) -> str:
        return f"{self.instructions.stem}@{self.version}"


@dataclass(frozen=True)
class Answered(Generic[Reply]):
    reply: Reply
    call: ModelCall

    @property
    def author(self) -> str:
        """To be stored on whatever is made from the reply."""
        return f"{self.call.model} {self.call.prompt}"[-200:]

    def blame(self, fault: Fault) -> None:
        """The caller found something wrong with the reply."""
        ModelCall.objects.filter(id=self.call.id).update(fault=fault)


def ask(
    project_id: str, prompt: Prompt[Reply], data: object, lasting: object = None
) -> Answered[Reply]:
    """One request, with no retry. `data` goes as JSON, so that text in it stays text.

    `lasting` goes before it. The provider caches that and the instructions for the next request.
    """
    if connection.in_atomic_block:
        raise RuntimeError("The model must not be called inside a transaction.")
    instructions = "\n".join(
        file.read_text("utf-8") for file in (prompt.preamble, prompt.instructions) if file
    )
    parts = [to_json(each).decode() for each in (lasting, data) if each is not None]
    size = len("".join([instructions, *parts]).encode()) // BYTES_PER_TOKEN
    call = reserve(project_id, prompt.name, size, prompt.max_tokens)
    if call is None:
        raise NoModel
    row = ModelCall.objects.filter(id=call.id)
    try:
        with _a_place_in_line():
            message = _send(prompt, instructions, parts)
        row.update(**_spent(message))
        return Answered(_read(message, prompt.reply), call)
    except ModelFailed as failure:
        unbilled = failure.fault in (Fault.UNREACHABLE, Fault.BUSY, Fault.REJECTED)
        row.update(
            fault=failure.fault, **({"input_tokens": 0, "output_tokens": 0} if unbilled else {})
        )
        raise


@contextmanager
def _a_place_in_line() -> Iterator[None]:
    """A slow model must not hold all of a server's threads, which answers need too."""
    if not _calls_at_once.acquire(blocking=False):
        raise ModelFailed(Fault.BUSY)
    try:
        make_room()
        yield
    finally:
        _calls_at_once.release()


def _cached(text: str) -> "TextBlockParam":
    return {"type": "text", "text": text, "cache_control": {"type": "ephemeral"}}


def probe() -> Fault | None:
    """Ask for one token, about nothing."""
    try:
        with _client(timeout=10) as client:
            asked: MessageParam = {"role": "user", "content": "{}"}
            client.messages.create(model=settings.MODEL, max_tokens=1, messages=[asked])
    except ModelFailed as failure:
        return failure.fault
    return None


def _send(prompt: Prompt[Reply], instructions: str, parts: list[str]) -> "Message":
    with _client(prompt.timeout) as client:
        from anthropic import transform_schema

        last: TextBlockParam = {"type": "text", "text": parts[-1]}
        content = [*map(_cached, parts[:-1]), last] if parts[1:] else parts[0]
        schema = transform_schema(prompt.reply)
        return client.messages.create(
            model=settings.MODEL,
            max_tokens=prompt.max_tokens,
            system=[_cached(instructions)],
            messages=[{"role": "user", "content": content}],
            output_config={"format": {"type": "json_schema", "schema": schema}},
        )


def load_sdk() -> None:
    """Drop the process's ANTHROPIC_* variables and import the SDK, which takes seconds."""
    # The SDK takes headers, logging and tracing of content from these, whatever it is passed.
    for name in [name for name in os.environ if name.startswith("ANTHROPIC_")]:
        os.environ.pop(name, None)
    import_module("anthropic")


@cache
def _http() -> "DefaultHttpxClient":
    """Shared by all calls, because making one loads every trusted certificate."""
    from anthropic import DefaultHttpxClient

    # No call is retried, so none may be sent on an idle connection that the provider has closed.
    return DefaultHttpxClient(headers={"Connection": "close"})


@contextmanager
def _client(timeout: float) -> Iterator["Anthropic"]:
    load_sdk()
    import anthropic

    try:
        yield anthropic.Anthropic(
            api_key=settings.ANTHROPIC_API_KEY,
            base_url=settings.ANTHROPIC_BASE_URL,
            timeout=timeout,
            max_retries=0,
            open_telemetry=False,
            http_client=_http(),
        )
    except anthropic.APITimeoutError as error:
        raise ModelFailed(Fault.TIMED_OUT) from error
    except anthropic.APIStatusError as error:
        busy = error.status_code == 429 or error.status_code >= 500
        raise ModelFailed(Fault.BUSY if busy else Fault.REJECTED) from error
    except anthropic.APIConnectionError as error:
        raise ModelFailed(Fault.UNREACHABLE) from error
    except (anthropic.APIError, ValueError) as error:
        raise ModelFailed(Fault.MALFORMED) from error


def _spent(message: "Message") -> dict[str, int]:
    """The SDK does not validate a reply, so any part of it may be missing."""
    usage = getattr(message, "usage", None)
    names = ("input", "output", "cache_creation_input", "cache_read_input")
    given = {name: getattr(usage, f"{name}_tokens", None) for name in names}
    counts = {name: n for name, n in given.items() if isinstance(n, int) and 0 <= n < 2**28}
    if "input" in counts:  # a token that is read from the cache costs a tenth
        counts["input"] += counts.get(names[2], 0) + counts.get(names[3], 0) // 10
    return {f"{name}_tokens": counts[name] for name in names[:2] if name in counts}


def _read(message: "Message", shape: type[Reply]) -> Reply:
    try:
        if message.stop_reason == "refusal":
            raise ModelFailed(Fault.REFUSED)
        if message.stop_reason in ("max_tokens", "model_context_window_exceeded"):
            raise ModelFailed(Fault.CUT_OFF)
        text = "".join(block.text for block in message.content if block.type == "text")
        return shape.model_validate_json(text)
    except (AttributeError, TypeError, ValidationError) as error:
        raise ModelFailed(Fault.MALFORMED) from error
