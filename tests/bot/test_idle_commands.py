"""Redis commands in an idle minute. With the sweep's 0.5 a second, they must stay under 2."""

import asyncio
from types import SimpleNamespace

import pytest

from bot.clock import MINUTE, SECOND, VirtualClock
from bot.hosting.settings import Settings
from bot.model.table import WEB
from bot.store import heartbeat_writer, interruptions, lease
from bot.store.connection import open_redis
from tests.bot.store.monitors import Hearing, new_monitor


@pytest.fixture
async def idle(redis_server, monkeypatch):
    clock = VirtualClock(0)
    uptime = SimpleNamespace(monotonic=lambda: clock.now() / SECOND)
    monkeypatch.setattr(heartbeat_writer, "time", uptime)
    monkeypatch.setattr(interruptions, "time", uptime)
    monkeypatch.setattr(lease, "time", uptime)

    def calls():
        stats = client.info("commandstats")
        return sum(each["calls"] for name, each in stats.items() if name != "cmdstat_info")

    async with open_redis(Settings(redis_url=redis_server.url)) as redis:
        with redis_server.client() as client:
            yield SimpleNamespace(redis=redis, clock=clock, calls=calls)


async def beats_a_second(idle, feeds, *, live=(), urgent=False):
    listeners = {name: Hearing(heard) for name, heard in feeds.items()}
    monitor = new_monitor(idle.redis, idle.clock, listeners, lambda: live)
    monitor.writer.any_urgent = lambda: urgent
    idle.clock.move_to(start := MINUTE)
    await monitor.writer.tick()
    before = idle.calls()
    while idle.clock.now() < start + MINUTE:
        idle.clock.move_to(idle.clock.now() + round(monitor.writer.pause * SECOND))
        await monitor.writer.tick()
    return (idle.calls() - before) / 60


DIVIDED = {"discord": {"discord:0/2": 1, "discord:1/2": None}}


@pytest.mark.parametrize(
    "feeds",
    [{"telegram": {"telegram": 1}, WEB: {WEB: 1}}, {"telegram": {"telegram": None}}, DIVIDED],
)
async def test_heartbeats_are_rare(idle, feeds):
    assert 0 < await beats_a_second(idle, feeds) <= 0.5


@pytest.mark.parametrize("why", [{"live": ["discord"]}, {"urgent": True}])
async def test_they_are_frequent_once_a_deadline_may_wait_for_them(idle, why):
    assert await beats_a_second(idle, DIVIDED, **why) > 2


async def test_the_lease_takes_under_one_a_second(idle, monkeypatch):
    counts, over = [], asyncio.Event()

    async def sleep(seconds):
        counts.append(idle.calls())
        if idle.clock.now() >= MINUTE:
            over.set()
            await asyncio.Future()
        idle.clock.move_to(idle.clock.now() + round(seconds * SECOND))

    monkeypatch.setattr(lease, "LEASE_SECONDS", 600)
    monkeypatch.setattr(lease, "asyncio", SimpleNamespace(**vars(asyncio) | {"sleep": sleep}))
    await lease.hold(idle.redis, "poll", over.wait)
    assert 0 < (counts[-1] - counts[0]) / 60 <= 0.9
