import asyncio
import contextlib

import pytest

from bot.hosting.settings import Settings
from bot.store import lease
from bot.store.connection import STORE_ERRORS, open_redis

KEY = "tappo:lease:poll"


@pytest.fixture
async def contend(monkeypatch):
    """Start a process that wants the lease. What each does goes into `contend.seen`."""
    monkeypatch.setattr(lease, "LEASE_SECONDS", 600)
    monkeypatch.setattr(lease, "RENEW_SECONDS", 0.01)
    monkeypatch.setattr(lease, "CHECK_SECONDS", 0.03)
    monkeypatch.setattr(lease, "TRY_SECONDS", 0.01)
    tasks = []

    def contend(redis, name):
        async def work():
            contend.seen.append(f"{name} starts")
            try:
                await asyncio.Future()
            finally:
                await asyncio.sleep(0.05)
                contend.seen.append(f"{name} stops")

        tasks.append(asyncio.create_task(lease.hold(redis, "poll", work)))
        return tasks[-1]

    async def sees(*expected):
        async with asyncio.timeout(30):
            while len(contend.seen) < len(expected):
                await asyncio.sleep(0.005)
        assert tuple(contend.seen) == expected

    contend.seen, contend.sees = [], sees
    yield contend
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)


async def renewed(redis):
    async with asyncio.timeout(30):
        while await redis.pttl(KEY) < 300_000:
            await asyncio.sleep(0.005)


async def test_the_next_process_starts_once_the_first_has_cleaned_up(redis, contend):
    first = contend(redis, "old")
    await contend.sees("old starts")
    contend(redis, "new")
    await redis.pexpire(KEY, 100_000)
    await renewed(redis)
    first.cancel()
    await contend.sees("old starts", "old stops", "new starts")


async def test_work_stops_for_another_holder_and_resumes_after_it(redis, contend):
    contend(redis, "ours")
    await contend.sees("ours starts")
    await redis.set(KEY, "theirs")
    await contend.sees("ours starts", "ours stops")
    assert await redis.getdel(KEY) == b"theirs"
    await contend.sees("ours starts", "ours stops", "ours starts")


async def test_work_goes_on_through_an_outage_that_loses_the_lock(redis_server, contend):
    async with open_redis(Settings(redis_url=redis_server.url)) as redis:
        holder = contend(redis, "ours")
        await contend.sees("ours starts")
        redis_server.kill()
        with pytest.raises(STORE_ERRORS):
            await redis.ping()
        await asyncio.sleep(0.05)
        redis_server.start()
        await redis.delete(KEY)
        await renewed(redis)
        await contend.sees("ours starts")
        holder.cancel()
        await asyncio.wait([holder])
        assert not await redis.exists(KEY)


async def test_a_failure_of_the_work_is_raised_and_frees_the_lease(redis):
    async def work():
        raise KeyError("broken")

    with pytest.raises(KeyError, match="broken"):
        await lease.hold(redis, "poll", work)
    assert not await redis.exists(KEY)


@pytest.mark.parametrize("call", ["acquire", "owned"])
async def test_a_cancellation_that_the_client_swallows_still_ends_the_lease(
    redis, monkeypatch, call
):
    """As `wait_for` does on Python 3.11, when its reply comes at the same moment."""
    asked, real = asyncio.Event(), getattr(lease.Lock, call)

    async def deaf(lock, **options):
        if not asked.is_set():
            asked.set()
            with contextlib.suppress(asyncio.CancelledError):
                await asyncio.Future()
        return await real(lock, **options)

    monkeypatch.setattr(lease.Lock, call, deaf)
    monkeypatch.setattr(lease, "RENEW_SECONDS", 0.01)
    monkeypatch.setattr(lease, "CHECK_SECONDS", 0)
    holding = asyncio.create_task(lease.hold(redis, "deaf", asyncio.Event().wait))
    await asked.wait()
    holding.cancel()
    await asyncio.wait([holding], timeout=10)
    assert holding.cancelled()
    assert not await redis.exists("tappo:lease:deaf")
