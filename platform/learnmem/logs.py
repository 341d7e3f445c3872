"""Log lines that say where something failed and never what a learner wrote."""

import logging
import traceback
from typing import Any


class NoContentFormatter(logging.Formatter):
    """Prints an exception's type and frames but not its message, which may quote a record."""

    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")

    def formatException(self, ei: Any) -> str:
        error: BaseException | None = ei[1]
        parts = []
        while error is not None:
            frames = "".join(traceback.format_tb(error.__traceback__))
            parts.append(f"{frames}{type(error).__module__}.{type(error).__qualname__}")
            error = error.__cause__
        return "\ncaused by\n".join(parts)
