"""Tables in Redis. A table and its next wake-up time share a cluster slot and a commit."""

import zlib
from typing import Literal, NamedTuple, cast

from bot.clock import DAY
from bot.store.connection import Redis
from bot.store.receipts import OnceScript

PARTITIONS = 16  # part of the key layout: changing it would strand every stored table
_WAKE_LIFE = 90 * DAY  # longer than any table's

# If another process committed first, returns what it stored.
_COMMIT = """
local stored = redis.call('GET', KEYS[1]) or ''
if stored ~= ARGV[1] then return stored end
if ARGV[2] == '' then redis.call('DEL', KEYS[1])
else redis.call('SET', KEYS[1], ARGV[2], 'PX', ARGV[3]) end
if ARGV[5] == '' then redis.call('ZREM', KEYS[2], ARGV[4])
else
  redis.call('ZADD', KEYS[2], ARGV[5], ARGV[4])
  redis.call('PEXPIRE', KEYS[2], ARGV[6])
end
return wrote(1)
"""

# Postponing the due tables keeps other processes off them, and makes them due again if we die.
_TAKE_DUE = """
local due = redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', ARGV[1], 'WITHSCORES', 'LIMIT', 0, ARGV[3])
for i = 1, #due, 2 do redis.call('ZADD', KEYS[1], ARGV[2], due[i]) end
return #due > 0 and wrote(due) or due
"""


class Due(NamedTuple):
    table: str
    at: int


def _partition(table: str) -> int:
    return zlib.crc32(table.encode()) % PARTITIONS


def _wake_key(partition: int) -> str:
    return f"tappo:{{{partition}}}:wake"


def table_key(table: str) -> str:
    return f"tappo:{{{_partition(table)}}}:table:{table}"


class TableStore:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._commit = OnceScript(redis, _COMMIT)
        self._take_due = OnceScript(redis, _TAKE_DUE)

    async def load(self, table: str) -> bytes:
        """The stored table, or nothing."""
        return cast(bytes | None, await self._redis.get(table_key(table))) or b""

    async def commit(
        self, table: str, old: bytes, new: bytes, *, life: int, wake: int | None
    ) -> Literal[True] | bytes:
        """Replace `old` by `new`, or return what is stored instead of `old`."""
        keys = table_key(table), _wake_key(_partition(table))
        when = "" if wake is None else wake
        reply = await self._commit(keys, [old, new, life, table, when, _WAKE_LIFE])
        return reply if isinstance(reply, bytes) else True

    async def take_due(self, partition: int, due_by: int, retry_at: int, most: int) -> list[Due]:
        due = await self._take_due([_wake_key(partition)], [due_by, retry_at, most])
        pairs = zip(due[::2], due[1::2], strict=True)
        return [Due(table.decode(errors="replace"), int(float(at))) for table, at in pairs]

    async def postpone(self, table: str, until: int) -> None:
        await self._redis.zadd(_wake_key(_partition(table)), {table: until}, xx=True)

    async def count(self) -> int:
        """How many tables are open or in play."""
        return sum([await self._redis.zcard(_wake_key(p)) for p in range(PARTITIONS)])
