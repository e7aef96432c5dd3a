import asyncio

import pytest

from bot.clock import DAY, HOUR, SECOND
from bot.hosting.metrics import Metrics
from bot.model.document import Document
from bot.table.documents import Documents, Gone
from bot.table.timers import TableTimers
from tests.bot.table.test_commit import Process
from tests.scenarios.stage import eventually


class Counter(Document, kw_only=True):
    kind = "counter"
    count: int = 0
    due: int | None = None

    def wake_at(self):
        return self.due

    def kept_until(self):
        return DAY


def start(redis):
    process = Process(redis)
    timers = TableTimers(process.tables, process.store, process.clock, process.tasks, Metrics())
    return Documents(Counter, process.store, timers, process.clock), timers, process


def add(counter):
    counter.count += 1
    counter.due = None
    return counter.count


async def test_changes_from_two_processes_at_once_all_count(redis):
    both = start(redis)[0], start(redis)[0]
    changes = (c.change("a", add, lambda: Counter(id="a")) for c in both for _ in range(10))
    assert sorted(await asyncio.gather(*changes)) == list(range(1, 21))


async def test_another_process_wakes_it_and_it_is_gone_after_its_time(redis):
    await start(redis)[0].change("a", str, lambda: Counter(id="a", count=1, due=HOUR))
    counters, timers, process = start(redis)
    counters.wake_with(lambda id_: counters.change(id_, add))
    for now, count in ((HOUR - SECOND, 1), (HOUR, 2)):
        process.clock.move_to(now)
        await timers.sweep_as_needed()
        await eventually(lambda: not process.tasks.busy)
        assert (await counters.read("a")).count == count
    process.clock.move_to(DAY)
    with pytest.raises(Gone):
        await counters.change("a", add)
