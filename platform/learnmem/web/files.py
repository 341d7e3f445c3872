"""Files going out and coming in."""

from typing import Any

from django.core.files.uploadedfile import UploadedFile
from django.http import HttpResponse
from django.utils.http import content_disposition_header

from learnmem.files.archives import MAX_UPLOAD


def download(content: bytes, name: str) -> HttpResponse:
    disposition = content_disposition_header(as_attachment=True, filename=name)
    return HttpResponse(content, "application/zip", headers={"Content-Disposition": disposition})


def uploaded(file: "UploadedFile[Any]") -> bytes:
    """One byte more than the limit at most, which is enough for the service to refuse it."""
    return bytes(file.read(MAX_UPLOAD + 1))
