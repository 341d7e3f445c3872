"""Decodes uploaded text and JSON."""

import json
import re
from contextlib import suppress
from typing import Any

import chardet
from django.utils.translation import gettext as _

from learnmem.errors import Invalid, TooLarge

MOST_VALUES = 5_000_000
ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")
"""The list is short because a detector with more choices misreads Muñoz as Muńoz."""


def decode(upload: bytes) -> str:
    """Returns the text of a file in UTF-8, UTF-16 or Windows-1252, with or without a BOM."""
    found = chardet.detect(upload, max_bytes=len(upload) + 1, include_encodings=ENCODINGS)
    with suppress(UnicodeDecodeError):
        # It names no encoding for text with many control characters, such as a terminal's colours.
        if "\x00" not in (text := upload.decode(found["encoding"] or "utf-8-sig")):
            return text
    raise Invalid(_("It is not a text file, or it holds a NUL character."))


def without_fence(text: str) -> str:
    """Blanks the ``` lines that come with text copied from a chat or a web page."""
    return re.sub(r"(?m)^```\w*[ \r]*$", "", text)


def read_json(text: str, *, any_size: bool = False) -> Any:
    """Parses JSON, after counting its values: two bytes of it can take seventy of memory."""
    containers = text.count("{") + text.count("[")
    if not any_size and 4 * containers + text.count(",") > MOST_VALUES:
        raise TooLarge(_("It holds too many values: the limit is about %d.") % MOST_VALUES)
    try:
        return json.loads(text)
    except RecursionError as error:
        raise Invalid(_("It is nested too deeply.")) from error
    except ValueError as error:
        raise Invalid(_("It is not whole, valid JSON: %s.") % error) from error
