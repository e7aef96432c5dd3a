from types import SimpleNamespace

import pytest

from bot.store import logins

DAY = 24 * 60 * 60


@pytest.fixture
def slept(monkeypatch, redis):
    """Sleeping takes no time, and ages the count of logins."""
    pauses = []

    async def sleep(seconds):
        pauses.append(seconds)
        left = await redis.pttl("tappo:logins:discord")
        await redis.pexpire("tappo:logins:discord", left - round(seconds * 1000))

    monkeypatch.setattr(logins, "asyncio", SimpleNamespace(sleep=sleep))
    return pauses


async def test_dozens_of_restarts_wait_nothing(redis, slept):
    for _ in range(100):
        await logins.wait_to_log_in(redis, "discord")
    await logins.wait_to_log_in(redis, "telegram")
    assert slept == []
    assert 0 < await redis.ttl("tappo:logins:discord") < DAY


@pytest.mark.parametrize("shards", [1, 8])
async def test_a_crash_loop_takes_over_a_day_to_log_in_800_times(redis, slept, shards):
    for _ in range(800 // shards):
        await logins.wait_to_log_in(redis, "discord", shards)
    assert sum(slept) > DAY


async def test_transient_failures_are_retried_ever_more_slowly(slept):
    async def attempt():
        if len(slept) < 10:
            raise OSError
        return "done"

    assert await logins.retry("log in", attempt, (OSError,)) == "done"
    longest = [0.5, 1, 2, 4, 8, 16, 32, 60, 60, 60]
    assert all(most * 0.7 < pause <= most for pause, most in zip(slept, longest, strict=True))


async def test_other_failures_are_not_retried():
    async def attempt():
        raise KeyError

    with pytest.raises(KeyError):
        await logins.retry("log in", attempt, (OSError,))
