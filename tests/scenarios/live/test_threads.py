from tests.fakes.robot import Robot
from tests.scenarios.live.steps import call, cry_of, lobby_of, refusal
from tests.scenarios.party import Party
from tests.scenarios.stage import every_platform


def in_thread(party, title, call):
    platform = party.stage.platform
    thread = platform.add_thread(party.group, title)
    return Party(party.stage, [Robot(platform, robot.user, thread) for robot in party], call)


@every_platform
async def test_a_game_stays_in_its_thread_or_topic(stage):
    group = Party.gather(stage, 4)
    party = await in_thread(group, "Cards", "MERDA!").start("/new merda hands=2")
    _, racers = await call(party)
    for racer in racers:
        await stage.wait(100)
        await stage.do(racer.react(cry_of(party)))
    assert party.results[0].startswith(f"💥 {racers[-1]} · 0.30 s")
    assert (await party.play_out()).place is party.group
    assert group.robots[0].public == []


@every_platform
async def test_each_thread_holds_its_own_table(stage):
    group = Party.gather(stage, 3)
    one, two = in_thread(group, "One", "TAPPO!"), in_thread(group, "Two", "BURRO!")
    await one.sit("/new tappo")
    await two.sit("/new burro")
    assert "no table here" in await refusal(one, lambda: group.robots[0].command("/go"))
    await stage.do(two.robots[0].command("/stop"))
    assert lobby_of(one).text.startswith("Tappo")
    assert lobby_of(two) is None
