"""A poll or a gateway that hangs without closing looks like a table where nobody moves."""

import asyncio

import pytest

from tests.fakes.latency import Latency
from tests.scenarios.live.steps import NO_SET, deal, stored
from tests.scenarios.party import Party
from tests.scenarios.stage import PATIENCE, Stage


class Hung(Latency):
    def __init__(self):
        self.over = asyncio.Event()

    async def leg(self):
        await self.over.wait()

    async def showing(self):
        pass


async def about_to_time_out(stage):
    party = await Party.gather(stage, 3, "MERDA!").start("/new merda clock=20s")
    await deal(party, *NO_SET)
    await stage.wait((await stored(party)).game.clock.until - stage.clock.now() - 10)
    stage.app.heartbeat.doubts_quiet_feeds = True
    return party


async def misses_at_the_next_pass(party):
    async with asyncio.timeout(PATIENCE):
        while (game := (await stored(party)).game).pass_number == 1:
            await party.stage.wait(250)
            await asyncio.sleep(0.1)  # a poll takes a real second to say that nothing came
    return sorted(player.missed for player in game.players)


@pytest.mark.parametrize("platform", ["telegram", "discord"])
async def test_a_time_out_waits_for_the_pick_that_a_hung_feed_holds(redis, platform):
    async with Stage(redis, platform) as stage:
        party = await about_to_time_out(stage)
        stage.platform.acknowledge_within = PATIENCE
        stage.platform.latency = network = Hung()
        assert party.pick(party.robots[0])
        stage.clock.move_to(stage.clock.now() + 1000)
        await stage.app.services.tables.change((await stored(party)).id, lambda table: None)
        assert (await stored(party)).game.pass_number == 1
        stage.platform.latency = None
        network.over.set()
        assert await misses_at_the_next_pass(party) == [0, 1, 1]
