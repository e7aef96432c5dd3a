"""Turns at something that the whole bot may do only so often, shared by every process."""

import asyncio
import contextlib

from bot.store.connection import STORE_ERRORS, Redis
from bot.store.receipts import OnceScript

_TAKE = """
if redis.call('SET', KEYS[1], 1, 'NX', 'PX', ARGV[1]) then return wrote(0) end
local left = redis.call('PTTL', KEYS[1])
if left <= tonumber(ARGV[1]) then return math.max(left, 1) end
redis.call('PEXPIRE', KEYS[1], ARGV[1])  -- Redis's clock was set back
return tonumber(ARGV[1])
"""


async def take_turn(redis: Redis, name: str, length: int) -> None:
    """Wait for the turn before to end, then start one of `length` ms."""
    take = OnceScript(redis, _TAKE)
    # Without Redis the bot must still connect, to tell players to try again.
    with contextlib.suppress(*STORE_ERRORS):
        while wait := await take([f"tappo:turn:{name}"], [length]):
            await asyncio.sleep(wait / 1000)
