"""A replica becomes the primary, and the old primary stays up, read-only."""

import asyncio

import pytest

from bot.hosting.settings import Settings
from bot.store.connection import STORE_ERRORS, open_redis
from tests.scenarios.faults.frail import FrailStage
from tests.scenarios.faults.phases import Passing


@pytest.fixture
async def redis(redis_server, monkeypatch):
    monkeypatch.setattr("bot.store.connection.TIMEOUT", 30)  # for a loaded machine
    async with open_redis(Settings(redis_url=redis_server.url)) as client:
        await asyncio.gather(*(client.ping() for _ in range(20)))  # opens every connection
        yield client


async def test_the_next_move_is_stored_on_the_new_primary(redis, redis_server):
    async with FrailStage(redis, "telegram") as stage:
        story = await Passing.reached(stage)
        await asyncio.to_thread(redis_server.fail_over)
        await stage.do(story.move())
        assert await story.stored()
        await story.finish()


async def test_no_connection_is_left_reading_from_the_old_primary(redis, redis_server):
    old = redis_server.fail_over()
    with old.client() as client:
        assert client.role()[0] == b"slave"
    await redis.set("move", 1)
    roles = await asyncio.gather(*(redis.role() for _ in range(20)))
    assert {role[0] for role in roles} == {b"master"}


async def test_writes_fail_until_the_address_follows_and_then_work(redis, redis_server):
    new = redis_server.fail_over(moved=False)
    with pytest.raises(STORE_ERRORS):
        await redis.set("move", 1)
    redis_server.swap_with(new)
    assert await redis.set("move", 2)
