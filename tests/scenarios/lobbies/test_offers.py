"""What a lobby offers and explains."""

import pytest

from tests.scenarios.days.steps import ask, latest, stranger
from tests.scenarios.live.steps import labels, lobby_of, newcomer, stored
from tests.scenarios.party import Party

ELSEWHERE = "/new in another thread or topic, or in my DM for an invite"


@pytest.mark.parametrize(("people", "offer"), [(1, "2 computers"), (2, "a computer")])
async def test_starting_with_too_few_offers_computers(stage, people, offer):
    party = await Party.gather(stage, people).sit("/new merda")
    ann = party.robots[0]
    assert not ann.newest("🤖 Start")
    assert "start with computers" in (await stage.do(ann.press("▶️"))).text
    assert labels(lobby_of(party).buttons)[0] == f"🤖 Start with {offer}"
    assert not ann.cards
    await stage.do(ann.press("🤖 Start"))
    assert all(len(robot.cards) == 4 for robot in party)
    assert len((await stored(party)).members) == 3


async def test_a_friend_who_arrives_takes_the_offered_computers_place(stage):
    party = await Party.gather(stage, 2).sit("/new merda")
    ann, zoe = party.robots[0], newcomer(party)
    await stage.do(ann.press("▶️"))
    message = lobby_of(party)
    offer = message.button("🤖 Start")
    await stage.do(zoe.press("🪑"))
    assert not ann.newest("🤖 Start")
    await stage.do(stage.platform.press(ann.user, message, offer))
    assert [member.name for member in (await stored(party)).members] == ["Ann", "Bob", "Zoe"]
    assert zoe.cards


async def test_go_in_a_dm_offers_computers_too(stage):
    ann = stranger(stage.platform, "Ann")
    await stage.do(ann.command("/new merda"))
    await stage.do(ann.command("/go"))
    await stage.do(ann.press("🤖 Start"))
    assert len(ann.cards) == 4


async def test_one_press_shortens_the_game_and_one_undoes_it(stage, lobby):
    bob = lobby.robots[1]
    await stage.do(bob.press("⏩"))
    assert "Up to 5 hands" in lobby_of(lobby).text
    await stage.do(bob.press("🕰️"))
    assert "Up to" not in lobby_of(lobby).text
    await stage.do(bob.press("⏩"))
    await stage.do(bob.press("▶️"))
    assert (await stored(lobby)).game.rules.hands == 5


async def test_a_short_game_over_days_is_shorter_than_its_usual_one(stage):
    ann = stranger(stage.platform, "Ann")
    await stage.do(ann.command("/new merda async"))
    await stage.do(ann.press("⏩"))
    assert "Up to 3 hands" in latest(ann).text


@pytest.mark.parametrize("line", ["/new tappo", "/new merda hands=2"])
async def test_a_game_that_is_short_already_has_no_such_button(stage, line):
    party = await Party.gather(stage, 1).sit(line)
    assert not lobby_of(party).button("⏩")


async def test_a_full_table_and_a_second_new_say_where_else_to_play(stage):
    party = await Party.gather(stage, 1).sit("/new ship bots=6")
    ann, zoe = party.robots[0], newcomer(party)
    assert ELSEWHERE in lobby_of(party).text
    assert f"/join it, or send {ELSEWHERE}" in await ask(stage, zoe, "/new")
    await stage.do(ann.press("▶️"))
    assert ELSEWHERE in await ask(stage, zoe, "/new")


async def test_burros_lobby_teaches_the_word_and_never_the_bare_slap(stage):
    party = await Party.gather(stage, 1, bot_admin=False).sit("/new@tappo_test_bot burro")
    text = lobby_of(party).text
    assert "✋ is not enough: press BURRO!" in text
    assert text.count("✋") == 1


async def test_the_lobby_takes_latecomers_until_the_game_ends_and_then_has_no_button(stage):
    party = await Party.gather(stage, 3).sit("/new merda")
    ann, message = party.robots[0], lobby_of(party)
    await stage.do(ann.press("▶️"))
    assert labels(message.buttons) == ["🪑 Join the rematch"]
    await stage.do(ann.command("/stop"))
    assert message.buttons == []
    assert "Played by Ann, Bob, Cid." in message.text
