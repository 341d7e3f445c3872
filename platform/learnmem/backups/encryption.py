"""A backup under a passphrase is its zip in the age format, which `age --decrypt` also opens."""

import hashlib
from io import BytesIO
from pathlib import Path
from typing import IO

import pyrage
from django.utils.translation import gettext as _

from learnmem.errors import Invalid, TooLarge

LARGEST = 2 * 2**30
"""It is encrypted and decrypted in memory."""
SHORTEST_PASSPHRASE = 12
_START = b"age-encryption.org/"


def check_passphrase(passphrase: str) -> None:
    if len(passphrase) < SHORTEST_PASSPHRASE:
        cause = _("Use at least %d characters. A few words together work well.")
        raise Invalid(cause % SHORTEST_PASSPHRASE, "passphrase")


class Capped(BytesIO):
    """Holds a zip that is to be encrypted."""

    def write(self, content: bytes, /) -> int:  # type: ignore[override]
        if self.tell() + len(content) > LARGEST:
            cause = _(
                "A backup past %d GB cannot be encrypted here. Make it with no passphrase, and "
                "encrypt it with `age --passphrase`."
            )
            raise TooLarge(cause % (LARGEST // 2**30), "passphrase")
        return super().write(content)


def encrypt(zipped: Capped, passphrase: str) -> bytes:
    return bytes(pyrage.passphrase.encrypt(zipped.getvalue(), passphrase))


def is_encrypted(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(len(_START)) == _START


def decrypt(path: Path, passphrase: str) -> IO[bytes]:
    try:
        return BytesIO(pyrage.passphrase.decrypt(path.read_bytes(), passphrase))
    except pyrage.DecryptError as error:
        raise Invalid(f"The passphrase is wrong, or {path} is damaged.") from error


def header_of(file: IO[bytes]) -> str:
    """It starts with a random salt, so no two files have the same."""
    return hashlib.sha256(file.read(200)).hexdigest()
