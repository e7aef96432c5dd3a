"""The host's clock is set, or the host sleeps. The platforms and the players keep true time."""

import re

import pytest

from bot.clock import HOUR, MINUTE, SECOND, SteadyClock
from bot.store.interruptions import SETTLING
from tests.fakes.platform import Fault
from tests.scenarios.faults.frail import FrailStage
from tests.scenarios.faults.phases import BOB, CID, Call, Passing, Race, Sealed
from tests.scenarios.party import Party
from tests.scenarios.stage import every_platform

STEPS = {"+30s": 30 * SECOND, "+13h": 13 * HOUR, "-1h": -HOUR}


class SteppedStage(FrailStage):
    offset = 0

    def clock_for_process(self):
        return SteadyClock(lambda: self.clock.now() + self.offset, self.clock)

    async def step(self, ms):
        await self.wait(0)
        self.offset += ms


@pytest.fixture
async def stage(redis, platform_name):
    async with SteppedStage(redis, platform_name) as stage:
        yield stage


@pytest.mark.parametrize("step", STEPS)
@pytest.mark.parametrize("phase", [Passing, Race, Sealed])
async def test_a_step_punishes_nobody(stage, phase, step):
    story = await phase.reached(stage)
    await stage.step(STEPS[step])
    await stage.do(story.move())
    await story.finish()


@pytest.mark.parametrize("step", STEPS)
async def test_the_pick_clock_has_the_time_left_that_it_had(stage, step):
    story = await Passing.reached(stage)
    left = (await story.game()).clock.until - stage.clock.now()
    await stage.step(STEPS[step])
    await stage.wait(0)
    await stage.wait(left - 1)
    await story.nobody_missed_a_move()
    for _ in range(SETTLING // SECOND + 3):
        await stage.wait(SECOND)
        await stage.wait(0)
    assert [player.missed for player in (await story.game()).players] == [0, 0, 1]


@pytest.mark.parametrize("step", ["+30s", "+13h"])
@pytest.mark.parametrize("phase", [Passing, Call])
async def test_a_send_under_way_is_not_blamed_on_its_chat(redis, logs, phase, step):
    def step_meanwhile(_request, place):
        if place is story.bob.dm:
            stage.offset = STEPS[step]

    async with SteppedStage(redis, "telegram") as stage:
        story = await phase.reached(stage)
        await stage.wait(0)
        stage.platform.fault = step_meanwhile
        await stage.do(story.move())
        await story.finish()
    assert stage.offset == STEPS[step]
    assert "slowing a chat down" not in [entry["event"] for entry in logs]


@every_platform
async def test_a_race_is_run_again_after_a_step_forward(stage):
    story = await Race.reached(stage)
    await stage.step(30 * SECOND)
    await story.finish()
    assert any("📡" in m.text for m in story.bob.dm.messages)
    assert (await story.result()).loser == BOB


@every_platform
async def test_send_budgets_refill_after_a_step_back(redis, platform_name):
    async with SteppedStage(redis, platform_name, limits=True) as stage:
        story = await Passing.reached(stage)
        await stage.step(-HOUR)
        await stage.wait(5 * SECOND)
        await stage.do(story.move())
        await story.finish()


async def test_a_restart_after_a_step_back_goes_on_from_the_stored_time(stage):
    story = await Passing.reached(stage)
    await stage.step(-HOUR)
    await stage.restart(5 * SECOND)
    assert "/new" in (await stage.do(story.ann.command("/help", story.ann.dm))).text
    for _ in range(25):
        await stage.wait(SECOND)
        await stage.wait(0)
    assert [player.missed for player in (await story.game()).players] == [0, 0, 1]


@every_platform
async def test_deadlines_show_the_true_time_once_a_wrong_clock_is_put_right(stage):
    async def deadline():
        party = await Party.gather(stage, 3).start("/new merda async")
        await stage.wait(10 * SECOND)
        return re.search(r"⏰.*", party.robots[0].hand.text)[0]

    await stage.wait(5 * SECOND)
    before = await deadline()
    await stage.step(13 * HOUR)
    await stage.wait(0)
    await stage.step(-13 * HOUR)
    await stage.wait(10 * SECOND)
    assert stage.app.monitor.clock_lead == 13 * HOUR
    assert stage.clock.now() % MINUTE < 50 * SECOND
    assert await deadline() == before


async def test_a_step_does_not_count_towards_the_wait_for_a_hand_that_is_held_up(stage):
    story = await Passing.reached(stage)
    cid = story.cid
    held_up = Fault(status=429, retry_after=2)
    stage.platform.fault = lambda _, place: held_up if place is cid.dm else None
    await stage.do(story.move())
    await stage.step(13 * HOUR)
    for _ in range(SETTLING // SECOND + 5):
        await stage.wait(SECOND)
        await stage.wait(0)
        assert (await story.game()).seat(CID).pick is None
    stage.platform.fault = lambda *_: None
    await story.finish()


async def test_a_race_that_a_restart_cuts_is_run_again_after_a_step_back(stage):
    story = await Call.reached(stage)
    await stage.do(story.move())
    calls = {robot: robot.cry for robot in (story.bob, story.cid)}
    await stage.step(-HOUR)
    await stage.restart(10 * SECOND)
    await stage.wait(SECOND)
    for robot, call in calls.items():
        await stage.do(robot.slap(call))
        await stage.wait(300)
    assert (await story.game()).result is None
    await story.finish()


@every_platform
async def test_so_is_one_that_a_crash_cuts_though_the_last_heartbeat_then_looks_fresh(stage):
    story = await Call.reached(stage)
    await stage.do(story.move())
    calls = {robot: robot.cry for robot in (story.bob, story.cid)}
    await stage.step(-HOUR)
    await stage.kill(stage.processes[0])
    stage.skip(10 * SECOND)
    await stage.start()
    for robot, call in calls.items():
        await stage.wait(300)
        await stage.do(robot.slap(call))
    assert (await story.game()).result is None
    await story.finish()
