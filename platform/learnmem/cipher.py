"""Encrypts short texts with the server's key, so that no file holds them in the clear."""

from base64 import urlsafe_b64encode

from cryptography.fernet import Fernet, InvalidToken
from django.utils.crypto import salted_hmac


def seal(text: str) -> str:
    return _cipher().encrypt(text.encode()).decode()


def unseal(sealed: str) -> str | None:
    """Returns the text, or None if the server's key has changed since it was sealed."""
    try:
        return _cipher().decrypt(sealed).decode()
    except InvalidToken:
        return None


def _cipher() -> Fernet:
    return Fernet(urlsafe_b64encode(salted_hmac("sealing", "", algorithm="sha256").digest()))
