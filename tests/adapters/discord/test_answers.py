import asyncio
import logging

import pytest
from structlog.testing import capture_logs

from adapters.contract import NotStored
from adapters.events import Answer
from tests.adapters.discord.stage import CALLBACK, FOLLOW_UP, calls, failing, say, slap, until
from tests.fakes.platform import Fault


def responses(discord):
    return [request.body["type"] for request in calls(discord, CALLBACK) if request.status == 204]


@pytest.mark.parametrize("brief", [False, True])
async def test_a_commands_answer_is_ephemeral(discord, bot, ada, bob, group, brief):
    bot.answer = Answer(say("Your hand", picture=b"png"), brief=brief)
    receipt = discord.command(ada, group, "/hand")
    await until(lambda: receipt.text)
    assert (receipt.text, receipt.message.picture) == ("Your hand", b"png")
    assert receipt.message.button("✋")
    assert discord.seen_by(bob, group) == []


async def test_a_presss_answer_leaves_its_handle_on_the_pressed_message(discord, bot, ada, group):
    lobby = await bot.post(group)
    bot.answer = Answer(say("You are in"))
    receipt = slap(discord, ada, lobby)
    await until(lambda: receipt.text)
    await bot.redraw(lobby, "Ada is in", via=bot.events[0].handle)
    assert (receipt.message.text, receipt.message.only_for) == ("You are in", ada)
    assert lobby.text == "Ada is in"


@pytest.mark.parametrize("answer", [None, Answer(say("Picked"), brief=True)])
async def test_a_brief_answer_to_a_press_shows_nothing(discord, bot, ada, group, answer):
    bot.answer = answer
    receipt = slap(discord, ada, await bot.post(group))
    await discord.drained()
    assert (receipt.acknowledged, receipt.text, responses(discord)) == (True, "", [6])


async def test_not_stored_still_answers(discord, bot, ada, group):
    async def fail(event):
        raise NotStored(Answer(say("Try again")))

    bot.script = fail
    receipt = discord.command(ada, group, "/hand")
    await until(lambda: receipt.text == "Try again")


async def test_slow_handlers_are_deferred_within_three_seconds(discord, bot, ada, group):
    pile = await bot.post(group)
    release, bot.answer = bot.hold(), Answer(say("At last"))
    receipts = [discord.command(ada, group, "/hand"), slap(discord, ada, pile)]
    await discord.drained()
    assert sorted(responses(discord)) == [5, 6]
    release.set()
    await until(lambda: all(receipt.text == "At last" for receipt in receipts))
    assert [receipt.message.only_for for receipt in receipts] == [ada, ada]


async def test_a_deferred_command_without_an_answer_stops_thinking(
    discord, bot, ada, group, impatient
):
    release = bot.hold()
    discord.command(ada, group, "/hand")
    await until(lambda: discord.thinking)
    release.set()
    await until(lambda: not discord.thinking)
    assert group.messages == []


async def test_a_command_that_is_read_late_is_deferred_that_much_sooner(
    discord, bot, ada, group, clock, monkeypatch
):
    monkeypatch.setattr("adapters.discord.inbox.DEFER_AFTER", 30)
    bot.answer = Answer(say("Here"))
    first = discord.command(ada, group, "/hand")
    await until(lambda: first.text)
    release = bot.hold()
    late = discord.command(ada, group, "/hand")
    clock.advance(30_000)
    await until(lambda: discord.thinking)
    release.set()
    await until(lambda: late.text)


async def test_of_two_processes_the_one_without_an_answer_is_silent(discord, launch, ada, group):
    silent, speaking = await launch(), await launch()
    speaking.answer = Answer(say("Here"))
    receipt = discord.command(ada, group, "/hand")
    await discord.drained()
    assert silent.events == speaking.events
    assert (receipt.text, len(calls(discord, CALLBACK))) == ("Here", 1)


async def test_an_answer_fills_in_what_another_process_deferred(
    discord, launch, ada, group, impatient
):
    slow, speaking = await launch(), await launch(listen=False)
    release, speaking.answer = slow.hold(), Answer(say("Here"))
    speaking.script = lambda event: until(lambda: discord.thinking)
    listening = asyncio.create_task(speaking.adapter.listen(speaking.handle))
    await until(lambda: discord.listeners == 2)
    receipt = discord.command(ada, group, "/hand")
    await until(lambda: receipt.text)
    release.set()
    for task in (slow.listening, listening):
        task.cancel()
    await asyncio.wait([slow.listening, listening])
    assert [(m.text, m.only_for) for m in discord.seen_by(ada, group)] == [("Here", ada)]


async def test_a_repeated_interaction_is_answered_once(discord, bot, ada, group):
    discord.copies = lambda: [0, 0, 0.02]
    bot.answer = Answer(say("Here"))
    discord.command(ada, group, "/hand")
    await discord.drained()
    assert len(bot.events) == len(group.messages) == 1


@pytest.mark.parametrize("fault", [Fault(502), Fault(429, retry_after=0.1)])
async def test_an_answer_outlasts_failed_requests(discord, bot, ada, group, fault):
    discord.fault = failing(CALLBACK, fault, fault)
    bot.answer = Answer(say("Here"))
    receipt = discord.command(ada, group, "/hand")
    await until(lambda: receipt.text)
    assert (receipt.message.only_for, responses(discord)) == (ada, [5])


async def test_a_crashing_handler_is_acknowledged_and_logs_no_secret(
    discord, bot, ada, group, impatient, caplog
):
    async def crash(event):
        raise RuntimeError(event)

    caplog.set_level(logging.DEBUG)
    bot.script = crash
    with capture_logs() as logs:
        receipt = discord.command(ada, group, "/new private words")
        await until(lambda: logs)
        bot.script, bot.answer = None, Answer(say("private words"))
        discord.fault = failing(FOLLOW_UP, Fault(lose_reply=True), Fault(500))
        slap(discord, ada, await bot.post(group))
        await until(lambda: len(logs) == 4)
    assert receipt.acknowledged
    assert [log["event"] for log in logs] == [
        "discord.handler_failed",
        *["discord.request_failed"] * 2,
        "discord.answer_lost",
    ]
    for secret in (discord.token, *discord.interactions.by_token, "private words"):
        assert secret not in f"{logs} {caplog.text}"


async def test_cancelling_listen_finishes_answers_and_leaves_rest_working(discord, bot, ada, group):
    release, bot.answer = bot.hold(), Answer(say("Saved"))
    receipt = discord.command(ada, group, "/hand")
    await until(lambda: bot.events)
    bot.listening.cancel()
    await until(lambda: discord.listeners == 0)
    assert not bot.listening.done()
    release.set()
    with pytest.raises(asyncio.CancelledError):
        await bot.listening
    assert receipt.text == "Saved"
    assert bot.adapter.hearing() == {"discord:0/1": None}
    assert (await bot.post(group)).text == "Pile"
