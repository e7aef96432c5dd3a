"""What /forgetme could not erase because it cannot be read, kept until some release can."""

from contextlib import suppress
from typing import cast

from msgspec import Struct

from bot.store.connection import Redis
from bot.store.formats import Format, Unreadable

_KEY = "tappo:erasures"


class Erasure(Struct, omit_defaults=True):
    """Where a person may still be named. It lists nothing that they join afterwards."""

    person: str
    tables: list[str] = []
    awaited: list[str] = []
    boards: list[str] = []
    # As they were stored. They alone say which other tables, chats and boards name the person.
    index: bytes = b""
    record: bytes = b""

    @property
    def done(self) -> bool:
        return self == Erasure(self.person)


_FORMAT = Format(Erasure)


class PendingErasures:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis

    async def all(self) -> dict[bytes, Erasure]:
        """By what `remove` wants. A later release's own are left for it."""
        found = {}
        for stored in cast(list[bytes], await self._redis.zrangebyscore(_KEY, 0, 0)):
            with suppress(Unreadable):
                found[stored] = _FORMAT.read(stored)
        return found

    async def add(self, erasure: Erasure) -> None:
        await self._redis.zadd(_KEY, {_FORMAT.write(erasure): 0})

    async def remove(self, stored: bytes) -> None:
        await self._redis.zrem(_KEY, stored)
