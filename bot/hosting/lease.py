"""Work that only one process may do at a time, such as polling Telegram."""

import asyncio
import secrets
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager, suppress
from typing import Any

import structlog
from redis.asyncio.lock import Lock
from redis.exceptions import LockError, LockNotOwnedError

from bot.store.connection import STORE_ERRORS, Redis

log = structlog.get_logger()

LEASE_SECONDS = 4.0
RENEW_SECONDS = 1.0
TRY_SECONDS = 0.25


async def hold(redis: Redis, name: str, work: Callable[[], Coroutine[Any, Any, object]]) -> None:
    """Run `work` whenever it is this process's turn, until it returns or raises."""
    lock = Lock(redis, f"tappo:lease:{name}", LEASE_SECONDS, blocking=False, thread_local=False)
    lock.local.token = secrets.token_hex(16).encode()  # one for every attempt, to know our own
    try:
        while True:
            await _take(lock)
            log.info("Took the lease", lease=name)
            if await _work_while_held(lock, work):
                return
            log.warning("Another process holds the lease", lease=name)
    finally:
        with suppress(LockError, *STORE_ERRORS):  # it expires by itself
            await lock.release()


async def _take(lock: Lock) -> None:
    while True:
        with _attempt():
            if await _acquire(lock):
                return
        await asyncio.sleep(TRY_SECONDS)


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
    while True:
        await asyncio.sleep(RENEW_SECONDS)
        with _attempt():
            if not (await _renew(lock) or await _acquire(lock)):
                return


async def _acquire(lock: Lock) -> bool:
    # If a reply was lost, the holder that stands in our way is ourselves.
    return await lock.acquire(token=lock.local.token) or await _renew(lock)


async def _renew(lock: Lock) -> bool:
    try:
        return await lock.reacquire()
    except LockNotOwnedError:
        return False


@contextmanager
def _attempt() -> Iterator[None]:
    """Ignore a failure of Redis, but raise a cancellation, which its client can swallow."""
    with suppress(*STORE_ERRORS):
        yield
    if (task := asyncio.current_task()) and task.cancelling():
        raise asyncio.CancelledError
