"""Many async tables fall due at once, after 13 hours with the bot switched off."""

import asyncio

import pytest

from bench.cost.sweep import TARGET, commands_a_second
from bench.load.unsent import store_unsent
from bot.clock import HOUR, MINUTE, SECOND
from bot.store.budgets import BudgetDelay, Budgets
from bot.store.tables import PARTITIONS, TABLE, TableStore
from tests.fakes.robot import Robot
from tests.scenarios.faults.frail import FrailStage
from tests.scenarios.party import Party
from tests.scenarios.stage import every_platform

OFF_FOR = 13 * HOUR


@pytest.fixture
async def stage(redis, platform_name):
    async with FrailStage(redis, platform_name, limits=True) as stage:
        yield stage
        for process in stage.processes:  # its sends wait for a clock that no longer moves
            process.app.timers.stop()
            await process.app.tasks.finish(0)


@pytest.fixture(autouse=True)
def painted(monkeypatch):
    """The pictures that have been asked for. Each is the same one, which is quicker."""
    from bot.chat.pictures.paint import paint

    subjects = []
    pictures = []

    def once(subject):
        subjects.append(subject)
        pictures[:] = pictures or [paint(subject)]
        return pictures[0]

    monkeypatch.setattr("bot.chat.delivery.table_sender._paint", once)
    return subjects


async def come_back_to(stage, count):
    await stage.stop()
    tables = await store_unsent(TableStore(stage.store), stage.platform, count, stage.clock.now())
    stage.skip(OFF_FOR)
    await stage.start()
    return tables


def prompted(tables):
    return [table for table in tables if all(dm.messages for dm in table.dms)]


def refused(stage):
    return [request for request in stage.platform.requests if request.status == 429]


async def clock_left_at_last_prompt(stage, table):
    game = TABLE.read(await TableStore(stage.store).load(table.id)).game
    return game.clock.until - max(dm.messages[0].at for dm in table.dms)


async def test_tables_stay_in_redis_until_their_messages_can_be_sent(stage, painted):
    before = len(asyncio.all_tasks())
    tables = await come_back_to(stage, 400)
    await stage.wait(4 * SECOND)
    long_ago = stage.clock.now() - HOUR
    wakes = [f"tappo:{{{partition}}}:wake" for partition in range(PARTITIONS)]
    taken = len(tables) - sum([await stage.store.zcount(key, 0, long_ago) for key in wakes])
    assert 0 < len(prompted(tables)) <= taken <= len(prompted(tables)) + 12
    assert len(asyncio.all_tasks()) < before + 150
    assert len(painted) == sum(len(dm.messages) for table in tables for dm in table.dms)
    assert refused(stage) == []


async def test_every_table_is_served_and_each_clock_starts_with_its_prompt(stage):
    tables = await come_back_to(stage, 20)
    await stage.wait(20 * SECOND)
    assert prompted(tables) == tables
    assert [await clock_left_at_last_prompt(stage, table) for table in tables] == [12 * HOUR] * 20
    assert refused(stage) == []


@every_platform
async def test_a_live_game_and_help_go_ahead_of_the_backlog(stage):
    tables = await come_back_to(stage, 200)
    party = await Party.gather(stage).sit("/new merda")
    await stage.wait(2 * SECOND)
    await stage.do(party.robots[0].press("▶️"))
    await stage.wait(2 * SECOND)
    assert len(party.pick_all()) == 3
    await stage.settle()
    assert all("pass 2" in robot.hand.text for robot in party)
    answer = await stage.do(Robot(stage.platform, stage.platform.add_user("Zoe")).command("/help"))
    await stage.wait(1500)
    assert "/new" in answer.text
    assert len(prompted(tables)) < 100


async def test_a_clock_waits_for_as_long_as_its_prompt_has_no_budget(stage, monkeypatch):
    async def none_left(*_, **__):
        return BudgetDelay(whole_bot=MINUTE, chat=0)

    with monkeypatch.context() as patch:
        patch.setattr(Budgets, "spend", none_left)
        patch.setattr("bot.chat.delivery.send_outcomes._MOST_FAILURES", 3)
        [table] = await come_back_to(stage, 1)
        await stage.wait(12 * MINUTE)
        assert prompted([table]) == []
    await stage.wait(MINUTE)
    assert await clock_left_at_last_prompt(stage, table) == 12 * HOUR


async def test_the_wait_for_its_turn_is_given_back_with_the_outage(stage, monkeypatch):
    await Party.gather(stage).start("/new merda async")
    await stage.wait(MINUTE)
    [table] = await stage.tables()
    left = table.game.clock.until - stage.clock.now()
    with monkeypatch.context() as patch:
        patch.setattr("bot.table.backlog._MOST_SENDS", 0)
        await stage.restart(OFF_FOR)
        await stage.wait(OFF_FOR)
    await stage.wait(0)
    [table] = await stage.tables()
    assert table.game.clock.until - stage.clock.now() == left
    assert [player.missed for player in table.game.players] == [0] * 3


@pytest.mark.parametrize("tables", [0, 50])
async def test_with_no_live_table_the_sweep_costs_little(redis_server, tables):
    assert 0 < await commands_a_second(redis_server, tables, seconds=240) <= TARGET.most
