"""When Redis's clock is set back an hour, each key lives an hour longer. No wait may grow so."""

import asyncio

from bot.clock import HOUR
from bot.store import lease, logins
from bot.store.event_limits import EventLimits
from bot.store.logins import take_turn
from tests.scenarios.stage import PATIENCE


async def set_back(redis):
    for key in await redis.keys():
        await redis.pexpire(key, HOUR + await redis.pttl(key))


async def test_a_dead_holder_s_lease_is_taken(redis, monkeypatch):
    monkeypatch.setattr(lease, "LEASE_SECONDS", 0.05)
    await redis.set("tappo:lease:poll", "dead", px=HOUR)
    await asyncio.wait_for(lease.hold(redis, "poll", lambda: asyncio.sleep(0)), PATIENCE)


async def test_a_turn_to_log_in_comes(redis):
    await take_turn(redis, "discord:0", 60_000)
    await set_back(redis)
    await asyncio.wait_for(take_turn(redis, "discord:0", 50), PATIENCE)


async def test_a_start_up_waits_for_one_login_at_most(redis, monkeypatch):
    monkeypatch.setattr(logins, "LOGIN_MS", 50)
    await redis.set("tappo:logins:discord", 1, px=HOUR)
    await asyncio.wait_for(logins.wait_to_log_in(redis, "discord"), PATIENCE)


async def test_an_event_that_a_dead_process_had_begun_is_handled(redis, monkeypatch):
    dead = EventLimits(redis).handle_once("event")
    await dead.__aenter__()
    await set_back(redis)
    monkeypatch.setattr("bot.store.event_limits._UNDER_WAY_LIFE", 50)
    async with asyncio.timeout(PATIENCE), EventLimits(redis).handle_once("event") as mine:
        assert mine
