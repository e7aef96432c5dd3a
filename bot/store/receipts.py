"""Scripts that write once, though the client sends them again when a reply is lost.

Each call has a receipt key of its own. A script that has written ends with `return wrote(reply)`,
which keeps the reply there, and a repeat of that call gets the same reply and writes nothing.
"""

import random
from collections.abc import Sequence
from functools import cache
from typing import Any

from redis.crc import REDIS_CLUSTER_HASH_SLOTS, key_slot
from redis.exceptions import NoScriptError

from bot.store.connection import Redis

_LIFE = 30_000  # ms: well past the time-outs of a command and its repeat

_ids = random.Random()  # they need only differ, which spares a system call for each

_PRELUDE = f"""
local receipt = table.remove(KEYS)
local earlier = redis.call('GET', receipt)
if earlier then return cjson.decode(earlier) end
local function wrote(reply)
  redis.call('SET', receipt, cjson.encode(reply), 'PX', {_LIFE})
  return reply
end
"""


class OnceScript:
    def __init__(self, redis: Redis, source: str) -> None:
        self._redis = redis
        self._script = redis.register_script(_PRELUDE + source)
        self._tags = _tags_by_slot()

    async def __call__(self, keys: Sequence[str], args: Sequence[bytes | str | int]) -> Any:
        # In a cluster it must share the keys' slot. It cannot name them, as they may name a person.
        tag = self._tags[key_slot(keys[0].encode())]
        keys = [*keys, f"tappo:receipt:{{{tag}}}:{_new_id()}"]
        try:
            # Calling the script would do the same, after slow checks for a pipeline.
            return await self._redis.evalsha(self._script.sha, len(keys), *keys, *args)
        except NoScriptError:
            return await self._script(keys, args)


def _new_id() -> str:
    return _ids.randbytes(8).hex()


@cache
def _tags_by_slot() -> list[str]:
    """The numbers of 14 binary digits fall one in each slot."""
    tags = (f"{number:014b}" for number in range(REDIS_CLUSTER_HASH_SLOTS))
    return sorted(tags, key=lambda tag: key_slot(tag.encode()))
