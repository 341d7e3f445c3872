"""The refusals that a service raises. Each adapter shows them in its own way."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from http import HTTPStatus
from typing import Any

from django.utils.translation import gettext as _


class Refusal(Exception):
    status: HTTPStatus

    def __init__(self, cause: str, field: str = "") -> None:
        super().__init__(cause)
        self.cause = cause
        self.field = field

    def __str__(self) -> str:
        return f"{self.field}: {self.cause}" if self.field else self.cause


class Invalid(Refusal):
    status = HTTPStatus.BAD_REQUEST


class Unauthenticated(Refusal):
    status = HTTPStatus.UNAUTHORIZED


class Forbidden(Refusal):
    status = HTTPStatus.FORBIDDEN


class NotFound(Refusal):
    status = HTTPStatus.NOT_FOUND


class Conflict(Refusal):
    status = HTTPStatus.CONFLICT


class TooLarge(Refusal):
    status = HTTPStatus.REQUEST_ENTITY_TOO_LARGE


class TooMany(Refusal):
    status = HTTPStatus.TOO_MANY_REQUESTS

    def __init__(self, cause: str, retry_after: int) -> None:
        super().__init__(cause)
        self.retry_after = retry_after


@contextmanager
def inside(field: str) -> Iterator[None]:
    """Name the enclosing field on any refusal raised within, as in `steps[2].goals`."""
    try:
        yield
    except Refusal as refusal:
        refusal.field = ".".join(filter(None, [field, refusal.field]))
        raise


def field_path(location: Sequence[str | int]) -> str:
    """Writes pydantic's location as `steps[2].goals`, without a union's bracketed tag."""
    parts = (part for part in location if not str(part).startswith("["))
    steps = (f"[{part}]" if isinstance(part, int) else f".{part}" for part in parts)
    return "".join(steps).lstrip(".")


def from_validation(error: Mapping[str, Any]) -> Invalid:
    """Turns one of pydantic's errors into a refusal that names the field and the cause."""
    plainer = {
        "extra_forbidden": _("This field is not known."),
        "missing": _("This field is required."),
        "model_attributes_type": _("This must be a JSON object."),
        "model_type": _("This must be a JSON object."),
    }
    message = error["msg"].removeprefix("Value error, ").replace("Input should", "This must")
    cause = plainer.get(error["type"]) or message
    return Invalid(cause, field_path(error["loc"]))
