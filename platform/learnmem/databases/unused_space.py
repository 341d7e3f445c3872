"""Zeroes the unused space in an SQLite file's pages, a few megabytes at a time.

`secure_delete` zeroes a row that is deleted, but not the copy that stays behind when SQLite moves
a row to another page. VACUUM would remove those, and would hold up every writer meanwhile.

Only bytes that the file format marks as unused are written, and only while this holds the write
lock and the log is wholly in the file, so that nothing else can be writing there. It runs as a
program of its own, since closing the file would drop every lock that the server holds on it.
See https://www.sqlite.org/fileformat2.html.
"""

import os
import sqlite3
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from struct import unpack_from
from typing import IO

BYTES_AT_ONCE = 16 * 2**20
PAUSE = 0.11
"""Just over the 0.1 seconds after which a waiting writer tries the lock again."""
HEADER_SIZES = {2: 12, 5: 12, 10: 8, 13: 8}
"""The header size of a B-tree page, by its first byte. Other pages start with a page number."""
MOST_PAGES = 2**25
"""In a larger file, a page number could be mistaken for one of those first bytes."""
LOCK_BYTES_AT = 2**30
BUSY = 75


class Busy(Exception):
    """A long reader or a flood of writes is in the way. Try again later."""


def unused_in(page: bytes) -> Iterator[tuple[int, int]]:
    """Yields a page's unused ranges: the gap after its cell pointers, and each free block."""
    if page[0] in HEADER_SIZES:
        block, cells, content = unpack_from(">HHH", page, 1)
        yield HEADER_SIZES[page[0]] + 2 * cells, content or len(page)
        while block:
            following, size = unpack_from(">HH", page, block)
            yield block + 4, block + size
            block = following if following > block else 0


def zero_unused_space(path: Path) -> None:
    with (
        path.open("r+b", buffering=0) as file,
        closing(sqlite3.connect(path, timeout=30, isolation_level=None)) as writer,
        closing(sqlite3.connect(path, isolation_level=None)) as checkpointer,
    ):
        [size] = writer.execute("PRAGMA page_size").fetchone()
        done, generation = 1, None  # the first page holds the schema
        while True:
            with _write_lock(writer, checkpointer):
                [count] = writer.execute("PRAGMA page_count").fetchone()
                if count >= MOST_PAGES or writer.execute("PRAGMA auto_vacuum").fetchone()[0]:
                    raise ValueError("The file is too large, or has auto_vacuum on.")
                # Between two turns, SQLite may have moved a page into the part that is done.
                before, (generation, rewritten) = generation, _read_wal(path, size)
                if before is not None and (generation is None or (generation - before) % 2**32 > 1):
                    raise Busy
                last = min(count, done + BYTES_AT_ONCE // size)
                for number in {
                    *range(done + 1, last + 1),
                    *(n for n in rewritten if 1 < n <= done),
                }:
                    _zero_page(file, (number - 1) * size, size)
            if (done := last) == count:
                break
            time.sleep(PAUSE)
        os.fsync(file.fileno())


@contextmanager
def _write_lock(writer: sqlite3.Connection, checkpointer: sqlite3.Connection) -> Iterator[None]:
    """Holds the write lock with the WAL checkpointed. Its commit clears other page caches."""
    writer.execute("BEGIN IMMEDIATE")
    [version] = writer.execute("PRAGMA user_version").fetchone()
    writer.execute(f"PRAGMA user_version = {version}")
    for _try in range(20):
        is_busy, frames, copied = checkpointer.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchone()
        if not is_busy and frames == copied:
            break
        time.sleep(0.01)
    else:
        raise Busy
    yield
    writer.execute("COMMIT")


def _read_wal(path: Path, page_size: int) -> tuple[int | None, set[int]]:
    """Returns the WAL's first salt, which rises by one at each restart, and its page numbers."""
    with Path(f"{path}-wal").open("rb") as log:
        header, pages = log.read(32), set()
        while len(frame := log.read(24)) == 24 and frame[8:16] == header[16:24]:
            pages.add(int.from_bytes(frame[:4]))
            log.seek(page_size, os.SEEK_CUR)
    return (int.from_bytes(header[16:20]) if header else None), pages


def _zero_page(file: IO[bytes], offset: int, size: int) -> None:
    file.seek(offset)
    page = file.read(size) if offset != LOCK_BYTES_AT else b""
    for start, end in unused_in(page) if len(page) == size else ():
        if start < end <= size and page.count(0, start, end) < end - start:
            file.seek(offset + start)
            file.write(bytes(end - start))


if __name__ == "__main__":
    try:
        zero_unused_space(Path(sys.argv[1]))
    except Busy:
        sys.exit(BUSY)
