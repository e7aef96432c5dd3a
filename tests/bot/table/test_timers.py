"""What a process that sweeps as seldom as it may learns of the tables that others commit."""

import asyncio
from types import SimpleNamespace

import pytest

from bot.clock import DAY, HOUR, MINUTE, SECOND, VirtualClock
from bot.hosting.metrics import Metrics
from bot.store.tables import TableStore
from bot.table.timers import TableTimers
from bot.tasks import BackgroundTasks


class Process:
    def __init__(self, redis, clock):
        self.woken = {}
        self.clock, self.store, self.tasks = clock, TableStore(redis), BackgroundTasks(clock)
        tables = SimpleNamespace(change=self._change)
        self.timers = TableTimers(tables, self.store, clock, self.tasks, Metrics())

    async def _change(self, table, _):
        self.woken[table] = self.clock.now()
        await self.store.commit(table, b"table", b"", life=0, wake=None)

    async def store_table(self, table, wake, *, urgent):
        await self.store.commit(table, b"", b"table", life=DAY, wake=wake, urgent=urgent)

    async def sweep_for(self, ms):
        for _ in range(ms // SECOND):
            self.clock.move_to(self.clock.now() + SECOND)
            await self.timers.sweep_as_needed()
            while self.tasks.busy:
                await asyncio.sleep(0.001)


@pytest.fixture
async def process(redis):
    process = Process(redis, VirtualClock(DAY))
    await process.sweep_for(2 * SECOND)
    return process


async def test_a_live_table_whose_process_has_died_is_woken_on_time(redis, process):
    wake = process.clock.now() + 8 * SECOND
    dead = Process(redis, VirtualClock(process.clock.now()))
    await dead.store_table("live", wake, urgent=True)
    dead.timers.set("live", wake)
    await dead.tasks.finish(60)
    await process.sweep_for(10 * SECOND)
    assert process.woken == {"live": wake}


async def test_any_other_is_woken_within_about_a_minute(process):
    tables = {f"table {number}" for number in range(40)}
    for table in tables:
        await process.store_table(table, process.clock.now(), urgent=False)
    await process.sweep_for(MINUTE + 5 * SECOND)
    assert set(process.woken) == tables


async def test_sweeps_go_on_after_the_clock_is_set_back(process):
    process.clock._now -= HOUR
    await process.store_table("table", process.clock.now(), urgent=False)
    await process.sweep_for(MINUTE + 5 * SECOND)
    assert set(process.woken) == {"table"}
