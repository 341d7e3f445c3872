"""Replies that carry a file, and reading an uploaded one."""

import re
from http import HTTPStatus
from typing import IO, Any

from django.core.files.uploadedfile import UploadedFile
from django.http import FileResponse, HttpRequest, HttpResponse
from django.utils.http import content_disposition_header

from learnmem.files.archives import MAX_UPLOAD
from learnmem.files.media import Media, Upload

YAML = "application/yaml"
NOT_A_PAGE = "default-src 'none'; sandbox"


def download(content: bytes, name: str, media_type: str = "application/zip") -> HttpResponse:
    """Returns a file that `<img>` or `<audio>` can use, but that never opens as a page."""
    headers = {
        "Content-Disposition": content_disposition_header(as_attachment=True, filename=name),
        "Content-Security-Policy": NOT_A_PAGE,
        "Cross-Origin-Resource-Policy": "same-origin",
    }
    return HttpResponse(content, media_type, headers=headers)


def streamed(name: str, file: IO[bytes]) -> FileResponse:
    kind = "application/octet-stream"
    return FileResponse(file, as_attachment=True, filename=name, content_type=kind)


def file_response(request: HttpRequest, file: Media) -> HttpResponse:
    """Returns the file, or the byte range asked for. Safari plays no recording without ranges."""
    size = len(file.content)
    wanted = re.fullmatch(r"bytes=(\d{1,12})-(\d{0,12})", request.headers.get("Range", ""))
    first, last = (int(wanted[1]), min(int(wanted[2] or size), size - 1)) if wanted else (0, -1)
    is_part = first <= last
    content = file.content[first : last + 1] if is_part else file.content
    response = download(content, file.name, file.media_type)
    response["Accept-Ranges"] = "bytes"
    if is_part:
        response.status_code = HTTPStatus.PARTIAL_CONTENT
        response["Content-Range"] = f"bytes {first}-{last}/{size}"
    return response


def uploaded(file: "UploadedFile[Any]") -> bytes:
    """Reads at most one byte past the limit, which is enough for the service to refuse it."""
    return bytes(file.read(MAX_UPLOAD + 1))


def upload_of(file: "UploadedFile[Any]") -> Upload:
    return Upload(file.name or "", uploaded(file))
