"""Encrypts a backup's zip in the age format, which `age --decrypt` also opens."""

import hashlib
from io import BytesIO
from pathlib import Path
from typing import IO

import pyrage
from django.utils.translation import gettext as _

from learnmem.errors import Invalid, TooLarge

MAX_SIZE = 2 * 2**30
"""The size limit, since a backup is encrypted and decrypted in memory."""
SHORTEST_PASSPHRASE = 12
_START = b"age-encryption.org/"


def check_passphrase(passphrase: str) -> None:
    if len(passphrase) < SHORTEST_PASSPHRASE:
        cause = _("Use at least %d characters. A few words together work well.")
        raise Invalid(cause % SHORTEST_PASSPHRASE, "passphrase")


class LimitedBuffer(BytesIO):
    """A buffer for the zip to encrypt, which refuses to grow past the limit."""

    def write(self, content: bytes, /) -> int:  # type: ignore[override]
        if self.tell() + len(content) > MAX_SIZE:
            cause = _(
                "A backup past %d GB cannot be encrypted here. Make it with no passphrase, and "
                "encrypt it with `age --passphrase`."
            )
            raise TooLarge(cause % (MAX_SIZE // 2**30), "passphrase")
        return super().write(content)


def encrypt(zipped: LimitedBuffer, passphrase: str) -> bytes:
    return bytes(pyrage.passphrase.encrypt(zipped.getvalue(), passphrase))


def is_encrypted(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(len(_START)) == _START


def decrypt(path: Path, passphrase: str) -> IO[bytes]:
    try:
        return BytesIO(pyrage.passphrase.decrypt(path.read_bytes(), passphrase))
    except pyrage.DecryptError as error:
        raise Invalid(f"The passphrase is wrong, or {path} is damaged.") from error


def header_hash(file: IO[bytes]) -> str:
    """Returns a hash that identifies an encrypted file, whose start holds a random salt."""
    return hashlib.sha256(file.read(200)).hexdigest()
