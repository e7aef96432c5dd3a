"""What people do in a game over days, and what their phones show of it."""

import re

from bot.clock import HOUR, SECOND
from tests.fakes.robot import Robot, cards_on, spare, word_of
from tests.scenarios.party import Party

LONGEST_REVEAL = 4_500


def inbox(robot):
    """A player's DM, without the answers that Discord shows only for the moment."""
    return [message for message in robot.private if not message.only_for]


def latest(robot):
    return inbox(robot)[-1]


def sealed(robot):
    return any(message.button("👀") for message in inbox(robot)[-1:])


def owes_a_pick(robot):
    """Whether the newest message asks for a card or a call, and has not had one."""
    return any(
        cards_on(message) and not re.search("^(✅|🎯)", message.text, re.MULTILINE)
        for message in inbox(robot)[-1:]
    )


def rings(place):
    """Every message that made a phone ring there, deleted since or not."""
    return [m for m in place.messages if not (m.author or m.silent or m.only_for)]


def zone_question(robot):
    return next((message for message in inbox(robot) if message.text.startswith("🌍")), None)


def code_of(message):
    return re.search(r"/join (\w+)", message.text)[1]


def invitation(robot):
    return next(message for message in reversed(robot.private) if "🔗" in message.text)


def stranger(platform, name, language="en"):
    """Someone who knows the bot only by DM."""
    return Robot(platform, platform.add_user(name, language))


async def menu_of(stage, robot, line, place=None):
    """Type a command, and return the message that answers it."""
    return (await stage.do(robot.command(line, place))).message


async def ask(stage, robot, line, place=None):
    return (await stage.do(robot.command(line, place))).text


async def tap(stage, robot, symbol, message=None):
    """Press a button, and return what the player is told: at once, or else by DM."""
    before = len(robot.dm.messages)
    receipt = await stage.do(robot.press(symbol, message))
    return receipt.text or "\n".join(m.text for m in robot.dm.messages[before:])


async def by_invite(stage, robots, line, call=None):
    """A lobby with no group: the first robot opens it, and the others send its code."""
    host, *guests = robots
    await stage.do(host.command(line))
    code = code_of(latest(host))
    for guest in guests:
        await stage.do(guest.command(f"/join {code}"))
    return Party(stage, robots, call)


async def hours(stage, count):
    for _ in range(count):
        await stage.wait(HOUR)


async def look(stage, robot):
    """Press 👀, and return the word's message at the very moment it appears."""
    await stage.do(robot.press("👀", latest(robot)))
    for _ in range(10):
        await stage.wait(stage.clock.next_alarm() - stage.clock.now())
        if word_of(latest(robot)):
            return latest(robot)
    raise AssertionError(f"{robot} was shown no word")


async def race(party, robot, reaction=500):
    """Look, then slap after `reaction` ms on the game's word and keep still on any other."""
    cry = await look(party.stage, robot)
    if word_of(cry) == party.call:
        await party.stage.wait(reaction)
        await party.stage.do(robot.slap(cry, party.call))
    else:
        await party.stage.wait(8 * SECOND)


async def call(party):
    """Pass until someone holds the set and calls. Returns the caller, then the racers."""
    caller, *_ = await party.pass_until_set()
    await party.stage.do(caller.slap(caller.hand))
    return caller, *(robot for robot in party if robot is not caller)


async def order(stage, robot, target="my best"):
    await stage.do(robot.press(f"🎯 {target}", latest(robot)))


async def order_whole_game(stage, robot):
    await order(stage, robot)
    await order(stage, robot, "Whole game")


async def give_zone(stage, robot, place):
    if not zone_question(robot).button(place):
        await stage.do(robot.press("🌍", zone_question(robot)))
    await stage.do(robot.press(place, zone_question(robot)))


def is_awaited(robot):
    return sealed(robot) or owes_a_pick(robot)


def in_showdown(party):
    """Everyone holds a set, and the bot is about to call."""
    return not (party.robots[0].standings or any(map(is_awaited, party)))


async def act(party, robot):
    """Do the one thing that the newest message asks for."""
    if sealed(robot):
        await race(party, robot, party.luck.randrange(300, 1200))
    elif robot.has_set:
        await party.stage.do(robot.slap(robot.hand))
    else:
        await party.stage.do(robot.pick(spare(robot.cards, party.luck)))


async def play_over_days(party):
    """One player at a time, each doing what is asked of them, to the standings."""
    for _ in range(400):
        if standings := party.robots[0].standings:
            return standings
        if robot := next(filter(is_awaited, party), None):
            await act(party, robot)
        else:
            await party.stage.wait(LONGEST_REVEAL)
    raise AssertionError("the game does not end")
