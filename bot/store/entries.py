"""A store's lasting keys as plain values, which any kind of store can give and take."""

import asyncio
import re
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Iterable, Iterator, Sequence
from typing import Any, Literal, TypeAlias

from msgspec import Struct
from redis.asyncio import Redis, RedisCluster
from redis.crc import key_slot

Kind: TypeAlias = Literal["string", "zset", "hash", "list", "set"]
Command: TypeAlias = tuple[str | bytes | int, ...]

# The command that reads each kind, and what follows the key.
READS: dict[Kind, tuple[str, ...]] = {
    "string": ("GET",),
    "zset": ("ZRANGE", "0", "-1", "WITHSCORES"),
    "hash": ("HGETALL",),
    "list": ("LRANGE", "0", "-1"),
    "set": ("SMEMBERS",),
}
_WRITES = {"string": "SET", "zset": "ZADD", "hash": "HSET", "list": "RPUSH", "set": "SADD"}

# Any other key lasts, so that a new kind is kept unless it is named here.
_PASSING = re.compile(
    rb"tappo:(receipt|rate|lease|turn|ready|urgent|check|copying|\{(telegram|discord)\})(:|$)"
)
# A bot writes these by merely running, with nobody playing.
_TRACES = re.compile(rb"tappo:(owner|logins|once|\{pulse\}):")
_COPYING = "tappo:copying"  # names the source of a copy that has not finished
_BATCH = 500
_AT_ONCE = 4

_LUA_READS = ", ".join(f"{kind} = {{{repr(list(read))[1:-1]}}}" for kind, read in READS.items())
_READ = f"""
local reads = {{{_LUA_READS}}}
local found = {{}}
for _, key in ipairs(KEYS) do
  local kind = redis.call('TYPE', key).ok
  local read = reads[kind]
  if read then
    local value = redis.call(read[1], key, unpack(read, 2))
    if kind == 'string' then value = {{value}} end
    found[#found + 1] = {{key, kind, value, redis.call('PTTL', key)}}
  end
end
return found
"""


class Entry(Struct, frozen=True):
    key: bytes
    kind: Kind
    items: list[bytes]  # as the command in READS lists them
    expires: int | None = None  # ms since 1970

    def commands(self) -> Iterator[Command]:
        """Those that store it where its key is free. One that has expired is gone at once."""
        items = self.items[::-1] if self.kind == "zset" else self.items  # ZADD wants scores first
        yield _WRITES[self.kind], self.key, *items
        if self.expires is not None:
            yield "PEXPIREAT", self.key, self.expires


def wall_time() -> int:
    """Keys expire by the wall's clock, and not by the bot's, which never goes back."""
    return int(time.time() * 1000)


def lasts(key: bytes) -> bool:
    return key.startswith(b"tappo:") and not _PASSING.match(key)


def any_data(keys: Iterable[bytes]) -> bool:
    """Whether players have left anything among these lasting keys."""
    return not all(map(_TRACES.match, keys))


async def read_entries(redis: Redis | RedisCluster) -> list[Entry]:
    """The bot may be running: a partition's tables and wake times are read in one step."""
    script, turns = redis.register_script(_READ), asyncio.Semaphore(_AT_ONCE)

    async def read(keys: Sequence[bytes]) -> list[Entry]:
        async with turns:
            found, now = await script(keys), wall_time()
        return [
            Entry(key, kind.decode(), items, None if left < 0 else now + left)
            for key, kind, items, left in found
        ]

    groups = defaultdict[tuple[bool, int], list[bytes]](list)
    for number, key in enumerate({key async for key in _lasting_keys(redis)}):
        tagged = key.startswith(b"tappo:{")
        by_slot = tagged or isinstance(redis, RedisCluster)
        groups[tagged, key_slot(key) if by_slot else number // _BATCH].append(key)
    entries = []
    # Tables first: one that ends meanwhile then still knows which records it has to update.
    for tagged in (True, False):
        reads = (read(keys) for (kind, _), keys in groups.items() if kind == tagged)
        entries += [entry for batch in await asyncio.gather(*reads) for entry in batch]
    return entries


async def start_copy(
    redis: Redis | RedisCluster, entries: Sequence[Entry], source: str, life: int | None = None
) -> bool:
    """Write `entries`, unless the store holds data. Call `finish_copy` next.

    Until then, for at most `life`, what the store holds is taken to be from `source`, and the
    copy can be made again over it.
    """
    stale = [key async for key in _lasting_keys(redis)]
    if any_data(stale) and await redis.get(_COPYING) != source.encode():
        return False
    await redis.set(_COPYING, source, px=life)
    commands: list[Command] = [("DEL", key) for key in stale]
    commands += [command for entry in entries for command in entry.commands()]
    for first in range(0, len(commands), _BATCH):
        pipeline: Any = redis.pipeline(transaction=False)
        for command in commands[first : first + _BATCH]:
            pipeline.execute_command(*command)
        await pipeline.execute()
    return True


async def finish_copy(redis: Redis | RedisCluster) -> None:
    await redis.delete(_COPYING)


async def _lasting_keys(redis: Redis | RedisCluster) -> AsyncIterator[bytes]:
    async for key in redis.scan_iter("tappo:*", count=2000):
        if lasts(key):
            yield key
