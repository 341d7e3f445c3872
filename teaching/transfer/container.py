"""The export's file: a zip that holds `project.json`."""

import io
import zipfile
from pathlib import PurePosixPath
from typing import Any

from django.utils.translation import gettext as _

from learnmem.errors import Invalid
from learnmem.files.archives import check_size, is_zip, open_zip
from learnmem.files.text import decode, read_json

DOCUMENT = "project.json"


def pack(document: str) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(DOCUMENT, document)
    return buffer.getvalue()


def unpack(upload: bytes) -> dict[str, Any]:
    """It also takes the document by itself, or zipped again inside a folder."""
    check_size(upload)
    text = decode(_unzipped(upload) if is_zip(upload) else upload)
    if not text.lstrip().startswith("{"):
        raise Invalid(_("It is not an exported Project."))
    return dict(read_json(text))


def _unzipped(upload: bytes) -> bytes:
    with open_zip(upload) as archive:
        found = [name for name in archive.namelist() if PurePosixPath(name).name == DOCUMENT]
        if len(found) != 1:
            raise Invalid(_("The zip must hold exactly one %s.") % DOCUMENT)
        return archive.read(found[0])
