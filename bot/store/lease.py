"""Work that only one process may do at a time, such as polling Telegram."""

import asyncio
import secrets
import time
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager, suppress
from typing import Any

import structlog
from redis.asyncio.lock import Lock
from redis.exceptions import LockError

from bot.store.connection import STORE_ERRORS, Redis

log = structlog.get_logger()

LEASE_SECONDS = 4.0
RENEW_SECONDS = 1.5
CHECK_SECONDS = LEASE_SECONDS  # so that a holder which stood still for longer checks at once
TRY_SECONDS = 0.25


async def hold(
    redis: Redis,
    name: str,
    work: Callable[[], Coroutine[Any, Any, object]],
    in_a_hurry: Callable[[], bool] = lambda: True,
) -> None:
    """Run `work` whenever it is this process's turn, until it returns or raises.

    Unless `in_a_hurry`, a process that waits may be `RENEW_SECONDS` late for a lease given up.
    """
    lock = Lock(redis, f"tappo:lease:{name}", LEASE_SECONDS, blocking=False, thread_local=False)
    lock.local.token = secrets.token_hex(16).encode()  # one for every attempt, to know our own
    try:
        while True:
            await _take(lock, in_a_hurry)
            log.info("Took the lease", lease=name)
            if await _work_while_held(lock, work):
                return
            log.warning("Another process holds the lease", lease=name)
    finally:
        with suppress(LockError, *STORE_ERRORS):  # it expires by itself
            await lock.release()


async def _take(lock: Lock, in_a_hurry: Callable[[], bool]) -> None:
    while True:
        pause = TRY_SECONDS if in_a_hurry() else RENEW_SECONDS
        with _attempt():
            left = await lock.redis.pttl(lock.name) / 1000
            if left < 0 and await _acquire(lock):
                return
            if left > LEASE_SECONDS:  # Redis's clock was set back, and the holder may be dead
                await _extend(lock)
            pause = min(pause, max(left, TRY_SECONDS))
        await asyncio.sleep(pause)


async def _work_while_held(lock: Lock, work: Callable[[], Coroutine[Any, Any, object]]) -> bool:
    """True if the work ended by itself; False if it was stopped for another holder."""
    working = asyncio.create_task(work())
    keeping = asyncio.create_task(_keep(lock))
    try:
        done, _ = await asyncio.wait((working, keeping), return_when=asyncio.FIRST_COMPLETED)
    finally:
        working.cancel()
        try:
            await asyncio.wait((working,))  # still renewing, so nobody starts during its clean-up
        finally:
            keeping.cancel()
            await asyncio.wait((keeping,))
    for task in done:
        task.result()
    return working in done


async def _keep(lock: Lock) -> None:
    """Renew until another process has the lock.

    An outage changes nothing: nobody else can take it then, and players must still be answered.
    """
    checked = time.monotonic()
    while True:
        await asyncio.sleep(RENEW_SECONDS)
        with _attempt():
            # One command, where the lock's own renewal takes three: some hosts charge for each.
            if await _extend(lock) and time.monotonic() - checked < CHECK_SECONDS:
                continue
            if not (await lock.owned() or await _acquire(lock)):
                return
            checked = time.monotonic()


async def _acquire(lock: Lock) -> bool:
    # If a reply was lost, the holder that stands in our way is ourselves.
    return await lock.acquire(token=lock.local.token) or await lock.owned()


async def _extend(lock: Lock) -> bool:
    """Whoever holds it. False if nobody does."""
    return bool(await lock.redis.pexpire(lock.name, round(LEASE_SECONDS * 1000)))


@contextmanager
def _attempt() -> Iterator[None]:
    """Ignore a failure of Redis, but raise a cancellation, which its client can swallow."""
    with suppress(*STORE_ERRORS):
        yield
    if (task := asyncio.current_task()) and task.cancelling():
        raise asyncio.CancelledError
