"""Tables in Redis. A table and its next wake-up time share a cluster slot and a commit.

An urgent table's time is also in a second set, where it does not queue behind a backlog.
A `Document` is stored in the same way, with its `name` in the place of a table's id.
"""

import random
import zlib
from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeVar, cast

import msgspec
import structlog
from redis.exceptions import ResponseError

from bot.clock import DAY
from bot.model.document import Document
from bot.model.table import Table
from bot.store.causes import explain
from bot.store.connection import Redis
from bot.store.formats import Format
from bot.store.receipts import OnceScript

log = structlog.get_logger()
S = TypeVar("S", bound=Table | Document)
_stamps = random.Random()  # they need only differ, which spares a system call for each
_json = msgspec.json.Encoder().encode

PARTITIONS = 16  # part of the key layout: changing it would strand every stored table
_WAKE_LIFE = 90 * DAY  # longer than any table's
_URGENT_UNTIL = "tappo:urgent"
_STAMP_NAME = b"\xa5stamp"  # in MessagePack
_STAMP_ENDS = 24  # the stamp lies in that many first bytes

# If another process committed first, returns what it stored. Otherwise returns a list, which holds
# Redis's reason if it refused to publish.
_COMMIT = """
local table_key, wake_key, urgent_key, documents_key = KEYS[1], KEYS[2], KEYS[3], KEYS[4]
local old, new, commit = ARGV[1], ARGV[2], cjson.decode(ARGV[3])
local found = redis.call('GETRANGE', table_key, 0, commit.stamped and #old - 1 or -1)
if found ~= old then return redis.call('GET', table_key) or '' end
if new == '' then redis.call('DEL', table_key)
else redis.call('SET', table_key, new, 'PX', commit.life) end
local function wake(key, at)
  if not at then redis.call('ZREM', key, commit.table)
  elseif redis.call('ZADD', key, at, commit.table) == 1 or key == wake_key then
    redis.call('PEXPIRE', key, commit.wake_life)
  end
end
wake(wake_key, commit.wake)
wake(urgent_key, commit.urgent and commit.wake)
if documents_key then wake(documents_key, commit.wake) end
local published = commit.channel and redis.pcall('PUBLISH', commit.channel, new)
return wrote({type(published) == 'table' and published.err or nil})
"""

# Postponing the due tables keeps other processes off them, and makes them due again if we die.
_TAKE_DUE = """
local due = redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', ARGV[1], 'WITHSCORES', 'LIMIT', 0, ARGV[3])
for i = 1, #due, 2 do redis.call('ZADD', KEYS[1], ARGV[2], due[i]) end
return #due > 0 and wrote(due) or due
"""


class StampedFormat(Format[S]):
    """A stored table begins with a random stamp, so its first bytes tell it from any other copy.

    A commit uploads only those of the copy that it replaces. Earlier releases write no stamp, and
    their copies are compared whole.
    """

    def write(self, value: S) -> bytes:
        value.stamp = _stamps.randbytes(8)
        return super().write(value)


TABLE = StampedFormat(Table)


class _Commit(msgspec.Struct, omit_defaults=True):
    table: str
    life: int
    wake_life: int
    wake: int | None = None
    urgent: bool = False
    stamped: bool = False
    channel: str | None = None


class Due(NamedTuple):
    table: str
    at: int


def partition_of(table: str) -> int:
    return zlib.crc32(table.encode()) % PARTITIONS


def _wake_key(partition: int, urgent: bool = False) -> str:
    return f"tappo:{{{partition}}}:{'urgent' if urgent else 'wake'}"


def _documents_key(partition: int) -> str:
    """Which of the wake times are not a table's."""
    return f"tappo:{{{partition}}}:documents"


def table_key(table: str) -> str:
    return f"tappo:{{{partition_of(table)}}}:{_with_kind(table)}"


def table_channel(table: str) -> str:
    """Where a commit that is announced publishes what it has stored."""
    return f"tappo:{_with_kind(table)}"


def _with_kind(name: str) -> str:
    return name if ":" in name else f"table:{name}"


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
        keys = [table_key(table), _wake_key(partition), _wake_key(partition, urgent=True)]
        if ":" in table:
            keys.append(_documents_key(partition))
        stamped = _STAMP_NAME in old[:_STAMP_ENDS]
        commit = _Commit(table, life, _WAKE_LIFE, wake, urgent, stamped)
        if announce:
            commit.channel = table_channel(table)
        reply = await self._commit(
            keys, [old[:_STAMP_ENDS] if stamped else old, new, _json(commit)]
        )
        if isinstance(reply, bytes):
            return reply
        for refusal in reply:
            cause = explain(ResponseError(refusal.decode()))
            log.error("cannot tell other processes' pages of a move", cause=cause)
        return True

    async def next_wakes(self, partitions: Sequence[int]) -> list[int | None]:
        """Each partition's earliest wake time, in one round trip."""
        pipeline = self._redis.pipeline(transaction=False)
        for partition in partitions:
            pipeline.zrange(_wake_key(partition), 0, 0, withscores=True)
        return [int(first[0][1]) if first else None for first in await pipeline.execute()]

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
        pipeline = self._redis.pipeline(transaction=False)
        for partition in range(PARTITIONS):
            pipeline.zcard(_wake_key(partition))
            pipeline.zcard(_documents_key(partition))
        sizes: list[int] = await pipeline.execute()
        return sum(sizes[::2]) - sum(sizes[1::2])
