"""Removes the metadata from a JPEG without compressing it again."""

import re

_MARKER = re.compile(rb"\xff[^\x00\xff\xd0-\xd8]")
_COLOUR_SEGMENTS = (b"JFIF\0", b"ICC_PROFILE\0", b"Adobe")
_END_OF_IMAGE, _FIRST_APP_SEGMENT, _COMMENT = 0xD9, 0xE0, 0xFE


def strip_jpeg_metadata(jpeg: bytes) -> bytes:
    """Drops comments, application data and whatever follows the end, such as a video."""
    kept, at = bytearray(), 0
    while marker := _MARKER.search(jpeg, at):
        kept += jpeg[at : marker.start()]
        kind, body = marker[0][1], marker.end() + 2
        if kind == _END_OF_IMAGE:
            return bytes(kept + marker[0])
        at = marker.end() + int.from_bytes(jpeg[marker.end() : body])
        is_colour = kind != _COMMENT and jpeg.startswith(_COLOUR_SEGMENTS, body)
        if kind < _FIRST_APP_SEGMENT or is_colour:
            kept += jpeg[marker.start() : at]
    return bytes(kept + jpeg[at:])
