import asyncio

import pytest
from msgspec import Struct
from msgspec.structs import astuple, replace
from redis import exceptions

from bot.clock import HOUR, VirtualClock
from bot.errors import UserError
from bot.hosting.metrics import Metrics
from bot.model.table import Table
from bot.store.formats import Format
from bot.store.tables import TableStore, table_channel, table_key
from bot.table.commit import Tables
from bot.table.timers import TableTimers
from bot.tasks import BackgroundTasks
from core.options import Setup
from tests.bot.store.monitors import new_monitor
from tests.fixtures.test_format_1 import stored

TABLE = "x5m443x7ye"  # in the last partition


class Process:
    def __init__(self, redis):
        self.commits = 0
        self.clock = VirtualClock(0)
        self.store = TableStore(redis)
        self.tasks = BackgroundTasks(self.clock)
        monitor = new_monitor(redis, self.clock, {})
        self.tables = Tables(
            self.store, self.clock, monitor, self.tasks, lambda *_: [], self._count
        )

    def _count(self, *_):
        self.commits += 1

    def change(self, apply):
        return self.tables.change(TABLE, apply)


@pytest.fixture
async def process(redis):
    process = Process(redis)
    await process.tables.create(Table(id=TABLE, setup=Setup("tappo", ()), host="", expires=HOUR))
    return process


async def test_changes_from_two_processes_at_once_all_count(process, redis):
    async def one_by_one(process):
        return [await process.change(Table.next_serial) for _ in range(10)]

    ours, theirs = await asyncio.gather(one_by_one(process), one_by_one(Process(redis)))
    assert sorted(ours + theirs) == list(range(1, 21))


async def test_changes_that_come_together_share_a_commit_and_a_refused_one_leaves_no_trace(process):
    def refuse(table):
        table.serial += 100
        raise UserError("onlooker")

    changes = map(process.change, (Table.next_serial, refuse, Table.next_serial))
    first, refused, second = await asyncio.gather(*changes, return_exceptions=True)
    assert (first, refused.message, second, process.commits) == (1, "onlooker", 2, 1)


async def test_a_refusal_is_never_based_on_a_remembered_copy(process, redis):
    def needs_two(table):
        if table.serial < 2:
            raise UserError("too-few")
        return table.serial

    await process.change(Table.next_serial)
    await Process(redis).change(Table.next_serial)
    assert await process.change(needs_two) == 2


def mutable_parts(value):
    if isinstance(value, Struct):
        parts, mutable = astuple(value), not value.__struct_config__.frozen
    elif isinstance(value, dict):
        parts, mutable = value.values(), True
    elif isinstance(value, list | set | tuple):
        parts, mutable = value, not isinstance(value, tuple)
    else:
        return set()
    return set().union([id(value)] if mutable else [], *map(mutable_parts, parts))


def test_a_copy_of_a_table_shares_nothing_that_a_change_could_alter():
    table = Format(Table).read(stored("live-race"))
    table.queue.append(replace(table.members[0]))
    copy = table.copy()
    assert copy == table
    assert mutable_parts(copy) & mutable_parts(table) == set()


async def test_a_refused_change_writes_nothing(process):
    def refuse(table):
        raise UserError("onlooker")

    await process.change(Table.next_serial)
    before = await process.store.load(TABLE)
    with pytest.raises(UserError):
        await process.change(refuse)
    assert (await process.store.load(TABLE), process.commits) == (before, 1)


async def test_a_commit_by_a_release_that_writes_no_stamp_is_not_overwritten(process, redis):
    await process.change(Table.next_serial)
    for serial in (10, 20):
        table = replace(await process.tables.read(TABLE), serial=serial, stamp=b"")
        await redis.set(table_key(TABLE), Format(Table).write(table))
        assert await process.change(Table.next_serial) == serial + 1


@pytest.mark.parametrize("interest", ["shows its page", "changes it"])
async def test_a_web_table_is_announced_once_a_second_process_takes_an_interest(redis, interest):
    opener, other = Process(redis), Process(redis)
    setup = Setup("tappo", (("pace", "web"),))
    await opener.tables.create(Table(id=TABLE, setup=setup, host="", expires=HOUR))
    async with redis.pubsub() as subscriber:
        await subscriber.subscribe(table_channel(TABLE))
        await subscriber.get_message(timeout=5)
        await opener.tables.ask_for_announcements(TABLE)
        await opener.change(Table.next_serial)
        await opener.change(Table.next_serial)
        if interest == "shows its page":
            assert (await other.tables.ask_for_announcements(TABLE)).serial == 2
        else:
            await other.change(lambda table: None)
        await opener.change(Table.next_serial)
        heard = [await subscriber.get_message(timeout=5) for _ in range(2)]
    assert [Format(Table).read(message["data"]).serial for message in heard] == [2, 3]


async def test_a_table_that_has_expired_is_gone_and_no_longer_woken(process, redis):
    await process.change(Table.next_serial)
    await redis.delete(*await redis.keys("*:table:*"))
    with pytest.raises(UserError) as refused:
        await process.change(Table.next_serial)
    assert (refused.value.message, await process.store.count()) == ("table-gone", 0)


async def test_a_partition_that_is_down_keeps_no_other_from_being_swept(process, monkeypatch):
    next_wakes = process.store.next_wakes

    async def first_node_is_down(partitions):
        if 0 in partitions:
            raise exceptions.ConnectionError
        return await next_wakes(partitions)

    await process.change(Table.next_serial)
    monkeypatch.setattr(process.store, "next_wakes", first_node_is_down)
    process.clock.move_to(HOUR)
    timers = TableTimers(process.tables, process.store, process.clock, process.tasks, Metrics())
    with pytest.raises(exceptions.ConnectionError):
        await timers.sweep_as_needed()
    await process.tasks.finish(60)
    assert (await process.tables.read(TABLE)).closed == "expired"
