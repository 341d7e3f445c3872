"""Reads a JSON body, within limits on its size, depth and number of fields."""

import json
from collections.abc import Callable
from typing import IO, Any

from django.utils.translation import gettext as _
from rest_framework.parsers import BaseParser

from learnmem.errors import Invalid, TooLarge
from learnmem.schemas import MAX_DEPTH, JsonObject

MOST_FIELDS = 100_000


class LimitedJSONParser(BaseParser):
    media_type = "*/*"  # `curl -d` labels JSON as a form

    def parse(
        self, stream: IO[Any], media_type: str | None = None, parser_context: Any = None
    ) -> Any:
        # Unlike the stream, `body` enforces DATA_UPLOAD_MAX_MEMORY_SIZE.
        content = parser_context["request"].body
        if (media_type or "").lower().startswith("multipart/mixed"):
            raise Invalid(_("Send JSON. Attached files are not taken here."))
        try:
            body = json.loads(content, object_hook=_field_counter())
        except RecursionError as error:
            raise Invalid(_("The body is nested more than %d deep.") % MAX_DEPTH) from error
        except ValueError as error:
            raise Invalid(_("The body is not valid JSON: %s.") % error) from error
        takes_a_list = parser_context["view"].operation.takes_a_list
        if not isinstance(body, dict | list if takes_a_list else dict):
            raise Invalid(_("The body must be a JSON object."))
        return body


def _field_counter() -> Callable[[JsonObject], JsonObject]:
    """Returns a hook that limits the fields, since the error for each bad one is large."""
    fields = 0

    def count(found: JsonObject) -> JsonObject:
        nonlocal fields
        if (fields := fields + len(found) + 1) > MOST_FIELDS:
            raise TooLarge(_("The body is past the limit of %d fields.") % MOST_FIELDS)
        return found

    return count
