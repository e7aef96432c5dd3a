"""No single tap erases a person."""

import pytest

from bot.clock import MINUTE
from bot.text.words import LANGUAGES
from tests.scenarios.days.steps import menu_of
from tests.scenarios.live.steps import lobby_of, seats
from tests.scenarios.party import Party
from tests.scenarios.stage import every_platform

only_telegram = pytest.mark.parametrize("platform_name", ["telegram"])


@pytest.fixture
async def party(stage):
    return await Party.gather(stage, 3).sit("/new merda")


async def question(stage, robot, place=None):
    await stage.do(robot.press("🗑️", await menu_of(stage, robot, "/privacy", place)))
    return next(message for message in reversed(robot.private) if message.button("⚠️"))


@every_platform
@pytest.mark.parametrize("place", ["group", "dm"])
async def test_the_button_asks_in_private_and_then_erases(stage, party, place):
    bob = party.robots[1]
    asked = await question(stage, bob, getattr(bob, place))
    assert "Bob" in seats(lobby_of(party))
    await stage.do(bob.press("⚠️", asked))
    assert seats(lobby_of(party)) == ["Ann 👑", "Cid"]
    assert asked.text.startswith("Done.") and not asked.buttons


async def test_saying_no_or_saying_yes_much_later_erases_nothing(stage, party):
    bob = party.robots[1]
    for symbol, pause in (("↩️", 0), ("⚠️", 11 * MINUTE)):
        asked = await question(stage, bob)
        await stage.wait(pause)
        await stage.do(bob.press(symbol, asked))
        assert "nothing was erased" in asked.text.lower() and not asked.buttons
    assert "Bob" in seats(lobby_of(party))


@only_telegram
async def test_a_groups_shared_button_is_for_whoever_presses_it(stage, party):
    ann, bob, _ = party
    page = await menu_of(stage, ann, "/privacy")
    await stage.do(bob.press("🗑️", page))
    assert not ann.newest("⚠️")
    await stage.do(bob.press("⚠️"))
    assert seats(lobby_of(party)) == ["Ann 👑", "Cid"]
    assert page.button("🗑️")


@only_telegram
@pytest.mark.parametrize("language", LANGUAGES)
async def test_no_text_sends_the_command_at_a_tap(stage, language):
    (ann,) = Party.gather(stage, 1, language=language)
    for line in ("/help", "/privacy", "/stats", "/start", "/settings", "/forgetm"):
        await stage.do(ann.command(line, ann.dm))
    marked = [mark for message in ann.private for mark in message.marked_up]
    assert ("bot_command", "/privacy") in marked
    assert [kind for kind, text in marked if text == "/forgetme"] == ["code"] * 2
