"""People change their names."""

import pytest

from tests.scenarios.live.steps import lobby_of, seats, stored
from tests.scenarios.party import Party
from tests.scenarios.stage import every_platform

only_discord = pytest.mark.parametrize("platform_name", ["discord"])


async def names(party):
    return [member.name for member in (await stored(party)).members]


@every_platform
async def test_a_lobby_shows_a_new_name_from_the_next_action(stage, lobby):
    ann, bob, _ = lobby
    ann.user.name, bob.user.name = "Annie", "@everyone /stop"
    await stage.do(ann.press("⏩"))
    await stage.do(bob.press("🪑"))
    assert seats(lobby_of(lobby)) == ["Annie 👑", "＠everyone ∕stop", "Cid"]


@every_platform
async def test_a_pick_in_a_dm_brings_the_new_name_to_the_other_hands(stage):
    party = await Party.gather(stage, 3).start("/new merda")
    ann, bob, _ = party
    bob.user.name = "Roberto"
    await stage.do(bob.pick(bob.cards[0]))
    assert "Roberto" in ann.hand.text


async def test_names_stay_distinct_and_a_blank_one_changes_nothing(stage, lobby):
    ann, bob, cid = lobby
    for robot, name in ((bob, "Ann"), (bob, "Ann"), (cid, "② Ann"), (ann, "\u3164")):
        robot.user.name = name
        await stage.do(robot.press("🪑"))
    first, second, third = await names(lobby)
    assert (first, second, third) == ("Ann", "② Ann", "② 2 Ann")
    cid.user.name = second
    await stage.do(cid.press("🪑"))
    assert len(set(await names(lobby))) == 3


async def test_a_rematch_uses_current_names(stage):
    party = await Party.gather(stage, 3).start("/new merda")
    ann, bob, cid = party
    await stage.do(ann.command("/stop"))
    bob.user.name, cid.user.name = "Roberto", "Sid"
    await stage.do(bob.press("🔁"))
    assert seats(lobby_of(party)) == ["Roberto"]
    await stage.do(cid.press("🔁"))
    assert seats(lobby_of(party)) == ["Roberto", "Sid"]


@only_discord
async def test_a_dm_does_not_undo_a_server_nickname(stage):
    party = Party.gather(stage, 3)
    ann, bob, _ = party
    bob.user.nick = "Captain"
    await party.start("/new merda")
    await stage.do(bob.pick(bob.cards[0]))
    assert await names(party) == ["Ann", "Captain", "Cid"]
    await stage.do(ann.command("/stop"))
    standings = next(message for message in bob.private if message.button("🔁"))
    await stage.do(bob.press("🔁", standings))
    assert seats(lobby_of(party))[0] == "Captain"
    await stage.do(ann.press("🔁"))
    await stage.do(bob.press("🚪", lobby_of(party)))
    await stage.do(bob.press("🔁", standings))
    assert seats(lobby_of(party))[-1] == "Captain"
    bob.user.nick = None
    await stage.do(bob.press("⏩"))
    assert seats(lobby_of(party))[-1] == "Bob"


async def test_a_lobby_says_why_a_name_is_cut(stage, lobby):
    bob = lobby.robots[1]
    assert "✂️" not in lobby_of(lobby).text
    bob.user.name = "Roberto Maria della Valle"
    await stage.do(bob.press("🪑"))
    assert "Roberto Maria della…" in seats(lobby_of(lobby))
    assert "Names are cut at 20 characters." in lobby_of(lobby).text
