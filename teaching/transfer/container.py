"""The export's file: a zip that holds `project.json`, and each stored file under `files/`."""

import io
import zipfile
from collections.abc import Mapping
from pathlib import PurePosixPath
from typing import Any

from django.utils.translation import gettext as _

from learnmem.errors import Invalid, TooLarge
from learnmem.files.archives import check_size, is_zip, open_zip
from learnmem.files.media import Media, Upload
from learnmem.files.text import decode, read_json

DOCUMENT = "project.json"
FILES = "files"


def pack(document: str, files: Mapping[str, Media]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(DOCUMENT, document)
        for file_id, file in files.items():
            archive.writestr(f"{FILES}/{file_id}/{file.name}", file.content, zipfile.ZIP_STORED)
    return buffer.getvalue()


def unpack(upload: bytes, *, any_size: bool = False) -> tuple[dict[str, Any], dict[str, Upload]]:
    """Returns the document and its files. A bare document, or a zip of a folder, is taken too."""
    try:
        if not any_size:
            check_size(upload)
        document, files = _unzipped(upload, any_size) if is_zip(upload) else (upload, {})
        text = decode(document)
        if not text.lstrip().startswith("{"):
            raise Invalid(_("It is not an exported Project."))
        return dict(read_json(text, any_size=any_size)), files
    except TooLarge as error:
        advice = _("Whoever runs this server can bring it in with “learnmem import”.")
        raise TooLarge(f"{error.cause} {advice}") from error


def _unzipped(upload: bytes, any_size: bool) -> tuple[bytes, dict[str, Upload]]:
    with zipfile.ZipFile(io.BytesIO(upload)) if any_size else open_zip(upload) as archive:
        paths = {name: PurePosixPath(name) for name in archive.namelist() if name[-1:] != "/"}
        found = [name for name, path in paths.items() if path.name == DOCUMENT]
        if len(found) != 1:
            raise Invalid(_("The zip must hold exactly one %s.") % DOCUMENT)
        return archive.read(found[0]), {
            path.parent.name: Upload(path.name, archive.read(name))
            for name, path in paths.items()
            if path.parent.parent == paths[found[0]].parent / FILES and path.name[0] != "."
        }
