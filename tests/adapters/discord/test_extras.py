"""Autocomplete, clickable commands and alt text."""

import asyncio

import pytest

from adapters.discord import inbox
from adapters.events import Answer
from adapters.screen import CommandName, Screen
from tests.adapters.discord.stage import Bot, chat, say, until

HELP = Screen(((CommandName("/new"), " or ", CommandName("/unlisted"), " or /hand"),))


async def test_a_draft_gets_suggestions_and_is_no_command(discord, bot, ada, group):
    async def echo(draft):
        return [f"{draft.name} {draft.parameter}", draft.text, draft.others, draft.person.language]

    bot.suggest = echo
    receipt = discord.autocomplete(ada, group, "new", "game", "bu", options="hands=3")
    await discord.drained()
    assert receipt.choices == {text: text for text in ("new game", "bu", "hands=3", "it")}
    assert bot.events == []
    with pytest.raises(ValueError, match="does not autocomplete"):
        discord.autocomplete(ada, group, "new", "options")


@pytest.mark.parametrize("suggest", [lambda draft: asyncio.Future(), lambda draft: 1 / 0])
async def test_suggestions_that_hang_or_fail_leave_an_empty_list(
    discord, bot, ada, group, monkeypatch, suggest
):
    monkeypatch.setattr(inbox, "SUGGEST_WAIT", 0.01)
    bot.suggest = suggest
    receipt = discord.autocomplete(ada, group, "new", "game")
    await discord.drained()
    assert (receipt.acknowledged, receipt.choices) == (True, {})


@pytest.mark.parametrize("suggestions", [["x"] * 26, ["x" * 101], [" "]])
async def test_the_fake_refuses_too_many_too_long_or_blank(discord, bot, ada, group, suggestions):
    bot.suggest = lambda draft: asyncio.sleep(0, suggestions)
    discord.autocomplete(ada, group, "new", "game")
    await until(lambda: discord.violations)
    assert "50035" in discord.violations[-1] and "choices" in discord.violations[-1]
    discord.violations.clear()


async def test_a_registered_command_is_clickable_wherever_it_is_shown(
    discord, bot, launch, ada, group
):
    await launch(listen=False)  # registering again keeps the ids
    bot.answer = Answer(HELP)
    receipt = discord.command(ada, group, "/hand")
    sent, edited = await bot.post(group, HELP), await bot.post(group)
    await bot.adapter.edit(chat(group), str(edited.id), HELP)
    await discord.drained()
    for message in (receipt.message, sent, edited):
        assert message.text == "/new or /unlisted or /hand"
        assert message.marked_up == [("command", "/new")]


async def test_before_registering_a_command_is_text(discord, clock, group):
    bot = Bot(discord, clock)
    await bot.adapter.start()
    message = await bot.post(group, HELP)
    await bot.adapter.close()
    assert (message.text, message.marked_up) == ("/new or /unlisted or /hand", [])


async def test_the_fake_notices_a_command_with_the_wrong_id(discord, bot, group):
    discord.commands["new"]["id"] = "1"
    await bot.post(group, HELP)
    assert "/new" in discord.violations.pop()


async def test_alt_text_goes_with_its_picture_and_is_cut_to_fit(bot, group):
    message = await bot.post(group, say("Hand", picture=b"one", alt_text="Four sevens"))
    assert message.alt_text == "Four sevens"
    for same, expected in ((True, "Four sevens"), (False, "x" * 1024)):
        screen = say("Hand", picture=b"two", alt_text="x" * 2000)
        await bot.adapter.edit(chat(group), str(message.id), screen, same_picture=same)
        assert message.alt_text == expected
