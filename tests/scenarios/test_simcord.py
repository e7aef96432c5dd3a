"""A second opinion: the real process plays a whole game on a Discord that others wrote."""

import asyncio
import random

from tests.bot.cli.process import finish, running
from tests.fakes.robot import CARD, is_set, spare
from tests.fakes.simcord_bridge import bridged_simcord
from tests.scenarios.stage import PATIENCE, eventually


def buttons(message):
    return [button for row in message.components for button in row.children]


def newest(channel, symbol):
    """The latest message with such a button, and that button."""
    for message in reversed(channel.history()):
        for button in buttons(message):
            if button.label.startswith(symbol):
                return message, button
    return None


def showing(channel, text):
    return next((message for message in channel.history() if text in message.content), None)


def cry(channel):
    return next((m for m in channel.history() if m.content.startswith("**MERDA!**")), None)


async def click(world, person, message, button):
    await world.advance_time(0.3)  # simcord's clock, which times the slaps, moves only when told
    result = await person.click(message, custom_id=button.custom_id)
    await eventually(lambda: result.acknowledged)


async def play_until_the_call(world, people):
    """Returns who called, or None if everyone got a set at once and the bot did."""
    luck, played = random.Random(0), set()
    while not cry(people[0].dm_channel):
        await asyncio.sleep(0.01)
        hands = {}
        for person in people:
            if found := newest(person.dm_channel, "✋"):
                cards = [button for button in buttons(found[0]) if CARD.fullmatch(button.label)]
                if cards and (person, cards[0].custom_id) not in played:
                    hands[person] = *found, cards
        holders = [person for person, (*_, cards) in hands.items() if is_set(cards)]
        if len(hands) < len(people) or holders == people:
            continue
        if holders:
            hand, slap, _ = hands[holders[0]]
            await click(world, holders[0], hand, slap)
            return holders[0]
        for person, (hand, _, cards) in hands.items():
            played.add((person, cards[0].custom_id))
            await click(world, person, hand, spare(cards, luck))
    return None


async def test_a_group_plays_from_new_to_the_standings(redis_server):
    async with bridged_simcord() as bridge:
        world = bridge.world
        guild = world.create_guild()
        group = guild.create_text_channel("cards")
        host, *guests = members = [
            guild.add_member(world.create_user(n)) for n in ("Ann", "Bob", "Cid")
        ]
        env = {"REDIS_URL": redis_server.url, "RATE_LIMITS": "off", **bridge.env}
        async with running("run", **env) as process, asyncio.timeout(PATIENCE):
            await eventually(lambda: bridge.connected and host.available_commands(group))
            await host.slash(group, "new", game="merda", options="hands=1 clock=10m")
            await eventually(lambda: newest(group, "🪑"))
            for guest in guests:
                await click(world, guest, *newest(group, "🪑"))
            await eventually(lambda: showing(group, "Players: 3"))
            await click(world, host, *newest(group, "▶️"))

            people = [member.user for member in members]
            caller = await play_until_the_call(world, people)
            *quick, slow = (person for person in people if person is not caller)
            await eventually(lambda: all(cry(person.dm_channel) for person in quick))
            for person in quick:
                call = cry(person.dm_channel)
                await click(world, person, call, buttons(call)[0])

            standings = await eventually(lambda: showing(group, "🏁"))
            await eventually(lambda: all(showing(p.dm_channel, "🏁") for p in people))
            process.terminate()
            done = await finish(process)
        assert showing(group, f"💥 **{slow.name}**")
        assert all(member.name in standings.attachments[0].description for member in members)
    assert bridge.refusals == []
    assert (done.code, "Traceback" in done.err) == (0, False)
