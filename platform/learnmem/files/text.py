"""Decoding a text file as people save them."""

import codecs
import json
import re
from typing import Any

from django.utils.translation import gettext as _

from learnmem.errors import Invalid, TooLarge

MOST_VALUES = 5_000_000


def decode(upload: bytes) -> str:
    """UTF-8 or UTF-16, with or without a BOM, or else Windows-1252."""
    head = upload[:200]
    if head.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif head.count(0) > len(head) / 4:
        encodings = ["utf-16-le" if head[1::2].count(0) > head[::2].count(0) else "utf-16-be"]
    else:
        encodings = ["utf-8-sig", "cp1252"]
    for encoding in encodings:
        try:
            text = upload.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\x00" not in text:
            return text
    raise Invalid(_("It is not a text file, or it holds a NUL character."))


def without_fence(text: str) -> str:
    """Blanks the ``` lines that come with text copied from a chat or a web page."""
    return re.sub(r"(?m)^```\w*[ \r]*$", "", text)


def read_json(text: str, *, any_size: bool = False) -> Any:
    """Two bytes of JSON can take seventy of memory, so its values are counted first."""
    containers = text.count("{") + text.count("[")
    if not any_size and 4 * containers + text.count(",") > MOST_VALUES:
        raise TooLarge(_("It holds too many values: the limit is about %d.") % MOST_VALUES)
    try:
        return json.loads(text)
    except RecursionError as error:
        raise Invalid(_("It is nested too deeply.")) from error
    except ValueError as error:
        raise Invalid(_("It is not whole, valid JSON: %s.") % error) from error
