"""The SQLite file in the data folder, which holds the lasting keys when there is no server."""

import errno
import math
import os
import sqlite3
import time
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path

import msgspec

from bot.hosting.settings import SettingError
from bot.store.entries import Entry, Kind, wall_time

_NAME = "games.sqlite"
_VERSION = 1
_WAIT_SECONDS = 1  # for a process that is just ending to give up its lock

# `secure_delete` misses the copies that SQLite leaves as it moves rows between pages. Only building
# the file anew removes those, and moves wait meanwhile. So it is done at start-up, daily, and soon
# after one of these keys is deleted, which is how every erasure ends.
_PERSONAL = b"tappo:where:", b"tappo:record:", b"tappo:settings:"
_REBUILD_SECONDS, _REBUILD_SECONDS_IF_ERASED = 86_400, 60

_SCHEMA = f"""
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;  -- a commit survives a kill, and after `flush` a power cut
PRAGMA wal_autocheckpoint = 0;  -- it would wait for the disk in the middle of a move
PRAGMA secure_delete = ON;
PRAGMA temp_store = MEMORY;
BEGIN;
CREATE TABLE IF NOT EXISTS keys (
  key BLOB PRIMARY KEY, kind TEXT NOT NULL, expires INTEGER, items BLOB NOT NULL
);
CREATE INDEX IF NOT EXISTS by_expiry ON keys (expires);
PRAGMA user_version = {_VERSION};
COMMIT;
PRAGMA busy_timeout = 0;  -- `settle` leaves a backup in peace, and comes back later
"""
_ALIVE = "(expires IS NULL OR expires > ?)"
_SELECT = f"SELECT key, kind, expires, items FROM keys WHERE {_ALIVE}"
_PUT = """
INSERT INTO keys VALUES (?, ?, ?, ?) ON CONFLICT (key) DO UPDATE
SET kind = excluded.kind, expires = excluded.expires, items = excluded.items
"""

_encode = msgspec.msgpack.Encoder().encode
_decode = msgspec.msgpack.Decoder(list[bytes]).decode


class DataFile:
    def __init__(self, database: sqlite3.Connection, folder: Path) -> None:
        self.folder = folder
        self._database = database
        self._settled = -1  # how many changes had been made by then
        self._rebuilt = -math.inf
        self._erased = False

    def get(self, key: bytes) -> Entry | None:
        row = self._database.execute(f"{_SELECT} AND key = ?", (wall_time(), key)).fetchone()
        return _entry(*row) if row else None

    def entries(self) -> list[Entry]:
        """As they were at one moment, even while a bot writes."""
        return [_entry(*row) for row in self._database.execute(_SELECT, (wall_time(),))]

    def keys(self, pattern: str = "*") -> list[bytes]:
        query = f"SELECT key FROM keys WHERE CAST(key AS TEXT) GLOB ? AND {_ALIVE}"
        return [key for (key,) in self._database.execute(query, (pattern, wall_time()))]

    def write(self, changes: Mapping[bytes, Entry | None]) -> None:
        """All of them or none. `None` deletes."""
        with self._database as database:
            for key, entry in changes.items():
                if entry:
                    row = key, entry.kind, entry.expires, _encode(entry.items)
                    database.execute(_PUT, row)
                else:
                    database.execute("DELETE FROM keys WHERE key = ?", (key,))
                    self._erased |= key.startswith(_PERSONAL)

    def flush(self) -> None:
        """Wait until the disk has the log of changes. Another thread may go on writing."""
        with (self.folder / f"{_NAME}-wal").open("r+b") as log:
            os.fsync(log.fileno())

    def settle(self, *, last: bool) -> None:
        """Drop what has expired, and empty the log, which holds old values."""
        with self._database as database:
            database.execute("DELETE FROM keys WHERE expires <= ?", (wall_time(),))
        soon = 0 if last else _REBUILD_SECONDS_IF_ERASED
        if time.monotonic() - self._rebuilt >= (soon if self._erased else _REBUILD_SECONDS):
            self._rebuilt, self._settled = time.monotonic(), -1
            database.execute("VACUUM")
            self._erased = False
        if database.total_changes != self._settled:
            busy, _, _ = database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
            # The first write to an empty log also waits for the disk. Let it not be a move's.
            database.execute(f"PRAGMA user_version = {_VERSION}")
            self._settled = -1 if busy else database.total_changes


def exists(folder: Path) -> bool:
    return os.path.exists(folder / _NAME)  # noqa: PTH110 - pathlib raises in a closed folder


@contextmanager
def reading(folder: Path) -> Iterator[DataFile]:
    """The folder's file, which must exist. A bot may be using it."""
    with explained(folder), _connect(folder) as database:
        if not _version(database):  # its first start was cut short
            database.executescript(_SCHEMA)
        yield DataFile(database, folder)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keep other writers out, by SQLite's own lock: every system has it, and a kill drops it."""
    with explained(folder):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock = sqlite3.connect(folder / "games.lock", timeout=_WAIT_SECONDS)
    with closing(lock):
        with explained(folder):
            lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        yield


@contextmanager
def writing(folder: Path) -> Iterator[DataFile]:
    """The folder's file, made if need be. The caller has `locked` the folder."""
    with explained(folder):
        (folder / _NAME).touch(mode=0o600)  # it holds hands and seats' tokens
    with _connect(folder) as database:
        with explained(folder):
            database.executescript(_SCHEMA)
        yield DataFile(database, folder)


def remove(folder: Path) -> None:
    with explained(folder):
        for suffix in ("", "-wal", "-shm"):
            (folder / f"{_NAME}{suffix}").unlink(missing_ok=True)


@contextmanager
def explained(folder: Path) -> Iterator[None]:
    """Turns what the disk refuses into a sentence for the host."""
    try:
        yield
    except (OSError, sqlite3.Error, msgspec.DecodeError) as error:
        raise SettingError(_advice(folder, error)) from None


def cannot_write(folder: Path) -> str:
    return (
        f"Games cannot be kept in {folder}: let this user write there,"
        " or set TAPPO_DATA_DIR to another folder."
    )


def _advice(folder: Path, error: Exception) -> str:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    if code == sqlite3.SQLITE_BUSY:
        return (
            f"Another Tappo process is using {folder}: stop it first,"
            " or set TAPPO_DATA_DIR to another folder."
        )
    # SQLite reports a quota, and a full disk under its index, as plain I/O errors.
    full = getattr(error, "errno", None) in (errno.ENOSPC, errno.EDQUOT)
    if full or code in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR):
        return (
            f"The disk that holds {folder} is full or failing: free some space,"
            " or move the folder to another disk and name it in TAPPO_DATA_DIR."
        )
    if isinstance(error, OSError) or code in (sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY):
        return cannot_write(folder)
    return (
        f"{folder / _NAME} is damaged: set TAPPO_DATA_DIR to another folder,"
        " and bring a backup there with `tappo restore`."
    )


@contextmanager
def _connect(folder: Path) -> Iterator[sqlite3.Connection]:
    with explained(folder):
        database = sqlite3.connect(folder / _NAME, timeout=_WAIT_SECONDS, check_same_thread=False)
    with closing(database):
        with explained(folder):
            version = _version(database)
        if version > _VERSION:
            raise SettingError(
                f"A later release wrote the games in {folder}: run that release,"
                " or set TAPPO_DATA_DIR to another folder."
            )
        yield database


def _version(database: sqlite3.Connection) -> int:
    return int(database.execute("PRAGMA user_version").fetchone()[0])


def _entry(key: bytes, kind: Kind, expires: int | None, items: bytes) -> Entry:
    return Entry(key, kind, _decode(items), expires)
