"""The export's file: a zip that holds `project.json`."""

import io
import json
import zipfile
import zlib
from pathlib import PurePosixPath
from typing import Any

from django.utils.translation import gettext as _

from learnmem.errors import Invalid, TooLarge
from learnmem.shapes import MAX_UPLOAD

DOCUMENT = "project.json"
MAX_UNPACKED = 100 * 2**20


def pack(document: str) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(DOCUMENT, document)
    return buffer.getvalue()


def unpack(upload: bytes) -> dict[str, Any]:
    """It also takes the document by itself, or zipped again inside a folder."""
    if len(upload) > MAX_UPLOAD:
        raise TooLarge(_("The file is past the limit of %d MB.") % (MAX_UPLOAD // 2**20))
    try:
        document = json.loads(_unzipped(upload) if upload.startswith(b"PK") else upload)
    except RecursionError as error:
        raise Invalid(_("It is nested too deeply.")) from error
    except ValueError as error:
        raise Invalid(_("It is not an exported Project: neither a zip nor whole JSON.")) from error
    if not isinstance(document, dict):
        raise Invalid(_("It is not an exported Project."))
    return document


def _unzipped(upload: bytes) -> bytes:
    try:
        with zipfile.ZipFile(io.BytesIO(upload)) as archive:
            found = [e for e in archive.infolist() if PurePosixPath(e.filename).name == DOCUMENT]
            if len(found) != 1:
                raise Invalid(_("The zip must hold exactly one %s.") % DOCUMENT)
            # Python unpacks the other methods without bound, whatever size is asked for.
            if found[0].compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise Invalid(_("The zip must use ordinary (deflate) compression."))
            if found[0].file_size > MAX_UNPACKED:
                raise TooLarge(
                    _("Unpacked, it is past the limit of %d MB.") % (MAX_UNPACKED // 2**20)
                )
            with archive.open(found[0]) as file:
                return file.read(MAX_UNPACKED)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as error:
        raise Invalid(_("The zip is damaged or has a password.")) from error
