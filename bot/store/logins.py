"""Logging in: retries, turns between processes, and a limit that a crash loop cannot use up."""

import asyncio
import contextlib
import random
from collections.abc import Awaitable, Callable
from typing import TypeVar

import structlog

from bot.store.connection import STORE_ERRORS, Redis
from bot.store.receipts import OnceScript

log = structlog.get_logger()

T = TypeVar("T")

FIRST_PAUSE = 0.5
LONGEST_PAUSE = 60.0

# Discord resets a token after 1,000 logins in a day. These allow at most 100 + 576.
FREE_LOGINS = 100
LOGIN_MS = 150_000

# Each login adds to the key's time to live, and must wait while that is over the allowance.
# It is over by more than one login only if Redis's clock was set back.
_LOG_IN = """
local cost, allowed = tonumber(ARGV[1]), tonumber(ARGV[2])
local debt = math.max(redis.call('PTTL', KEYS[1]), 0)
if debt > allowed + cost then
  debt = allowed + cost
  redis.call('PEXPIRE', KEYS[1], debt)
end
if debt > allowed then return debt - allowed end
redis.call('SET', KEYS[1], 1, 'PX', debt + cost)
return wrote(0)
"""


async def wait_to_log_in(redis: Redis, platform: str, shards: int = 1) -> None:
    """Return at once, unless restarts have used up the logins. Each shard logs in once."""
    log_in = OnceScript(redis, _LOG_IN)

    async def ask() -> int:
        cost, allowed = shards * LOGIN_MS, (FREE_LOGINS - 1) * LOGIN_MS
        return int(await log_in([f"tappo:logins:{platform}"], [cost, allowed]))

    while wait := await retry("reach Redis", ask, STORE_ERRORS):
        log.warning("Many restarts: waiting to log in", platform=platform, seconds=wait / 1000)
        await asyncio.sleep(wait / 1000)


async def take_turn(redis: Redis, name: str, length: int) -> None:
    """Wait for the turn before to end, in any process, then start one of `length` ms."""
    log_in = OnceScript(redis, _LOG_IN)
    # Without Redis the bot must still connect, to tell players to try again.
    with contextlib.suppress(*STORE_ERRORS):
        while wait := await log_in([f"tappo:turn:{name}"], [length, 0]):
            await asyncio.sleep(wait / 1000)


async def retry(
    what: str, attempt: Callable[[], Awaitable[T]], transient: tuple[type[Exception], ...]
) -> T:
    """Try until it works, with a longer pause after each transient failure."""
    pause = FIRST_PAUSE
    while True:
        try:
            return await attempt()
        except transient as error:
            seconds = round(pause * random.uniform(0.75, 1), 2)
            if isinstance(error, STORE_ERRORS):  # the client logs the cause, once for each outage
                log.debug("Failed, and will try again", what=what, seconds=seconds)
            else:
                reason = f"{type(error).__name__}: {error}"
                log.warning("Failed, and will try again", what=what, error=reason, seconds=seconds)
        await asyncio.sleep(seconds)
        pause = min(pause * 2, LONGEST_PAUSE)
