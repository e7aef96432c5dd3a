"""Discord's shards in different processes, and Redis Cluster."""

from bot.hosting.settings import Settings
from bot.store.connection import open_redis
from tests.scenarios.faults.frail import FrailStage
from tests.scenarios.faults.phases import BOB, CALL, Call, Passing
from tests.scenarios.party import Party
from tests.scenarios.stage import Process, Stage, eventually


async def start_shard(stage, number):
    update = {"discord_shard_count": 2, "discord_shard_ids": (number,)}
    stage.settings = stage.settings.model_copy(update=update)
    stage.processes.append(process := Process(stage))
    await eventually(lambda: process.adapters[0].hearing().get(f"discord:{number}/2"))


async def start_shards(stage):
    await stage.stop()
    stage.redis = stage.store
    for number in (0, 1):
        await start_shard(stage, number)
    await stage.wait(0)


async def test_a_table_is_played_through_two_shards(redis):
    """DMs come by shard 0, and successive groups fall on successive shards."""
    async with FrailStage(redis, "discord") as stage:
        await start_shards(stage)
        stories = [await Call.reached(stage) for _ in range(2)]
        assert [(story.group.guild.id >> 22) % 2 for story in stories] == [0, 1]
        for story in stories:
            await stage.do(story.move())
            await stage.wait(300)
            await stage.do(story.cid.react(story.cid.public[-1]))
            del story.reflexes[story.cid]
            await story.finish()
            assert [time.ms for time in (await story.result()).times] == [300, 700]
            assert (await story.result()).loser == BOB


async def test_no_clock_runs_while_the_shard_that_hears_dms_is_down(redis):
    async with FrailStage(redis, "discord") as stage:
        await start_shards(stage)
        story = await Passing.reached(stage)
        await stage.processes.pop(0).stop()
        await stage.wait(40_000)
        await story.nobody_missed_a_move()
        await start_shard(stage, 0)
        await stage.wait(0)
        await stage.wait(5000)
        await stage.do(story.move())
        await story.finish()


async def test_whole_games_on_a_cluster_of_three(redis_cluster):
    settings = Settings(redis_url=redis_cluster.url, redis_cluster=True)
    async with (
        open_redis(settings) as redis,
        Stage(redis, "telegram", "discord", limits=True) as stage,
    ):
        for fake in stage.fakes.values():
            stage.platform = fake
            for pace in ("live", "async"):
                party = await Party.gather(stage, 3, CALL).start(f"/new merda hands=1 {pace}")
                await party.play_out()
                await stage.wait(10_000)
                assert len(party.results) == 1
            ann = party.robots[0]
            stats = await stage.do(ann.command("/stats", ann.dm))
            assert "1 game" in stats.text
            assert (await stage.do(ann.command("/forgetme", ann.dm))).text.startswith("Done.")
        assert await stage.app.ready()
        await stage.wait(60_000)
        assert b"tappo_tables 0.0" in await stage.app.scrape()
    for node in redis_cluster.nodes:
        with node.client() as client:
            assert client.dbsize() > 0
