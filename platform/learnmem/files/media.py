"""Checking what an uploaded photo, PDF, recording or text is, and rewriting it without metadata.

The type comes from the content, never from the name or from what the sender claims. The libraries
are slow to load, so each is imported when its kind of file first comes.
"""

import io
import re
from dataclasses import dataclass
from pathlib import PurePosixPath

import filetype
from django.utils.translation import gettext as _

from learnmem.errors import Invalid, TooLarge
from learnmem.files.archives import check_size
from learnmem.files.text import decode

LONGEST_SIDE = 2560
MOST_PIXELS = 120_000_000
PDF, TEXT = "application/pdf", "text/plain"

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
_PDF_EXTRAS = (
    *("/Metadata", "/PieceInfo", "/Measure", "/LGIDict"),  # where and by whom it was made
    *("/OpenAction", "/AA", "/JS", "/JavaScript", "/XFA", "/EmbeddedFiles", "/EF", "/AF"),
)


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
    if kind and kind.mime.startswith("image/"):
        content, extension, media_type = _photo(upload.content)
    elif extension == "pdf":
        content, media_type = _pdf(upload.content), PDF
    elif extension in (*_RECORDINGS, *_ALSO_MP4):
        extension = extension if extension in _RECORDINGS else "m4a"
        container, media_type = _RECORDINGS[extension]
        content = _recording(upload.content, container)
    elif upload.content[4:8] == b"ftyp":  # a kind of HEIF that has no signature of its own
        content, extension, media_type = _photo(upload.content)
    else:
        content, extension, media_type = _text(upload, known=kind is not None), "txt", TEXT
    stem = re.sub(r"[^\w .()-]", "", PurePosixPath(upload.name.replace("\\", "/")).stem)
    return Media(f"{stem.strip(' .')[:80] or 'file'}.{extension}", content, media_type)


def _wrong_kind() -> Invalid:
    return Invalid(
        _("Send a photo (JPEG, PNG, HEIC, WebP or GIF), a PDF, a recording or a .txt file.")
    )


def _text(upload: Upload, *, known: bool) -> bytes:
    if known or not upload.name.casefold().endswith((".txt", ".md")):
        raise _wrong_kind()
    return decode(upload.content).encode()


def _photo(content: bytes) -> tuple[bytes, str, str]:
    """Only the pixels are kept, turned the right way up."""
    from pi_heif import register_heif_opener
    from PIL import Image, ImageOps

    register_heif_opener()
    too_large = TooLarge(_("The photo has more than %d megapixels.") % (MOST_PIXELS // 10**6))
    try:
        with Image.open(
            io.BytesIO(content), formats=("JPEG", "PNG", "HEIF", "WEBP", "GIF")
        ) as given:
            if given.width * given.height > MOST_PIXELS:
                raise too_large
            is_drawing = given.format in ("PNG", "GIF") or given.has_transparency_data
            given.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
            pixels = ImageOps.exif_transpose(given).convert("RGBA" if is_drawing else "RGB")
    except Image.DecompressionBombError as error:
        raise too_large from error
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError) as error:
        cause = _("The photo is damaged, or is not a JPEG, PNG, HEIC, WebP or GIF.")
        raise Invalid(cause) from error
    pixels.info.clear()
    pixels.save(saved := io.BytesIO(), "PNG" if is_drawing else "JPEG", quality=88)
    return saved.getvalue(), *(("png", "image/png") if is_drawing else ("jpg", "image/jpeg"))


def _pdf(content: bytes) -> bytes:
    import pikepdf

    try:
        with pikepdf.open(io.BytesIO(content)) as pdf:
            if "/Info" in pdf.trailer:
                del pdf.trailer["/Info"]
            for part in pdf.objects:
                _strip(part)
                if isinstance(part, pikepdf.Stream) and "/DCTDecode" in repr(part.get("/Filter")):
                    # A scanning app puts the camera's own JPEG in, with its location.
                    filters = part.Filter
                    part.Filter = list(filters)[:-1] if isinstance(filters, pikepdf.Array) else []
                    part.write(_without_exif(part.read_bytes()), filter=pikepdf.Name.DCTDecode)
            pdf.save(saved := io.BytesIO(), fix_metadata_version=False)
    except pikepdf.PasswordError as error:
        raise Invalid(_("The PDF has a password. Save it without one.")) from error
    except (pikepdf.PdfError, ValueError, RuntimeError) as error:
        raise Invalid(_("The PDF is damaged.")) from error
    return saved.getvalue()


def _strip(part: object, depth: int = 0) -> None:
    """The object and those written inside it. Any that it only refers to has its own turn."""
    import pikepdf

    inside = list(part) if isinstance(part, pikepdf.Array) else []
    if isinstance(part, pikepdf.Dictionary | pikepdf.Stream):
        for name in set(_PDF_EXTRAS).intersection(part.keys()):
            del part[name]
        inside = [value for _name, value in part.items()]
    for each in inside if depth < 50 else ():
        if not getattr(each, "is_indirect", True):
            _strip(each, depth + 1)


def _without_exif(jpeg: bytes) -> bytes:
    """Drop the segments for Exif and XMP (APP1), IPTC (APP13) and comments."""
    kept, at = [jpeg[:2]], 2
    while jpeg[at : at + 1] == b"\xff" and jpeg[at + 1 : at + 2] not in (b"\xda", b""):
        end = at + 2 + int.from_bytes(jpeg[at + 2 : at + 4])
        if jpeg[at + 1] not in (0xE1, 0xED, 0xFE):
            kept.append(jpeg[at:end])
        at = end
    return b"".join([*kept, jpeg[at:]])


def _recording(content: bytes, container: str) -> bytes:
    """The sound is copied as it is into a new container, which takes none of the tags."""
    import av

    saved, packets = io.BytesIO(), 0
    try:
        # Naming the container keeps FFmpeg from following a playlist to other files or hosts.
        with av.open(io.BytesIO(content), "r", container, metadata_errors="ignore") as given:
            cover = av.stream.Disposition.attached_pic
            if not given.streams.audio or any(
                cover not in v.disposition for v in given.streams.video
            ):
                raise Invalid(_("Videos cannot be kept here. Send a photo or a sound recording."))
            with av.open(saved, "w", container) as copy:
                sound = copy.add_stream_from_template(given.streams.audio[0])
                for packet in given.demux(given.streams.audio[0]):
                    if packet.dts is not None:
                        packet.stream, packets = sound, packets + 1
                        copy.mux(packet)
    except (av.FFmpegError, ValueError) as error:
        raise Invalid(_("The recording is damaged, or of a kind that cannot be kept.")) from error
    if not packets:
        raise Invalid(_("The recording has no sound in it."))
    return saved.getvalue()
