"""One of Discord's shards is down, or their number changes."""

import pytest

from bot.clock import MINUTE, SECOND
from bot.store.logins import LOGIN_MS
from tests.scenarios.faults.frail import FrailStage
from tests.scenarios.faults.phases import BOB, Passing, Race
from tests.scenarios.stage import Process, eventually


@pytest.fixture
async def stage(redis, monkeypatch):
    monkeypatch.setattr("adapters.discord.logins.TURN", 0.01)
    async with FrailStage(redis, "discord") as stage:
        await stage.stop()
        yield stage


async def start(stage, count, *shards):
    update = {"discord_shard_count": count, "discord_shard_ids": shards}
    stage.settings = stage.settings.model_copy(update=update)
    stage.processes.append(process := Process(stage))
    hearing = process.adapters[0].hearing
    await eventually(lambda: all(hearing().get(f"discord:{n}/{count}") for n in shards))
    await stage.wait(0)
    await stage.wait(0)


async def on_each_of_two_shards(stage, phase):
    await start(stage, 2, 0)
    await start(stage, 2, 1)
    stories = [await phase.reached(stage) for _ in range(2)]
    assert [(story.group.guild.id >> 22) % 2 for story in stories] == [0, 1]
    return stories


async def missed(story):
    return sum(player.missed for player in (await story.game()).players)


async def time_left(story):
    table = await story.table()
    game = await story.stage.app.services.tables.change(table.id, lambda table: table.game)
    return game.clock.until - story.stage.clock.now()


async def test_only_a_dead_shard_s_tables_pause_and_they_get_the_time_back(stage):
    heard, unheard = await on_each_of_two_shards(stage, Passing)
    left, repaid = await time_left(unheard), (await heard.table()).repaid
    await stage.processes.pop().stop()
    await stage.wait(30 * SECOND)
    assert await missed(heard) == 1
    assert await missed(unheard) == 0
    await start(stage, 2, 1)
    await stage.wait(2 * SECOND)
    assert await time_left(unheard) == left - 2 * SECOND
    await stage.do(unheard.move())
    await unheard.finish()
    assert (await heard.table()).repaid == repaid


async def test_a_race_is_run_again_only_where_its_shard_was_down(stage):
    await start(stage, 2, 0)
    await start(stage, 2, 1)
    for shard in (0, 1):
        story = await Race.reached(stage)
        assert (story.group.guild.id >> 22) % 2 == shard
        await stage.processes.pop().stop()
        await stage.wait(100)
        await start(stage, 2, 1)
        await story.finish()
        assert (await story.result()).loser == BOB
        assert any("📡" in message.text for message in story.bob.dm.messages) == bool(shard)


@pytest.mark.parametrize("counts", [(1, 2), (2, 1), (2, 3), (1, 2, 1)])
async def test_downtime_is_given_back_when_the_shard_count_changes(stage, counts):
    first, *later = counts
    await start(stage, first, *range(first))
    stories = [await Passing.reached(stage) for _ in range(2)]
    for count in later:
        await stage.wait(3 * SECOND)
        left = [await time_left(story) for story in stories]
        await stage.stop()
        stage.skip(10 * MINUTE)
        await start(stage, count, *range(count))
        assert [await time_left(story) for story in stories] == left
    for story in stories:
        await stage.do(story.move())
        await story.finish()


async def test_discord_is_up_only_with_some_process_on_each_shard(stage):
    await start(stage, 2, 0)
    assert not await stage.app.platform_up("discord")
    await start(stage, 2, 1)
    assert await stage.app.platform_up("discord")
    await stage.processes.pop().stop()
    assert not await stage.app.platform_up("discord")


async def test_telegram_s_start_ups_are_not_rationed_by_discord_s_shards(redis, monkeypatch):
    monkeypatch.setenv("DISCORD_SHARD_COUNT", "8")
    monkeypatch.setattr("adapters.discord.logins.Logins.book", lambda *_: 0)
    monkeypatch.setattr("adapters.discord.logins.TURN", 0.01)
    async with FrailStage(redis, "telegram", "discord") as stage:
        logins = {name: await redis.pttl(f"tappo:logins:{name}") for name in stage.fakes}
    assert logins["telegram"] <= LOGIN_MS
    assert logins["discord"] > 7 * LOGIN_MS
