"""A lobby that is buried or deleted comes back."""

import pytest

from bot.clock import SECOND
from tests.scenarios.days.steps import rings
from tests.scenarios.live.steps import labels, lobby_of, newcomer, seats
from tests.scenarios.stage import every_platform


@every_platform
@pytest.mark.parametrize("line", ["/new", "/join", "/hand", "/new burro"])
@pytest.mark.parametrize("seated", [True, False])
async def test_a_command_brings_the_lobby_to_the_bottom_without_ringing(stage, lobby, line, seated):
    ann, bob, _ = lobby
    old, asker = lobby_of(lobby), bob if seated else newcomer(lobby)
    chatter = await stage.do(bob.say("pizza?"))
    await stage.do(asker.command(line))
    (new,) = ann.public
    assert old.deleted
    assert lobby.group.messages.index(new) > lobby.group.messages.index(chatter)
    assert new.text.startswith("Merda") and new.edits == 0
    assert ("Zoe" in seats(new)) == (line == "/join" and not seated)
    assert rings(lobby.group) == [old]


async def test_it_comes_back_at_most_every_30_seconds(stage, lobby):
    _, bob, cid = lobby
    await stage.do([bob.command("/new"), cid.command("/hand")])
    (first,) = bob.public
    await stage.wait(30 * SECOND - 1)
    await stage.do(cid.command("/join"))
    assert bob.public == [first]
    await stage.wait(1)
    await stage.do(cid.command("/join"))
    assert first.deleted and len(bob.public) == 1
    assert sum(m.text.startswith("Merda") for m in lobby.group.messages) == 3


@every_platform
async def test_a_deleted_lobby_comes_back_and_its_game_starts(stage, lobby):
    ann, bob, _ = lobby
    await stage.do(stage.platform.delete_message(lobby_of(lobby)))
    await stage.do(bob.command("/hand"))
    (new,) = ann.public
    await stage.do(ann.press("▶️", new))
    assert len(bob.cards) == 4
    assert labels(new.buttons) == ["🪑 Join the rematch"]


async def test_its_own_buttons_and_a_dm_leave_it_where_it_is(stage, lobby):
    bob, old = lobby.robots[1], lobby_of(lobby)
    await stage.do(bob.press("🪑"))
    await stage.do(newcomer(lobby).press("🪑"))
    await stage.do(bob.command("/hand", bob.dm))
    assert bob.public == [old]
