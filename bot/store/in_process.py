"""The store with no server: a Redis inside this process, whose lasting keys are in the data file.

A key is loaded when a command first names it, so start-up reads nothing. What a command changed is
written before any other task runs, so nobody can see a change that a kill would undo.
"""

import asyncio
import itertools
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import aclosing, asynccontextmanager, suppress
from typing import Any

import fakeredis
from cachetools import LRUCache
from redis import exceptions
from redis.asyncio import ConnectionPool, Redis

from adapters.tasks import wait_at_most
from bot.hosting.settings import SettingError
from bot.store.causes import DataFileError, OutageLog
from bot.store.data_file import DataFile, explained
from bot.store.entries import READS, Command, Entry, lasts

_FLUSH_SECONDS = 1  # the most that a power cut loses
_FLUSHES_A_SETTLE = 30  # commands wait during a settle, so it is rare
_MOST_KNOWN = 20_000  # a key that is forgotten is only loaded again
_UNCHANGING = {"GET", "GETRANGE", "MGET", "PTTL", "HGETALL", "ZRANGE", "ZRANGEBYSCORE", "ZCARD"}
_KEYLESS = {"SCRIPT LOAD", "PUBLISH", "SUBSCRIBE", "UNSUBSCRIBE"}
_OPTIONS: dict[str, Any] = {"protocol": 2, "driver_info": None, "socket_timeout": None}


@asynccontextmanager
async def open_in_process(file: DataFile, outages: OutageLog) -> AsyncIterator[Redis]:
    mirror, leaving = _Mirror(file, outages), asyncio.Event()
    pool = ConnectionPool(
        _Connection, max_connections=2**31, server=mirror.server, mirror=mirror, **_OPTIONS
    )
    client = _Client.from_pool(pool)
    assert isinstance(client, _Client)
    client.mirror = mirror
    settling = asyncio.create_task(mirror.keep_settling(leaving))
    try:
        async with aclosing(client):
            yield client
    finally:
        leaving.set()
        await settling


class _Mirror:
    """Keeps the keys in memory and those in the file the same."""

    def __init__(self, file: DataFile, outages: OutageLog) -> None:
        self.file = file
        self.server = fakeredis.FakeServer()
        self.turn = asyncio.Lock()  # to use the file
        self.undone_commits = 0
        self._outages = outages
        self._memory: Any = fakeredis.FakeRedisConnection(server=self.server, **_OPTIONS)
        self._known: LRUCache[bytes, Entry | None] = LRUCache(_MOST_KNOWN)  # as the file has them

    def load(self, keys: Iterable[bytes]) -> None:
        try:
            for key in filter(lasts, keys):
                if key not in self._known:
                    with explained(self.file.folder):
                        entry = self._known[key] = self.file.get(key)
                    self._run("DEL", key)
                    for command in entry.commands() if entry else ():
                        self._run(*command)
        except SettingError as error:
            raise self._failure(error) from None

    def save(self, keys: Sequence[bytes]) -> None:
        """If the disk refuses, the command is undone: its keys will be loaded again."""
        now = {key: self._read(key) for key in keys if lasts(key)}
        changes = {key: now[key] for key in now if self._known.get(key, ...) != now[key]}
        if not changes:
            return
        try:
            with explained(self.file.folder):
                self.file.write(changes)
        except SettingError as error:
            self._run("DEL", *keys)  # its receipt too
            for key in keys:
                self._known.pop(key, None)
            self.undone_commits += any(b":table:" in key for key in changes)
            raise self._failure(error) from None
        self._known.update(changes)
        self._outages.worked()

    async def keep_settling(self, leaving: asyncio.Event) -> None:
        for flushes in itertools.count(1):
            await wait_at_most(_FLUSH_SECONDS, leaving)
            last = leaving.is_set()
            try:
                with explained(self.file.folder):
                    await asyncio.to_thread(self.file.flush)
                    if last or flushes % _FLUSHES_A_SETTLE == 0:
                        self._run("DBSIZE")  # only this frees the keys that expired unread
                        async with self.turn:
                            await asyncio.to_thread(self.file.settle, last=last)
            except SettingError as error:
                self._failure(error)
            if last:
                return

    def _failure(self, error: SettingError) -> DataFileError:
        self._outages.failed(failure := DataFileError(str(error)))
        return failure

    def _read(self, key: bytes) -> Entry | None:
        expires = self._run("PEXPIRETIME", key)
        if (kind := self._run("TYPE", key).decode()) == "none":
            return None
        command, *rest = READS[kind]
        if not (value := self._run(command, key, *rest)) and value != b"":
            return None  # it has just expired
        items = [value] if kind == "string" else value
        return Entry(key, kind, items, None if expires < 0 else expires)

    def _run(self, *command: str | bytes | int) -> Any:
        self._memory.send_command(*command)
        return self._memory.read_response()


class _Connection(fakeredis.FakeAsyncRedisConnection):
    """With no time-out, sending runs the commands at once, and lets no other task in."""

    def __init__(self, mirror: _Mirror, **options: Any) -> None:
        super().__init__(**options)
        self._mirror = mirror
        self._packed: list[Command] = []  # one, or a pipeline's
        self._undone_when_subscribed: int | None = None

    def pack_command(self, *args: Any) -> list[bytes]:
        self._packed.append(args)
        return super().pack_command(*args)

    async def send_packed_command(self, command: Any, check_health: bool = True) -> None:
        commands, self._packed, mirror = self._packed, [], self._mirror
        await self.connect()  # type: ignore[no-untyped-call]
        if commands[0][0] == "SUBSCRIBE" and self._undone_when_subscribed is None:
            self._undone_when_subscribed = mirror.undone_commits
        named = [(each[0], key) for each in commands for key in _keys_in(each)]
        if not named:
            return await super().send_packed_command(command, check_health)
        async with mirror.turn:
            mirror.load(key for _, key in named)
            await super().send_packed_command(command, check_health)
            try:
                mirror.save([key for name, key in named if name not in _UNCHANGING])
            except DataFileError:
                for _ in commands:  # the replies say that it was done
                    with suppress(exceptions.ResponseError):
                        await self.read_response()
                raise

    async def read_response(self, *args: Any, **options: Any) -> Any:
        response = await super().read_response(*args, **options)
        if self._undone_when_subscribed not in (None, self._mirror.undone_commits):
            # This may announce a commit that was undone. A subscriber that is cut off reads afresh.
            await self.disconnect()
            raise exceptions.ConnectionError("A commit was undone")
        return response

    async def disconnect(self, *args: Any, **options: Any) -> None:
        self._undone_when_subscribed = None
        await super().disconnect(*args, **options)


class _Client(Redis):
    mirror: _Mirror

    async def execute_command(self, *args: Any, **options: Any) -> Any:
        await asyncio.sleep(0)  # as a socket would, or a long job would keep every move waiting
        return await super().execute_command(*args, **options)  # type: ignore[no-untyped-call]

    async def scan_iter(self, match: str, **_: Any) -> AsyncIterator[bytes]:  # type: ignore[override]
        """From the file, since memory has only the keys that have been used."""
        async with self.mirror.turn:
            with explained(self.mirror.file.folder):
                keys = self.mirror.file.keys(match)
        for key in keys:
            yield key


def _keys_in(command: Command) -> list[bytes]:
    """A value that only looks like a key costs a needless look, and does no harm."""
    name, *terms = command
    if name in _KEYLESS:
        return []
    if name in ("EVAL", "EVALSHA"):
        terms = terms[2 : 2 + int(terms[1])]
    words = (term.encode() if isinstance(term, str) else term for term in terms)
    return [word for word in words if isinstance(word, bytes) and word.startswith(b"tappo:")]
