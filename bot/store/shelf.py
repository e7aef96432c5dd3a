"""A family of small records, each under its own key and changed by compare-and-set."""

from collections.abc import Callable
from typing import Generic, TypeVar, cast

import structlog

from bot.store.connection import Redis
from bot.store.formats import Format, LaterFormat, Unreadable
from bot.store.script import Script

log = structlog.get_logger()

T = TypeVar("T")

_SWAP = Script("""
if (redis.call('GET', KEYS[1]) or '') ~= ARGV[1] then return 0 end
if ARGV[2] == '' then redis.call('DEL', KEYS[1])
elseif ARGV[3] == '0' then redis.call('SET', KEYS[1], ARGV[2])
else redis.call('SET', KEYS[1], ARGV[2], 'PX', ARGV[3]) end
return 1
""")


class Shelf(Generic[T]):
    """A missing record reads as `kind()`, and one that equals `kind()` is not stored."""

    def __init__(self, redis: Redis, name: str, kind: type[T], life: int = 0) -> None:
        self._redis = redis
        self._prefix = f"tappo:{name}:"
        self._kind = kind
        self._format = Format(kind)
        self._life = life

    async def get(self, key: str) -> T:
        return self._read(await self._stored(key))

    async def update(self, key: str, change: Callable[[T], T]) -> T:
        """Store `change(record)` and start its life anew. Returns the record that it replaced."""
        while True:
            stored = await self._stored(key)
            new = change(self._read(stored, to_replace=True))
            written = b"" if new == self._kind() else self._format.write(new)
            if await _SWAP(self._redis, [self._prefix + key], stored, written, self._life):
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
        """Whichever release wrote it."""
        await self._redis.delete(self._prefix + key)

    async def renew(self, key: str) -> None:
        await self._redis.pexpire(self._prefix + key, self._life)

    async def _stored(self, key: str) -> bytes:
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
