"""The file that `tappo backup` writes: gzip, whose checksum shows any cut, around the entries."""

import gzip
import os
import tempfile
import zlib
from collections.abc import Sequence
from pathlib import Path

from bot.hosting.settings import SettingError
from bot.store.entries import Entry
from bot.store.formats import Format, LaterFormat, Unreadable

_TITLE = b"Tappo backup\n"
_FORMAT = Format(list[Entry])
_BROKEN = EOFError, gzip.BadGzipFile, zlib.error


def write_backup(path: Path, entries: Sequence[Entry]) -> None:
    """An earlier backup of that name is replaced only by a whole one, and no other file is."""
    try:
        if path.exists() and not (path.is_file() and _may_replace(path)):
            raise SettingError(f"{path} exists and is not a Tappo backup: choose another name.")
        handle, draft = tempfile.mkstemp(dir=path.parent, prefix="tappo-")  # for this user alone
        try:
            with os.fdopen(handle, "wb") as file:
                file.write(gzip.compress(_TITLE + _FORMAT.write(list(entries)), compresslevel=6))
                file.flush()
                os.fsync(handle)
            Path(draft).replace(path)
        finally:
            Path(draft).unlink(missing_ok=True)
    except OSError as error:
        raise SettingError(f"{path} cannot be written: {error.strerror}.") from None


def read_backup(path: Path) -> list[Entry]:
    try:
        with gzip.open(path) as file:
            if not _has_title(file):
                raise SettingError(f"{path} is not a file that `tappo backup` wrote.")
            return _FORMAT.read(file.read())
    except LaterFormat:
        raise SettingError(f"A later release wrote {path}: restore it with that one.") from None
    except (*_BROKEN, Unreadable):
        raise SettingError(f"{path} is cut short or damaged: use another copy.") from None
    except OSError as error:
        raise SettingError(f"{path} cannot be read: {error.strerror}.") from None


def _may_replace(path: Path) -> bool:
    with gzip.open(path) as file:
        return _has_title(file) or path.stat().st_size == 0


def _has_title(file: gzip.GzipFile) -> bool:
    try:
        return file.read(len(_TITLE)) == _TITLE
    except _BROKEN:
        return False
