"""Short ways through a game, for scenarios that are about what surrounds it."""

from bot.clock import SECOND
from core.deal import RESULT_TIME
from tests.fakes.robot import Robot
from tests.scenarios.days.steps import menu_of


def newcomer(party, name, **details):
    """One more member of the party's group."""
    platform = party.stage.platform
    robot = Robot(platform, platform.add_user(name, **details), party.group)
    party.group.members.append(robot.user)
    return robot


async def false_slap(party, robot):
    """The quickest way to end a hand."""
    await party.stage.wait(3 * SECOND)
    await party.stage.do(robot.slap(robot.hand))
    await party.stage.wait(RESULT_TIME)


async def short_game(party, loser, line="/new tappo hands=1"):
    await party.start(line)
    await false_slap(party, loser)
    assert loser.standings


async def prefer(stage, robot, symbol, times=1):
    """Press a button of one's own settings."""
    menu = await menu_of(stage, robot, "/settings", robot.dm)
    for _ in range(times):
        await stage.do(robot.press(symbol, menu))
    return menu
