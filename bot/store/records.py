"""Small records in Redis, each under its own key and changed by compare-and-set."""

from collections.abc import Callable
from typing import Generic, TypeVar, cast

import structlog

from adapters.events import Chat
from bot.clock import DAY, HOUR
from bot.model.records import (
    Board,
    ChatSettings,
    Listener,
    PersonIndex,
    Preferences,
    Record,
)
from bot.store.connection import Redis
from bot.store.erasures import PendingErasures
from bot.store.formats import Format, LaterFormat, Unreadable
from bot.store.receipts import OnceScript

log = structlog.get_logger()

T = TypeVar("T")

_SWAP = """
if (redis.call('GET', KEYS[1]) or '') ~= ARGV[1] then return 0 end
if ARGV[2] == '' then redis.call('DEL', KEYS[1])
elseif ARGV[3] == '0' then redis.call('SET', KEYS[1], ARGV[2])
else redis.call('SET', KEYS[1], ARGV[2], 'PX', ARGV[3]) end
return wrote(1)
"""

INDEX_LIFE = 60 * DAY
NOTIFY_LIFE = 30 * DAY
LEAGUE_LIFE = 400 * DAY  # after its last game


class RecordStore(Generic[T]):
    """A missing record reads as `kind()`, and one that equals `kind()` is not stored."""

    def __init__(self, redis: Redis, name: str, kind: type[T], life: int = 0) -> None:
        self._redis = redis
        self._swap = OnceScript(redis, _SWAP)
        self._prefix = f"tappo:{name}:"
        self._kind = kind
        self._format = Format(kind)
        self._life = life

    async def get(self, key: str) -> T:
        return self._read(await self.stored(key))

    async def update(self, key: str, change: Callable[[T], T]) -> T:
        """Store `change(record)` and reset its expiry. Returns the record that it replaced."""
        while True:
            stored = await self.stored(key)
            new = change(self._read(stored, to_replace=True))
            written = b"" if new == self._kind() else self._format.write(new)
            if await self._swap([self._prefix + key], [stored, written, self._life]):
                return self._read(stored)

    async def put(self, key: str, record: T) -> None:
        await self.update(key, lambda _: record)

    async def take(self, key: str) -> T:
        return await self.update(key, lambda _: self._kind())

    async def move(self, key: str, to: str) -> T:
        """Give a record, if there is one, another key. Returns what that key then holds."""
        if (record := await self.get(key)) != self._kind():
            await self.put(to, record)
            await self.erase(key)
        return await self.get(to)

    async def erase(self, key: str) -> None:
        """Unlike `update`, this also works on a record that a later release wrote."""
        await self._redis.delete(self._prefix + key)

    async def renew(self, key: str) -> None:
        await self._redis.pexpire(self._prefix + key, self._life)

    async def stored(self, key: str) -> bytes:
        """Its bytes, whether or not they can be read."""
        return cast(bytes | None, await self._redis.get(self._prefix + key)) or b""

    def _read(self, stored: bytes, *, to_replace: bool = False) -> T:
        """A damaged record may be replaced, but not one that a later release can still read."""
        try:
            return self._format.read(stored) if stored else self._kind()
        except Unreadable as error:
            if to_replace and isinstance(error, LaterFormat):
                raise
            log.error("unreadable record", kind=self._prefix, why=str(error))
            return self._kind()


class RecordStores:
    """One store for each kind of record."""

    def __init__(self, redis: Redis) -> None:
        self.table_at = RecordStore(redis, "place", str, INDEX_LIFE)
        self.night_at = RecordStore(redis, "night", str, INDEX_LIFE)
        # Where a forum has had tables.
        self.topics = RecordStore(redis, "topics", list[str], INDEX_LIFE)
        # Where a server has had tables, latest last.
        self.server_places = RecordStore(redis, "places", list[Chat], INDEX_LIFE)
        self.invites = RecordStore(redis, "invite", str, INDEX_LIFE)
        self.short_codes = RecordStore(redis, "code", str, HOUR)
        self.person_index = RecordStore(redis, "where", PersonIndex, INDEX_LIFE)
        self.listeners = RecordStore(redis, "notify", dict[str, Listener], NOTIFY_LIFE)
        self.preferences = RecordStore(redis, "settings:person", Preferences)
        self.chat_settings = RecordStore(redis, "settings:chat", ChatSettings)
        self.records = RecordStore(redis, "record:person", Record)
        self.boards = RecordStore(redis, "record:chat", Board)
        # The names of the leagues that a person is in, latest last.
        self.leagues_of = RecordStore(redis, "leagues", list[str], LEAGUE_LIFE + INDEX_LIFE)
        self.erasures = PendingErasures(redis)

    async def stop_listening(self, chat: str, person: str) -> None:
        await self.listeners.update(
            chat, lambda listeners: {key: x for key, x in listeners.items() if key != person}
        )

    async def leave_board(self, chat: str, person: str) -> None:
        def remove(board: Board) -> Board:
            board.tallies.pop(person, None)
            return board

        await self.boards.update(chat, remove)

    async def erase_records(self, person: str, *boards: str) -> None:
        """Their own record, and their line on `boards` and on each board that it names."""
        for chat in {*boards, *(await self.records.get(person)).boards}:
            await self.leave_board(chat, person)
        await self.records.erase(person)
