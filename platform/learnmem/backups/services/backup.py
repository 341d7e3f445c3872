"""Makes a backup while the server keeps running."""

import os
import shutil
from contextlib import suppress
from datetime import timedelta
from pathlib import Path
from typing import IO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from django.apps import apps
from django.conf import settings
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Model
from pydantic_core import to_json

from learnmem import clock
from learnmem.audit import journal
from learnmem.backups import encryption
from learnmem.backups.manifest import (
    MANIFEST,
    Manifest,
    Table,
    file_member,
    models_at,
    table_member,
)
from learnmem.databases.batches import snapshot
from learnmem.files import store
from learnmem.policy import Policy
from learnmem.rows import new_id

KEEP_DAYS = 30


def back_up(
    path: Path, keep_days: int = KEEP_DAYS, *, is_automatic: bool = False, passphrase: str = ""
) -> Manifest:
    """Writes a backup. An automatic one omits uploaded files, which no migration changes."""
    draft, where = draft_path(path), str(path.resolve())
    try:
        with draft.open("w+b") as file:
            manifest = write_backup(file, passphrase, where, keep_days, is_automatic=is_automatic)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    return manifest


def write_backup(
    file: IO[bytes], passphrase: str, path: str, keep_days: int, *, is_automatic: bool = False
) -> Manifest:
    """Writes a backup, and notes it in the journal. `path` is "" for a download."""
    now = clock.now()
    mark = journal.BackupMark(
        backup=new_id(),
        created_at=now,
        expires_at=now + timedelta(days=keep_days),
        path=path,
        is_automatic=is_automatic,
        is_finished=False,
    )
    journal.append(mark)  # first, so that the receipt of an erasure meanwhile mentions it
    in_memory = encryption.LimitedBuffer()
    with ZipFile(in_memory if passphrase else file, "w", ZIP_DEFLATED, compresslevel=3) as archive:
        manifest = _fill(archive, mark)
    if passphrase:
        file.write(encryption.encrypt(in_memory, passphrase))
    file.flush()
    os.fsync(file.fileno())
    file.seek(0)
    header = encryption.header_hash(file) if passphrase else ""
    journal.append(mark.model_copy(update={"is_finished": True, "header": header}))
    return manifest


def draft_path(path: Path) -> Path:
    return path.with_name(f"{path.name}.part")


def _fill(archive: ZipFile, mark: journal.BackupMark) -> Manifest:
    with snapshot():
        migrations = sorted(MigrationRecorder(connection).applied_migrations())
        models = {model._meta.label_lower: model for model in models_at(migrations)}
        tables = {
            label: _add_table(archive, model, is_download=not mark.path)
            for label, model in models.items()
            if _is_backed_up(model)
        }
        blobs = None if mark.is_automatic else models.get("blobs.blob")
        stored = list(blobs._base_manager.values_list("id", flat=True)) if blobs else []
    manifest = Manifest(
        id=mark.backup,
        created_at=mark.created_at,
        secret_key=settings.SECRET_KEY,
        migrations=migrations,
        tables=tables,
        files=[blob_id for blob_id in stored if _add_file(archive, blob_id)],
    )
    archive.writestr(MANIFEST, manifest.model_dump_json())
    return manifest


def _policy_of(model: type[Model]) -> Policy | None:
    with suppress(LookupError):
        return getattr(apps.get_model(model._meta.label), "policy", None)
    return None


def _is_backed_up(model: type[Model]) -> bool:
    """Django's own tables are left out: only sessions are used, and those must not return."""
    if model._meta.app_label in ("auth", "contenttypes", "sessions"):
        return False
    return not (policy := _policy_of(model)) or policy.is_backed_up


def _add_table(archive: ZipFile, model: type[Model], *, is_download: bool) -> Table:
    left_out = policy.left_out_of_backups if (policy := _policy_of(model)) else ()
    columns = [f.attname for f in model._meta.concrete_fields if f.name not in left_out]
    included, rows = model._base_manager.all(), 0
    if is_download and policy and policy.left_out_of_downloads:
        included = included.exclude(policy.left_out_of_downloads)
    with archive.open(table_member(model._meta.label_lower), "w", force_zip64=True) as member:
        for row in included.values_list(*columns).iterator(2000):
            member.write(to_json(row) + b"\n")
            rows += 1
    return Table(columns=columns, rows=rows)


def _add_file(archive: ZipFile, blob_id: str) -> bool:
    """Returns False if the file is missing, as when it was forgotten a moment ago."""
    try:
        file = store.open_file(blob_id)
    except FileNotFoundError:
        return False
    with file, archive.open(ZipInfo(file_member(blob_id)), "w") as member:  # already compressed
        shutil.copyfileobj(file, member)
    return True
