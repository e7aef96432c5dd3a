"""Tables in Redis. A table and its next wake-up time share a cluster slot and a commit.

An urgent table's time is also in a second set, where it does not queue behind a backlog.
"""

import zlib
from typing import Literal, NamedTuple, cast

from bot.clock import DAY
from bot.store.connection import Redis
from bot.store.receipts import OnceScript

PARTITIONS = 16  # part of the key layout: changing it would strand every stored table
_WAKE_LIFE = 90 * DAY  # longer than any table's
_URGENT_UNTIL = "tappo:urgent"

# If another process committed first, returns what it stored.
_COMMIT = """
local stored = redis.call('GET', KEYS[1]) or ''
if stored ~= ARGV[1] then return stored end
if ARGV[2] == '' then redis.call('DEL', KEYS[1])
else redis.call('SET', KEYS[1], ARGV[2], 'PX', ARGV[3]) end
local function wake(key, at)
  if at == '' then redis.call('ZREM', key, ARGV[4])
  elseif redis.call('ZADD', key, at, ARGV[4]) == 1 or key == KEYS[2] then
    redis.call('PEXPIRE', key, ARGV[6])
  end
end
wake(KEYS[2], ARGV[5])
wake(KEYS[3], ARGV[7])
if ARGV[8] ~= '' then redis.pcall('PUBLISH', ARGV[8], ARGV[2]) end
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


def partition_of(table: str) -> int:
    return zlib.crc32(table.encode()) % PARTITIONS


def _wake_key(partition: int, urgent: bool = False) -> str:
    return f"tappo:{{{partition}}}:{'urgent' if urgent else 'wake'}"


def table_key(table: str) -> str:
    return f"tappo:{{{partition_of(table)}}}:table:{table}"


def table_channel(table: str) -> str:
    """Where a commit that is announced publishes what it has stored."""
    return f"tappo:table:{table}"


class TableStore:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._commit = OnceScript(redis, _COMMIT)
        self._take_due = OnceScript(redis, _TAKE_DUE)

    async def load(self, table: str) -> bytes:
        """The stored table, or nothing."""
        return cast(bytes | None, await self._redis.get(table_key(table))) or b""

    async def commit(
        self,
        table: str,
        old: bytes,
        new: bytes,
        *,
        life: int,
        wake: int | None,
        urgent: bool = False,
        announce: bool = False,
    ) -> Literal[True] | bytes:
        """Replace `old` by `new`, or return what is stored instead of `old`."""
        partition = partition_of(table)
        keys = table_key(table), _wake_key(partition), _wake_key(partition, urgent=True)
        when, channel = "" if wake is None else wake, table_channel(table) if announce else ""
        reply = await self._commit(
            keys, [old, new, life, table, when, _WAKE_LIFE, when if urgent else "", channel]
        )
        return reply if isinstance(reply, bytes) else True

    async def next_wake(self, partition: int) -> int | None:
        first = await self._redis.zrange(_wake_key(partition), 0, 0, withscores=True)
        return int(first[0][1]) if first else None

    async def take_due(
        self, partition: int, due_by: int, retry_at: int, most: int, urgent: bool = False
    ) -> list[Due]:
        due = await self._take_due([_wake_key(partition, urgent)], [due_by, retry_at, most])
        pairs = zip(due[::2], due[1::2], strict=True)
        return [Due(table.decode(errors="replace"), int(float(at))) for table, at in pairs]

    async def postpone(self, table: str, until: int) -> None:
        for urgent in (False, True):
            await self._redis.zadd(_wake_key(partition_of(table), urgent), {table: until}, xx=True)

    async def note_urgent(self, until: int, life: int) -> None:
        """Tell every process that some table is urgent."""
        await self._redis.set(_URGENT_UNTIL, until, px=life)

    async def urgent_until(self) -> int:
        return int(await self._redis.get(_URGENT_UNTIL) or 0)

    async def count(self) -> int:
        """How many tables are open or in play."""
        return sum([await self._redis.zcard(_wake_key(p)) for p in range(PARTITIONS)])
