"""The process stands still just after a call, and reads the slaps late."""

from tests.scenarios.live.steps import FIRST_HAS_SET, deal, group_text, result_of
from tests.scenarios.party import Party
from tests.scenarios.stage import every_platform


async def stalled_in_a_race(stage):
    party = await Party.gather(stage, 3, "MERDA!").start("/new merda")
    await deal(party, *FIRST_HAS_SET)
    caller, *racers = party
    await stage.do(caller.slap(caller.hand))
    await stage.wait(200)
    stage.clock.stall(2000)
    return party, racers


@every_platform
async def test_reactions_that_waited_together_are_raced_again(stage):
    party, racers = await stalled_in_a_race(stage)
    for robot in racers:
        await stage.do(robot.react(robot.cry))
    assert all(robot.wait for robot in racers)
    assert "End of hand" not in group_text(party)


async def test_a_clear_loser_loses_and_the_result_says_that_times_are_rough(stage):
    party, (quick, slow) = await stalled_in_a_race(stage)
    await stage.do(quick.slap(quick.cry))
    await stage.wait(600)
    await stage.do(slow.slap(slow.cry))
    assert f"💥 {slow}" in result_of(party).text
    assert "some times are rough" in result_of(party).text
