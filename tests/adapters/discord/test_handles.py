import asyncio

import pytest

from adapters.contract import Gone, Limit, RetryLater, Unreachable
from adapters.discord import inbox
from adapters.events import Answer
from tests.adapters.discord.stage import (
    CALLBACK,
    EDIT,
    EDIT_ORIGINAL,
    FOLLOW_UP,
    MINUTE,
    calls,
    chat,
    failing,
    say,
    slap,
    until,
)
from tests.fakes.platform import Fault


@pytest.fixture
def press(discord, bot):
    """Slap a message, and return the handle as soon as the bot has it."""

    async def press(user, message):
        before = len(bot.events)
        slap(discord, user, message)
        await until(lambda: len(bot.events) > before)
        return bot.events[-1].handle

    return press


async def test_a_prompt_redraw_is_the_presss_only_request(
    discord, bot, ada, group, press, monkeypatch
):
    monkeypatch.setattr(inbox, "REDRAW_WAIT", 2)
    hand = await bot.post(group)
    discord.requests.clear()
    await bot.redraw(hand, "Passed", via=await press(ada, hand))
    await discord.drained()
    assert hand.text == "Passed"
    assert [(r.name, r.body["type"], r.limited) for r in discord.requests] == [(CALLBACK, 7, False)]


async def test_a_redraw_waits_for_the_acknowledgement_in_flight(discord, bot, ada, group, press):
    hand = await bot.post(group)
    begun = asyncio.Event()
    discord.fault = lambda name, place: begun.set() or Fault(delay=0.1 * (name == CALLBACK))
    via = await press(ada, hand)
    await begun.wait()
    await bot.redraw(hand, "Passed", via=via)
    assert [(r.name, r.status) for r in discord.requests[-2:]] == [
        (CALLBACK, 204),
        (EDIT_ORIGINAL, 200),
    ]


async def test_a_cancelled_redraw_still_leaves_the_press_acknowledged(
    discord, bot, ada, group, press
):
    hand = await bot.post(group)
    release = bot.hold()
    discord.fault = failing(CALLBACK, Fault(500, delay=0.3))
    via = await press(ada, hand)
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(bot.redraw(hand, "Passed", via=via), 0.05)
    release.set()
    await until(lambda: any(request.status == 204 for request in calls(discord, CALLBACK)))


async def test_any_process_edits_for_free_until_the_handle_expires(
    discord, bot, launch, ada, group, clock, press
):
    other, hand = await launch(listen=False), await bot.post(group)
    via = await press(ada, hand)
    await discord.drained()
    clock.at += 14 * MINUTE
    await other.redraw(hand, "Free", via=via)
    assert (hand.text, calls(discord, EDIT)) == ("Free", [])
    assert other.adapter.limits(chat(group), via) == ()
    clock.at += MINUTE
    await other.redraw(hand, "Paid for", via=via)
    assert (hand.text, len(calls(discord, EDIT_ORIGINAL))) == ("Paid for", 1)
    assert other.adapter.limits(chat(group), via) == (
        Limit("", 48, 1250),
        Limit(str(group.id), 5, 5250),
    )


async def test_a_handle_that_cannot_serve_falls_back_to_the_channel(
    discord, bot, launch, ada, group, press
):
    other, hand, pile = await launch(listen=False), await bot.post(group), await bot.post(group)
    release = bot.hold()
    via = await press(ada, hand)
    await other.redraw(hand, "Not acknowledged", via=via)
    await other.redraw(hand, "Unknown", via=via.replace("interaction-token", "another"))
    await other.redraw(hand, "Garbled", via="garbled")
    await bot.redraw(pile, "Another message", via=via)
    release.set()
    assert (hand.text, hand.edits, pile.text) == ("Garbled", 3, "Another message")


async def test_a_whisper_is_sent_edited_and_deleted_through_handles(
    discord, bot, ada, bob, group, press
):
    via = await press(ada, await bot.post(group))
    hand = await bot.post(group, say("Hand"), only_for=ada, via=via)
    await bot.adapter.react(chat(group, ada), str(hand.id), "💩")
    await bot.redraw(hand, "Through its sender", via=via, only_for=ada)
    await bot.redraw(hand, "Through a press", via=await press(ada, hand), only_for=ada)
    assert (hand.text, hand.edits, hand.only_for) == ("Through a press", 2, ada)
    await bot.adapter.delete(chat(group, ada), str(hand.id), via=via)
    assert hand.deleted
    assert [message.text for message in discord.seen_by(bob, group)] == ["Pile"]


@pytest.mark.parametrize("elsewhere", [False, True])
async def test_a_whisper_does_not_spoil_its_commands_answer(
    discord, bot, launch, ada, bob, group, elsewhere
):
    sender = await launch(listen=False) if elsewhere else bot
    bot.script = lambda event: sender.post(group, say("Hand"), only_for=ada, via=event.handle)
    bot.answer = Answer(say("Dealt"))
    discord.command(ada, group, "/hand")
    await until(lambda: len(group.messages) == 2)
    assert [message.text for message in discord.seen_by(ada, group)] == ["Hand", "Dealt"]
    assert discord.seen_by(bob, group) == []


async def test_a_failed_whisper_leaves_no_command_thinking(discord, bot, ada, group):
    discord.command(ada, group, "/hand")
    await until(lambda: bot.events)
    discord.fault = failing(FOLLOW_UP, Fault(500))
    with pytest.raises(RetryLater):
        await bot.post(group, say("Hand"), only_for=ada, via=bot.events[0].handle)
    assert discord.thinking
    await until(lambda: not discord.thinking)


async def test_a_whisper_needs_that_persons_fresh_handle_from_that_channel(
    discord, bot, ada, bob, group, clock, press
):
    pile = await bot.post(group)
    own, bobs = await press(ada, pile), await press(bob, pile)
    in_a_thread = await press(ada, await bot.post(discord.add_thread(group, "friday")))
    hand = await bot.post(group, say("Hand"), only_for=ada, via=own)
    await discord.drained()
    for via, wait in [(None, 0), ("junk", 0), (bobs, 0), (in_a_thread, 0), (own, 15 * MINUTE)]:
        clock.at += wait
        with pytest.raises(Unreachable):
            await bot.post(group, say("Secret"), only_for=ada, via=via)
        with pytest.raises(Gone):
            await bot.redraw(hand, "Secret", via=via, only_for=ada)
    assert [message.text for message in group.messages] == ["Pile", "Hand"]


async def test_a_whisper_never_replaces_a_public_message(bot, ada, group, press):
    pile = await bot.post(group)
    with pytest.raises(Gone):
        await bot.redraw(pile, "Secret", via=await press(ada, pile), only_for=ada)
    assert pile.text == "Pile"


@pytest.mark.parametrize("elsewhere", [False, True])
async def test_an_ephemeral_menu_is_edited_through_a_press_on_it(
    discord, bot, launch, ada, group, press, elsewhere
):
    editor = await launch(listen=False) if elsewhere else bot
    bot.answer = Answer(say("Menu"))
    receipt = discord.command(ada, group, "/hand")
    await until(lambda: receipt.message)
    release, bot.answer = bot.hold(), None
    await editor.redraw(receipt.message, "Page 2", via=await press(ada, receipt.message))
    release.set()
    assert (receipt.message.text, receipt.message.only_for) == ("Page 2", ada)
