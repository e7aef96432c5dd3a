"""Thousands of async tables fall due at once, after 13 hours with the bot switched off.

All have their prompts still to send. Meanwhile live tables play, and someone keeps typing `/help`.
"""

import asyncio
import random
import time
from collections.abc import Sequence
from typing import Any

import psutil

from bench.cost.growth import redraws
from bench.launchers.stepped import HostClock
from bench.load.unsent import PLAYERS, Unsent, store_unsent
from bench.report import Findings, Run, Target, percentile
from bench.rigs.rig import Rig, meanwhile, rigged, until
from bench.rigs.uneven_sends import UnevenSends
from bench.robots.party import Club
from bench.robots.player import HUMAN
from bot.clock import HOUR
from bot.store.tables import PARTITIONS, TABLE, TableStore
from tests.fakes.platform import Platform, wall_clock

NONE = Target(most=0)
PROMPT = Target(most=2000)

_OFF_FOR = 13 * HOUR
_LIVE_TABLES = 4


async def measure(run: Run, platforms: Sequence[str]) -> Findings:
    findings = Findings("Async tables after 13 h off; send limits on, 80 to 300 ms a request")
    for name in platforms:
        for size in (500,) if run.quick else (5_000, 50_000):
            log = run.log(f"backlog-{name}-{size}")
            # An append-only file would be rewritten in the background after so many writes.
            options = "--appendonly", "no"
            async with rigged([name], log, limits=True, record=True, redis_options=options) as rig:
                await _catch_up(run, rig, size, findings)
            outages = log.read_text().count("redis unavailable")
            findings.add(f"{name}, {size:,}: Redis outages logged", outages, "", NONE)
    return findings


async def _catch_up(run: Run, rig: Rig, size: int, findings: Findings) -> None:
    [fake] = rig.platforms.values()
    label, seconds = f"{fake.name}, {size:,}", 15 if run.quick else 60
    await _stop_long_ago(run, rig)
    async with rig.store() as store:
        tables = await store_unsent(store, fake, size, wall_clock() - _OFF_FOR)
    fake.latency = UnevenSends(run.seed)
    tasks = run.folder / "backlog-tasks.txt"
    bot = await rig.start(("-m", "bench.launchers.counted", str(tasks.resolve())))
    began = wall_clock()
    club, helped = Club(rig, fake.name, _LIVE_TABLES, HUMAN, run.seed), list[float]()
    async with meanwhile([club.run(), _ask_for_help(fake, helped)]):
        await run.watch(f"Catching up with {label} tables", seconds)
    memory = psutil.Process(bot.pid).memory_info().rss / 1e6
    taken = size - _still_due(rig, began - HOUR)
    prompted = [table for table in tables if all(dm.messages for dm in table.dms)]
    await rig.stop(bot)
    sends = [request for request in fake.requests if request.limited and request.at >= began]
    waits = [1000 * (b - a) for diary in club.diaries for a, b in redraws(diary)]
    async with rig.store() as store:
        lost = [await _clock_lost(store, table) for table in prompted]
    findings.add(f"{label}: 429s", sum(r.status == 429 for r in fake.requests), "", NONE)
    findings.add(f"{label}: sends a second", len(sends) / seconds)
    findings.add(f"{label}: tables prompted in {seconds} s", len(prompted), "", Target(least=1))
    findings.add(f"{label}: taken from Redis and not yet prompted", taken - len(prompted))
    findings.add(f"{label}: most tasks", int(tasks.read_text()))
    findings.add(f"{label}: process memory", memory, "MB")
    findings.add(f"{label}: slowest /help", percentile(helped, 100), "ms", PROMPT)
    findings.add(f"{label}: slowest live pass", percentile(waits, 100), "ms", PROMPT)
    findings.add(f"{label}: most clock used before a prompt", percentile(lost, 100), "ms", NONE)
    findings.notes.append(f"{label}: {len(helped)} × /help, {len(waits)} passes of {PLAYERS}")


async def _stop_long_ago(run: Run, rig: Rig) -> None:
    """So that the store holds a real last heartbeat."""
    clock = HostClock(run.folder / "backlog-clock")
    clock.step(-_OFF_FOR)
    bot = await rig.start(clock.program)
    await until("the commands", lambda: all(fake.menu for fake in rig.platforms.values()))
    await asyncio.sleep(1)
    await rig.stop(bot)
    with rig.redis.client() as client:
        redis: Any = client
        for key in redis.scan_iter():
            if 0 <= redis.pttl(key) < _OFF_FOR:
                redis.delete(key)


async def _ask_for_help(fake: Platform, waits: list[float]) -> None:
    while True:
        user, began = fake.add_user("Zoe"), time.monotonic()
        answer = fake.command(user, fake.dm(user), "/help")
        waits.append(0)
        while not answer.text:
            await asyncio.sleep(0.01)
            waits[-1] = 1000 * (time.monotonic() - began)
        await asyncio.sleep(random.uniform(0.5, 1.5))


def _still_due(rig: Rig, by: int) -> int:
    with rig.redis.client() as client:
        redis: Any = client
        return sum(redis.zcount(f"tappo:{{{n}}}:wake", 0, by) for n in range(PARTITIONS))


async def _clock_lost(store: TableStore, table: Unsent) -> int:
    """How much less than a whole clock was left when the last player's prompt showed."""
    game = TABLE.read(await store.load(table.id)).game
    assert game
    shown = max(dm.messages[0].at for dm in table.dms)
    return max(0, shown + game.rules.clock - game.clock.until)
