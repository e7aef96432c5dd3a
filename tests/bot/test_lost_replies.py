"""Redis runs a command and its reply is lost. Each write counts, and counts once."""

import asyncio
from types import SimpleNamespace

import pytest
from redis import exceptions

from adapters.contract import Limit
from bot.clock import HOUR, VirtualClock
from bot.hosting.settings import Settings
from bot.model.table import Table
from bot.store import lease, logins
from bot.store.budgets import Budgets, Urgency
from bot.store.connection import open_redis
from bot.store.event_limits import EventLimits
from bot.store.feed_monitor import Downtime
from bot.store.records import RecordStore
from bot.store.tables import Due, TableStore
from core.options import Setup
from tests.bot.store.monitors import Hearing, new_monitor, outages_of
from tests.bot.table.test_commit import TABLE, Process

SCRIPT = "EVALSHA"


@pytest.fixture
async def ours(redis_proxy):
    async with open_redis(Settings(redis_url=redis_proxy.url)) as redis:
        yield redis
    assert redis_proxy.lost == 1


@pytest.fixture
async def theirs(redis_server):
    """Another process's client, which loses nothing."""
    async with open_redis(Settings(redis_url=redis_server.url)) as redis:
        yield redis


@pytest.fixture
async def rival(theirs):
    rival = Process(theirs)
    await rival.tables.create(Table(id=TABLE, setup=Setup("tappo"), host="", expires=HOUR))
    return rival


async def test_a_commit_is_announced_and_answers_its_callers(ours, rival, redis_proxy):
    process = Process(ours)
    redis_proxy.lose(SCRIPT, ":table:")
    results = await asyncio.gather(*(process.change(Table.next_serial) for _ in range(2)))
    assert (results, process.commits) == ([1, 2], 1)
    assert await rival.change(Table.next_serial) == 3


async def test_a_commit_counts_under_those_of_another_process(ours, rival, redis_proxy):
    async def commit_on_top():
        for _ in range(20):
            await rival.change(Table.next_serial)

    process = Process(ours)
    redis_proxy.lose(SCRIPT, ":table:", meanwhile=commit_on_top)
    assert (await process.change(Table.next_serial), process.commits) == (1, 1)
    assert await process.change(Table.next_serial) == 22


@pytest.mark.parametrize("we_are_first", [True, False])
async def test_of_two_commits_of_the_same_bytes_one_wins(ours, theirs, redis_proxy, we_are_first):
    won = {}

    async def commit(redis):
        won[redis] = await TableStore(redis).commit(TABLE, b"", b"same", life=HOUR, wake=None)

    if we_are_first:
        redis_proxy.lose(SCRIPT, meanwhile=lambda: commit(theirs))
    else:
        await commit(theirs)
        redis_proxy.lose(SCRIPT)
    await commit(ours)
    assert (won[ours], won[theirs]) == ((True, b"same") if we_are_first else (b"same", True))


async def test_a_table_is_loaded(ours, rival, redis_proxy):
    redis_proxy.lose("GET", ":table:")
    assert await Process(ours).change(Table.next_serial) == 1


async def test_due_tables_reach_their_taker(ours, theirs, redis_proxy):
    due = 1_800_000_000_001
    await TableStore(theirs).commit(TABLE, b"", b"one", life=HOUR, wake=due)
    redis_proxy.lose(SCRIPT)
    assert await TableStore(ours).take_due(15, due, due + 3000, 10) == [Due(TABLE, due)]


async def test_a_record_is_updated_once(ours, theirs, redis_proxy):
    def add(redis, amount):
        return RecordStore(redis, "count", int).update("k", lambda count: count + amount)

    redis_proxy.lose(SCRIPT, meanwhile=lambda: add(theirs, 10))
    assert await add(ours, 1) == 0
    assert await RecordStore(theirs, "count", int).get("k") == 11


async def test_a_record_reaches_its_taker_and_a_newer_one_stays(ours, theirs, redis_proxy):
    records = RecordStore(theirs, "word", str)
    await records.put("k", "tappo")
    redis_proxy.lose(SCRIPT, meanwhile=lambda: records.put("k", "porco"))
    assert await RecordStore(ours, "word", str).take("k") == "tappo"
    assert await records.get("k") == "porco"


@pytest.mark.parametrize("step", [SCRIPT, "DEL\r\n"], ids=["put", "erase"])
async def test_a_record_moves(ours, theirs, redis_proxy, step):
    await RecordStore(theirs, "word", str).put("old", "tappo")
    redis_proxy.lose(step)
    assert await RecordStore(ours, "word", str).move("old", "new") == "tappo"
    assert await theirs.keys("tappo:word:*") == [b"tappo:word:new"]


async def test_the_first_caller_is_told_so(ours, theirs, redis_proxy):
    redis_proxy.lose("tappo:once:")
    assert [await EventLimits(redis).first_time("hello") for redis in (ours, theirs)] == [
        True,
        False,
    ]


async def test_an_event_does_not_wait_for_its_own_turn(ours, redis_proxy, monkeypatch):
    monkeypatch.setattr("bot.store.event_limits.asyncio", SimpleNamespace(sleep=_fail))
    redis_proxy.lose("under way")
    async with EventLimits(ours).handle_once("event") as mine:
        assert mine


async def test_giving_up_a_turn_spares_the_next_holder(ours, theirs, redis_proxy):
    async def handle_a_copy():
        async with EventLimits(theirs).handle_once("event") as mine:
            assert mine

    with pytest.raises(exceptions.ConnectionError):
        async with EventLimits(ours).handle_once("event"):
            redis_proxy.lose("tappo:once:", meanwhile=handle_a_copy)
            raise exceptions.ConnectionError
    async with EventLimits(theirs).handle_once("event") as mine:
        assert not mine


async def test_a_rate_counts_the_event_once(ours, redis_proxy):
    redis_proxy.lose(SCRIPT)
    assert await EventLimits(ours).count(HOUR, who="ann", at=0, add="event") == 1


@pytest.mark.parametrize("refills", [False, True])
async def test_a_send_is_paid_for_once(ours, redis_proxy, refills):
    budgets = Budgets(ours, VirtualClock(HOUR), enforced=True)
    limits = [Limit("group", 2, 1000, refills=refills)]
    redis_proxy.lose(SCRIPT)
    delays = [max(await budgets.spend("chat", limits, Urgency.CALL)) for _ in range(3)]
    assert delays == [0, 0, 1000]


@pytest.mark.parametrize("outages", [[], [Downtime("chat", HOUR, HOUR + 500)]])
async def test_a_heartbeat_adds_no_outage_of_its_own(ours, redis_proxy, outages):
    clock = VirtualClock(HOUR)
    monitor = new_monitor(ours, clock, {"chat": Hearing({"feed": HOUR})})
    await monitor.writer.beat()
    clock.move_to(HOUR + 500)
    if outages:
        monitor.writer.dropped()
    redis_proxy.lose(SCRIPT)
    await monitor.writer.beat()
    clock.move_to(HOUR + 1000)
    await monitor.writer.beat()
    assert outages_of(monitor) == outages


async def test_the_lease_goes_to_whoever_took_it(ours, theirs, redis_proxy, monkeypatch):
    held = []

    async def work():
        held.append(await theirs.exists("tappo:lease:poll"))

    monkeypatch.setattr(lease, "LEASE_SECONDS", 600)
    redis_proxy.lose("tappo:lease:")
    await asyncio.wait_for(lease.hold(ours, "poll", work), 30)
    assert (held, await theirs.exists("tappo:lease:poll")) == ([1], 0)


async def test_a_login_is_charged_once(ours, theirs, redis_proxy):
    redis_proxy.lose("tappo:logins:")
    await logins.wait_to_log_in(ours, "discord")
    assert 0 < await theirs.pttl("tappo:logins:discord") <= logins.LOGIN_MS


async def _fail(_):
    pytest.fail("it waited")
