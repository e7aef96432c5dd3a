"""Short-lived keys that keep an event from counting twice and a person from flooding."""

import asyncio
import contextlib
import hashlib
from collections.abc import AsyncIterator

from bot.clock import HOUR, SECOND
from bot.store.connection import STORE_ERRORS, Redis
from bot.store.receipts import OnceScript

_UNDER_WAY, _DONE = b"1:under way", b"1:done"
_UNDER_WAY_LIFE = 8 * SECOND

_TAKE = """
if redis.call('SET', KEYS[1], ARGV[1], 'NX', 'PX', ARGV[2]) then return wrote(1) end
if redis.call('PTTL', KEYS[1]) > tonumber(ARGV[2]) and redis.call('GET', KEYS[1]) == ARGV[1] then
  redis.call('PEXPIRE', KEYS[1], ARGV[2])  -- Redis's clock was set back
end
return 0
"""

_GIVE_UP = "return wrote(redis.call('DEL', KEYS[1]))"

_COUNT = """
if ARGV[1] ~= '' and redis.call('SCARD', KEYS[1]) < 500 then
  redis.call('SADD', KEYS[1], ARGV[1])
  redis.call('PEXPIRE', KEYS[1], ARGV[2])
end
return redis.call('SCARD', KEYS[1])
"""


def id_digest(name: str) -> str:
    """A digest in place of an id, for keys that /forgetme does not erase."""
    return hashlib.blake2b(name.encode(errors="replace"), digest_size=8).hexdigest()


class EventLimits:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._take = OnceScript(redis, _TAKE)
        self._give_up = OnceScript(redis, _GIVE_UP)
        self._count = redis.register_script(_COUNT)

    async def first_time(self, name: str, life: int = HOUR) -> bool:
        """True for only one caller in that time, in any process."""
        return bool(await self._take([f"tappo:once:{id_digest(name)}"], [_DONE, life]))

    @contextlib.asynccontextmanager
    async def handle_once(
        self, event: str, failures: tuple[type[Exception], ...] = ()
    ) -> AsyncIterator[bool]:
        """Whether to handle this copy of an event. A later copy waits, in case the first fails.

        It fails by raising a store's error, or one of `failures`.
        """
        failed: tuple[type[Exception], ...] = (*STORE_ERRORS, *failures)
        key = f"tappo:once:{id_digest(event)}"
        while not await self._take([key], [_UNDER_WAY, _UNDER_WAY_LIFE]):
            if await self._redis.get(key) == _DONE:
                yield False
                return
            await asyncio.sleep(0.05)
        try:
            yield True
        except failed:
            with contextlib.suppress(*STORE_ERRORS):
                await self._give_up([key], [])
            raise
        # The work is stored by now, and a table remembers the events that changed it.
        with contextlib.suppress(*STORE_ERRORS):
            await self._redis.set(key, _DONE, px=HOUR)

    async def count(self, window: int, *, who: str, at: int, add: str | None = None) -> int:
        """How many events `who` has had in the window that holds `at`, with `add` among them."""
        key = f"tappo:rate:{id_digest(who)}:{window}:{at // window}"
        return int(await self._count([key], [id_digest(add) if add else "", window]))
