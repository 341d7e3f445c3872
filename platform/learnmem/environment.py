"""Turns the LEARNMEM_* variables into settings, and prepares the data folder."""

import json
import os
import re
import secrets
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote, urlsplit

import dj_database_url
from django.core.exceptions import ImproperlyConfigured
from platformdirs import user_data_path

from learnmem import disk

SQLITE_FILE = "learnmem.sqlite3"
KEY_FILE = "secret-key"
MOVED_FILE = "moved-to-postgresql"


def variable(name: str, default: str = "") -> str:
    return os.environ.get(f"LEARNMEM_{name}", "").strip() or default


def switch(name: str, *, default: bool) -> bool:
    value = variable(name, "on" if default else "off").lower()
    if value not in ("on", "off"):
        raise ImproperlyConfigured(f"LEARNMEM_{name} must be on or off, not {value!r}.")
    return value == "on"


def data_folder() -> Path:
    """Returns the data folder, after creating it and closing it to other users."""
    folder = Path(variable("DATA_DIR") or user_data_path("learnmem")).expanduser().resolve()
    try:
        folder.mkdir(0o700, parents=True, exist_ok=True)  # Windows heeds this mode, but not chmod
        folder.chmod(0o700)
    except OSError as error:
        raise ImproperlyConfigured(
            f"Cannot use {folder} as the data folder: {error.strerror}. Set LEARNMEM_DATA_DIR."
        ) from error
    return folder


def secret_key(folder: Path) -> str:
    path = folder / KEY_FILE
    if not path.exists():
        with disk.locked(folder / "secret-key.lock"):  # processes that start together share a key
            if not path.exists():
                disk.write_atomically(path, secrets.token_urlsafe(48))
    return path.read_text("utf-8").strip()


def database(folder: Path) -> dict[str, Any]:
    url = variable("DATABASE_URL")
    if not url and (folder / MOVED_FILE).exists():  # the old database would undo what came since
        raise ImproperlyConfigured(
            "This data has moved to PostgreSQL, so set LEARNMEM_DATABASE_URL. To use SQLite again, "
            f"delete {folder / MOVED_FILE}, and restore a new backup."
        )
    if not url:
        return {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": folder / SQLITE_FILE,
            "CONN_MAX_AGE": None,
            "OPTIONS": {
                # SQLite has no row locks: taking the write lock at BEGIN stands in for them.
                "transaction_mode": "IMMEDIATE",
                "timeout": 30,
                "init_command": "PRAGMA journal_mode=WAL; PRAGMA secure_delete=ON",
            },
        }
    if not url.startswith(("postgres://", "postgresql://")):
        raise ImproperlyConfigured(
            "LEARNMEM_DATABASE_URL must start with postgresql://. Leave it unset for SQLite."
        )
    try:
        given = dj_database_url.parse(url, conn_max_age=600, conn_health_checks=True)
    except ValueError as error:
        raise ImproperlyConfigured(f"LEARNMEM_DATABASE_URL cannot be read: {error}") from error
    usual = {"application_name": "learnmem", "connect_timeout": 10}
    return {**given, "OPTIONS": usual | (given.get("OPTIONS") or {})}


def public_url() -> str:
    url = variable("PUBLIC_URL").rstrip("/")
    if url and not re.fullmatch(r"https?://([\w.-]+|\[[0-9a-fA-F:]+\])(:[0-9]{1,5})?", url):
        raise ImproperlyConfigured(
            "LEARNMEM_PUBLIC_URL must be an address with no path, such as https://learn.example.org."
        )
    return url


def storage() -> dict[str, Any]:
    usual = '{"BACKEND": "django.core.files.storage.FileSystemStorage"}'
    with suppress(ValueError):
        if isinstance(given := json.loads(variable("STORAGE", usual)), dict) and "BACKEND" in given:
            return given
    raise ImproperlyConfigured(
        'LEARNMEM_STORAGE must be JSON, such as {"BACKEND": "a.Storage", "OPTIONS": {}}.'
    )


class MailServer(NamedTuple):
    scheme: str = ""
    host: str = ""
    port: int = 0
    user: str = ""
    password: str = ""


def mail_server() -> MailServer:
    if not (url := variable("EMAIL_URL")):
        return MailServer()
    ports = {"smtp": 25, "smtp+tls": 587, "smtps": 465}
    try:
        parts = urlsplit(url)
        user, password = unquote(parts.username or ""), unquote(parts.password or "")
        usual = ports[parts.scheme]
        server = MailServer(parts.scheme, parts.hostname or "", parts.port or usual, user, password)
    except (KeyError, ValueError):
        server = MailServer()
    if not server.host:
        raise ImproperlyConfigured(
            "LEARNMEM_EMAIL_URL must be smtp+tls://USER:PASSWORD@HOST, smtps://… or smtp://…."
        )
    if "@" not in variable("EMAIL_FROM", server.user):
        raise ImproperlyConfigured("Set LEARNMEM_EMAIL_FROM to the address that mail comes from.")
    return server
