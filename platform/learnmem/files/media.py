"""Checking what an uploaded photo, PDF, recording or text is, and rewriting it without metadata.

The type comes from the content, never from the name or from what the sender claims. The libraries
are slow to load, so each is imported when its kind of file first comes.
"""

import io
import struct
import subprocess
import sys
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import TYPE_CHECKING, Any

import filetype
from django.utils.translation import gettext as _

from learnmem.errors import Invalid, TooLarge, inside
from learnmem.files.archives import check_size
from learnmem.files.jpeg import strip_jpeg_metadata
from learnmem.files.text import decode

if TYPE_CHECKING:
    from PIL import Image

MOST_FILES = 10
LONGEST_SIDE = 2560
MOST_PIXELS = 120_000_000
PDF, TEXT = "application/pdf", "text/plain"

_TOO_MANY_PIXELS = 3  # an exit status
_RECORDINGS = {
    "mp3": ("mp3", "audio/mpeg"),
    "wav": ("wav", "audio/wav"),
    "flac": ("flac", "audio/flac"),
    "ogg": ("ogg", "audio/ogg"),
    "webm": ("webm", "audio/webm"),
    "m4a": ("mp4", "audio/mp4"),
}
"""By extension: FFmpeg's name for the container, and the media type."""
_ALSO_MP4 = ("mp4", "3gp", "m4v", "mov")


@dataclass(frozen=True)
class Upload:
    name: str
    content: bytes


@dataclass(frozen=True)
class Media(Upload):
    media_type: str


def clean(upload: Upload) -> Media:
    check_size(upload.content)
    kind = filetype.guess(upload.content)
    extension = kind.extension if kind else ""
    if _is_text(upload):
        content, extension, media_type = decode(upload.content).encode(), "txt", TEXT
    elif kind and kind.mime.startswith("image/"):
        content, extension, media_type = _clean_photo(upload.content)
    elif extension == "pdf":
        content, media_type = _clean_pdf(upload.content), PDF
    elif extension in (*_RECORDINGS, *_ALSO_MP4):
        extension = extension if extension in _RECORDINGS else "m4a"
        container, media_type = _RECORDINGS[extension]
        content = _clean_recording(upload.content, container)
    elif upload.content[4:8] == b"ftyp":  # a kind of HEIF that has no signature of its own
        content, extension, media_type = _clean_photo(upload.content)
    else:
        raise Invalid(
            _("Send a photo (JPEG, PNG, HEIC, WebP or GIF), a PDF, a recording or a .txt file.")
        )
    check_size(content)  # it can grow, and must pass again when its export is imported
    return Media(f"{_safe_stem(upload.name)}.{extension}", content, media_type)


def text_in(upload: Upload) -> str:
    """Returns the text of a readable text file, and "" for any other upload."""
    with suppress(Invalid):
        return decode(upload.content) if _is_text(upload) else ""
    return ""


def _is_text(upload: Upload) -> bool:
    """Goes by the name, unless it is a PDF or binary. "BMX" and "GIFT" start like images."""
    kind = filetype.guess(upload.content)
    is_other = kind and (kind.extension == "pdf" or b"\0" in upload.content)
    return upload.name.casefold().endswith((".txt", ".md")) and not is_other


def clean_all(uploads: Sequence[Upload]) -> list[Media]:
    if len(uploads) > MOST_FILES:
        raise Invalid(_("Add at most %d files at a time.") % MOST_FILES, "files")
    cleaned = []
    for index, upload in enumerate(uploads):
        with inside(f"files[{index}]"):
            cleaned.append(clean(upload))
    return cleaned


def _safe_stem(name: str) -> str:
    """Returns a safe file name with no extension: letters, digits and a little punctuation."""
    stem = PurePosixPath(name.replace("\\", "/")).stem
    kept = "".join(c for c in stem if unicodedata.category(c)[0] in "LMN" or c in " _.()-")
    return kept.strip(" .")[:80] or "file"


def _clean_photo(content: bytes) -> tuple[bytes, str, str]:
    """Returns the upright pixels with no metadata, then the extension and the media type."""
    from PIL import Image, ImageOps

    formats = ["JPEG", "PNG", "WEBP", "GIF"]
    try:
        if content[4:8] == b"ftyp":
            content, formats = _from_heic(content), ["PNG", "PPM"]
        with Image.open(io.BytesIO(content), formats=formats) as given:
            is_drawing = given.format in ("PNG", "GIF") or given.has_transparency_data
            fits = given.format == "JPEG" and max(given.size) <= LONGEST_SIDE
            _shrink(given)
            with suppress(TypeError, struct.error):  # it turns first, then rewrites damaged Exif
                ImageOps.exif_transpose(given, in_place=True)
            eight_bit = given.point(lambda grey: grey / 256) if given.mode == "I;16" else given
            pixels = eight_bit.convert("RGBA" if is_drawing else "RGB")
    except Image.DecompressionBombError as error:
        cause = _("The photo has more than %d megapixels.") % (MOST_PIXELS // 10**6)
        raise TooLarge(cause) from error
    except (OSError, ValueError, SyntaxError, EOFError, subprocess.SubprocessError) as error:
        cause = _("The photo is damaged, or is not a JPEG, PNG, HEIC, WebP or GIF.")
        raise Invalid(cause) from error
    if (
        fits and strip_jpeg_metadata(content) == content
    ):  # as in an export: do not compress it again
        return content, "jpg", "image/jpeg"
    pixels.info.clear()
    pixels.save(saved := io.BytesIO(), "PNG" if is_drawing else "JPEG", quality=88)
    return saved.getvalue(), *(("png", "image/png") if is_drawing else ("jpg", "image/jpeg"))


def _shrink(image: "Image.Image") -> None:
    from PIL import Image

    if image.width * image.height > MOST_PIXELS:
        raise Image.DecompressionBombError
    image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))


def _from_heic(content: bytes) -> bytes:
    """Returns the photo as PNG or PPM. A child process decodes it, as bad data can crash it."""
    from PIL import Image

    command = [sys.executable, "-P", "-m", __name__]
    ran = subprocess.run(command, input=content, capture_output=True, timeout=60)  # noqa: S603
    if ran.returncode == _TOO_MANY_PIXELS:
        raise Image.DecompressionBombError
    ran.check_returncode()
    return ran.stdout


def _decode_heic() -> None:
    from pi_heif import register_heif_opener
    from PIL import Image

    register_heif_opener()
    try:
        _shrink(image := Image.open(io.BytesIO(sys.stdin.buffer.read()), formats=["HEIF"]))
    except Image.DecompressionBombError:
        sys.exit(_TOO_MANY_PIXELS)
    image.load()
    image.info.clear()
    image.save(decoded := io.BytesIO(), "PNG" if image.has_transparency_data else "PPM")
    sys.stdout.buffer.write(decoded.getvalue())


def _clean_pdf(content: bytes) -> bytes:
    try:
        from learnmem.files.pdf import clean_pdf
    except ImportError as error:
        cause = _(
            "This server cannot remove a PDF’s hidden details, so it takes none. Send a photo "
            "instead. Whoever runs the server can learn more from `learnmem doctor`."
        )
        raise Invalid(cause) from error
    return clean_pdf(content)


def _clean_recording(content: bytes, container: str) -> bytes:
    """Copies the sound unchanged into a new container, without the tags."""
    import av

    saved, packets = io.BytesIO(), 0
    silent = Invalid(_("The recording is damaged, or has no sound in it."))
    # Before release 19, av fails on a tag that is not UTF-8 unless it is told to ignore it.
    lenient: dict[str, Any] = {"metadata_errors": "ignore"}
    options = lenient if int(av.__version__.partition(".")[0]) < 19 else {}
    try:
        # Naming the container keeps FFmpeg from following a playlist to other files or hosts.
        with av.open(io.BytesIO(content), "r", container, **options) as given:
            cover = av.stream.Disposition.attached_pic
            if any(cover not in each.disposition for each in given.streams.video):
                raise Invalid(_("Videos cannot be kept here. Send a photo or a sound recording."))
            if not given.streams.audio:
                raise silent
            with av.open(saved, "w", container) as copy:
                sound = copy.add_stream_from_template(given.streams.audio[0])
                for packet in given.demux(given.streams.audio[0]):
                    if packet.dts is not None:
                        packet.stream, packets = sound, packets + 1
                        copy.mux(packet)
    except (av.FFmpegError, ValueError) as error:
        raise Invalid(_("The recording is damaged, or of a kind that cannot be kept.")) from error
    if not packets:
        raise silent
    return saved.getvalue()


if __name__ == "__main__":
    _decode_heic()
