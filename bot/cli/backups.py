"""`tappo backup` and `tappo restore`."""

import hashlib
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path

from bot.clock import HOUR
from bot.hosting.logs import configure_logs
from bot.hosting.settings import SettingError, Settings
from bot.store import data_file, embedded
from bot.store.backups import read_backup, write_backup
from bot.store.connection import Redis, open_data_file, open_redis
from bot.store.entries import Entry, any_data, finish_copy, read_entries, start_copy, wall_time
from bot.store.owner import OWNED_BY_WEB, is_owned_by_web, web_settings
from bot.store.redis_check import redis_explained


async def back_up(settings: Settings, path: Path, *, web: bool) -> None:
    """Someone with no token, whose bot has stored nothing, means the games of `tappo web`."""
    configure_logs(settings, only_warnings=True)
    entries = [] if web else await _read(settings)
    if web or not (settings.tokens or settings.redis_url or _any_data(entries)):
        settings = web_settings(settings)
        entries = await _read(settings)
        if not settings.redis_url and not is_owned_by_web(entries):
            entries.append(OWNED_BY_WEB)
    if not _any_data(entries):
        raise SettingError(f"There is nothing to back up in {_name(settings)}.")
    write_backup(path, entries)
    print(f"Saved {_contents(entries)} from {_name(settings)} in {path}.")


async def restore_backup(settings: Settings, path: Path) -> None:
    configure_logs(settings, only_warnings=True)
    entries = read_backup(path)
    if is_owned_by_web(entries):
        settings = web_settings(settings)
    if not await _write(settings, entries):
        setting = "REDIS_URL to an empty Redis"
        if not settings.redis_url:
            setting = "TAPPO_DATA_DIR to an empty folder"
        raise SettingError(
            f"Nothing was restored, because {_name(settings)} already holds data: set {setting}."
        )
    print(f"Restored {_contents(entries)} into {_name(settings)}.")


async def _read(settings: Settings) -> list[Entry]:
    folder = embedded.data_folder(settings)
    if not settings.redis_url and data_file.exists(folder):
        with data_file.reading(folder) as file:
            return file.entries()
    if not settings.redis_url and not embedded.has_games(folder):
        return []
    async with _server(settings) as redis:
        return await read_entries(redis)


async def _write(settings: Settings, entries: Sequence[Entry]) -> bool:
    """False if the store holds data."""
    folder = embedded.data_folder(settings)
    if not settings.redis_url and not embedded.find_server(folder):
        with open_data_file(folder) as file, data_file.explained(folder):
            if any_data(stale := file.keys()):
                return False
            file.write(dict.fromkeys(stale) | {entry.key: entry for entry in entries})
            return True
    source = hashlib.sha256(repr(entries).encode()).hexdigest()
    async with _server(settings) as redis:
        # Any later, a second try could erase games that were played on the half that arrived.
        if written := await start_copy(redis, entries, source, life=HOUR):
            await finish_copy(redis)
        return written


@asynccontextmanager
async def _server(settings: Settings) -> AsyncIterator[Redis]:
    with redis_explained(settings, "Then run this again."):
        async with open_redis(settings, log_outages=False) as redis:
            yield redis


def _any_data(entries: Sequence[Entry]) -> bool:
    return any_data(entry.key for entry in entries)


def _name(settings: Settings) -> str:
    return "the Redis at REDIS_URL" if settings.redis_url else str(embedded.data_folder(settings))


def _contents(entries: Sequence[Entry]) -> str:
    now = wall_time()
    keys = [entry.key for entry in entries if entry.expires is None or entry.expires > now]
    tables = sum(b"}:table:" in key for key in keys)
    records = sum(key.startswith((b"tappo:record:", b"tappo:settings:")) for key in keys)
    return f"the store (tables: {tables:,}; records and settings: {records:,})"
