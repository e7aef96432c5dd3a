"""Discord's own clock, as the adapter reads it and as the fake keeps it."""

import pytest

from adapters.discord.clock import GatewayLag, order_at
from tests.adapters.discord.stage import MINUTE, slap, until
from tests.adapters.latencies import Gated, Steady

skews = pytest.mark.parametrize("skew", [-7000, 0, 7000])


def id_at(time):
    return str(order_at(time, 0))


async def test_an_id_is_read_as_discord_documents_it(bot):
    assert bot.adapter.posted_at("175928847299117063") == 1_462_015_105_796


@skews
async def test_a_message_is_dated_when_it_shows(discord, bot, group, clock, skew):
    discord.skew, discord.latency, sent = skew, Steady(clock.advance), clock()
    message = await bot.post(group)
    await discord.drained()
    assert message.at == sent + 50 + 300
    assert bot.adapter.posted_at(str(message.id)) == message.at + skew
    assert clock() == message.at + 2 * 50  # the reply, and the gateway's echo


@skews
async def test_presses_and_typed_words_carry_discords_time(discord, bot, ada, clock, skew):
    message = await bot.post(discord.dm(ada))
    discord.skew, discord.latency = skew, Steady(clock.advance)
    for act in (
        lambda: slap(discord, ada, message),
        lambda: discord.say(ada, message.place, "burro"),
        lambda: discord.say(ada, message.place, "/hand"),
    ):
        made = clock()
        act()
        await discord.drained()
        event = bot.events.pop()
        assert (event.at, event.platform_at, event.order) == (made + 50, made + skew, int(event.id))


@skews
async def test_a_reaction_is_dated_by_the_lag_of_our_own_message(
    discord, bot, ada, group, clock, skew
):
    discord.skew = skew
    discord.latency = gated = Gated()
    message = discord.messages.write(discord.messages.draft(group, 0), {"content": "Call"}, {})
    await until(lambda: gated.legs)
    clock.at += 50
    gated.legs[0].set()
    await discord.drained()
    discord.latency, made = Steady(clock.advance), clock()
    discord.react(ada, message)
    await discord.drained()
    [event] = bot.events
    assert (event.at, event.platform_at) == (made + 50, made + skew)


async def test_each_shard_has_its_own_lag_and_forgets_it_on_resuming(
    discord, launch, ada, group, clock
):
    odd = discord.add_group("odd", [ada])
    unheard = discord.say(ada, odd, "before the bot came")
    unheard.author = None  # the bot's own, from an earlier run
    bot = await launch(shard_count=2)
    heard = await bot.post(group)
    discord.react(ada, heard)
    await discord.drained()
    discord.react(ada, unheard)
    await discord.drained()
    discord.drop_connections()
    discord.say(ada, group, "replayed")
    clock.at += 5000
    await discord.drained()
    discord.react(ada, heard, "💩")
    await discord.drained()
    assert [event.platform_at for event in bot.events] == [heard.at, None, heard.at, None]


async def test_reactions_sort_among_presses_and_then_as_they_came(discord, bot, ada, group, clock):
    message = await bot.post(group)
    for step in ("press", "👏", "💩", "press"):
        clock.at += step != "💩"
        slap(discord, ada, message) if step == "press" else discord.react(ada, message, step)
        await discord.drained()
    orders = [event.order for event in bot.events]
    assert 0 < orders[0] < orders[1] < orders[2] < orders[3] < 2**63


async def test_a_slow_frame_holds_up_those_behind_it(discord, bot, ada, group):
    discord.latency = gated = Gated()
    for text in ("slow", "quick"):
        discord.say(ada, discord.dm(ada), text)
    await until(lambda: len(gated.legs) == 2)
    discord.latency = None
    gated.legs[1].set()
    await bot.post(group)
    assert bot.events == []
    gated.legs[0].set()
    await discord.drained()
    assert [event.text for event in bot.events] == ["slow", "quick"]


def test_late_frames_do_not_move_the_lag_though_they_are_most_of_a_burst():
    lag, start = GatewayLag(), 1_800_000_000_000
    for late in (45, 45, 45, 400, 390, 380, 370, 360, 350, 340):
        lag.note(id_at(start - late), start)
    assert lag.made_at(start + 700) == start + 655


def test_an_old_lag_serves_until_there_is_a_fresh_one():
    lag, start = GatewayLag(), 1_800_000_000_000
    for _ in range(10):
        lag.note(id_at(start - 45), start)
    later = start + 60 * MINUTE
    assert lag.made_at(later) == later - 45
    lag.note(id_at(later - 245), later)
    assert lag.made_at(later) == later - 245


def test_lags_from_before_a_step_of_our_clock_are_passed_over():
    lag, start, step = GatewayLag(), 1_800_000_000_000, 30_000
    for ahead in [0] * 60 + [step] * 4:
        lag.note(id_at(start - 45), start + ahead)
    assert lag.made_at(start + step + 700) == start + 655
