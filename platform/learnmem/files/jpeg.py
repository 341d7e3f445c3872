"""Removes the metadata from a JPEG without compressing it again."""

import re

_JPEG_MARKER = re.compile(rb"\xff[^\x00\xff\xd0-\xd8]")
_JPEG_COLOURS = (b"JFIF\0", b"ICC_PROFILE\0", b"Adobe")


def picture_alone(jpeg: bytes) -> bytes:
    """Drop comments, application data and what follows the end, such as a motion photo's video."""
    kept, at = bytearray(), 0
    while marker := _JPEG_MARKER.search(jpeg, at):
        kept += jpeg[at : marker.start()]
        kind, body = marker[0][1], marker.end() + 2
        if kind == 0xD9:
            return bytes(kept + marker[0])
        at = marker.end() + int.from_bytes(jpeg[marker.end() : body])
        if kind < 0xE0 or (kind != 0xFE and jpeg.startswith(_JPEG_COLOURS, body)):
            kept += jpeg[marker.start() : at]
    return bytes(kept + jpeg[at:])
