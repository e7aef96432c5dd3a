"""What moderators set for a whole server, quiet mode, and people who are muted."""

import pytest

from bot.clock import MINUTE, SECOND
from bot.model.records import Board, ChatSettings, Record, Tally
from tests.fakes.platform import Button
from tests.fakes.robot import Robot
from tests.scenarios.days.steps import ask, menu_of, tap
from tests.scenarios.groups.steps import false_slap, short_game
from tests.scenarios.groups.test_settings import configure
from tests.scenarios.party import Party
from tests.scenarios.stage import every_platform

on_discord = pytest.mark.parametrize("platform_name", ["discord"])

FORFEIT = '/new tappo hands=1 forfeit="Sings"'
OFF, ADMINS, MUTED = "That game is switched off", "only admins", "While you are muted"


@pytest.fixture
def party(stage):
    """Ann is the admin."""
    return Party.gather(stage, 3, "TAPPO!")


def in_place(party, place, host=0):
    robots = [Robot(party.stage.platform, robot.user, place) for robot in party]
    return Party(party.stage, robots[host:] + robots[:host], party.call)


def next_door(party):
    return in_place(party, party.stage.platform.add_channel(party.group, "Next door"))


@on_discord
async def test_settings_hold_in_every_channel_of_the_server_and_in_no_other(stage, party):
    await configure(party, "🎩", "👑")
    ann, bob, _ = next_door(party)
    assert OFF in await ask(stage, ann, "/new merda")
    assert ADMINS in await ask(stage, bob, "/new")
    await Party.gather(stage, 3).start("/new merda")


@on_discord
async def test_a_channel_differs_in_what_an_admin_says_until_it_follows_again(stage, party):
    other = next_door(party)
    ann, bob, _ = other
    await configure(party, "🎩")
    menu = await configure(other, "📌", "🎩")
    assert "This channel has its own: polite mode." in menu.text
    await configure(party, "👑")
    assert ADMINS in await ask(stage, bob, "/new merda")
    assert OFF in await ask(stage, party.robots[0], "/new merda")
    await other.sit("/new merda")
    await stage.do(ann.press("🧹", menu))
    assert OFF in await ask(stage, ann, "/go")


@on_discord
async def test_a_channels_stored_settings_keep_their_effect(stage, party):
    stored = ChatSettings(setup="porco", admins_only=True)
    await stage.app.services.stores.chat_settings.put(f"discord:{party.group.id}", stored)
    other, (ann, bob, _) = next_door(party), party
    await stage.do(other.robots[0].command("/settings burro"))
    await configure(other, "🎩")
    assert ADMINS in await ask(stage, bob, "/new")
    assert OFF in await ask(stage, ann, "/new merda")
    assert "opens: Burro" in (await configure(party)).text
    assert "opens: Porco" in (await configure(party, "📌")).text
    # What is typed where a channel has its own default must have an effect there.
    await stage.do(ann.command("/settings ship"))
    assert "opens: My Ship" in (await configure(party, "📌")).text
    assert "opens: Burro" in (await configure(other, "📌")).text


@on_discord
async def test_one_channels_moderator_cannot_change_the_server(stage, party):
    bob, other = party.robots[1], next_door(party)
    party.group.moderators.add(bob.user)
    menu = await menu_of(stage, bob, "/settings")
    await stage.do(bob.press("🎩", menu))
    forged = stage.platform.press(bob.user, menu, Button("🎩", "server:polite:on"))
    assert "manage this server" in (await stage.do(forged)).text
    assert OFF in await ask(stage, bob, "/new merda")
    await other.start("/new merda")


@on_discord
async def test_outside_the_chosen_channels_a_private_reply_points_to_them(stage, party):
    other = next_door(party)
    ann, bob, cid = other
    await other.start("/new tappo hands=1")
    await configure(party, "📍")
    await false_slap(other, cid)  # a game that has begun is played out
    posted = len(ann.public)
    for refused in (bob.command("/new"), bob.command("/stats"), bob.press("🔁", bob.public[-1])):
        answer = (await stage.do(refused)).message
        assert answer.only_for is bob.user
        assert answer.marked_up == [("mention", f"<#{party.group.id}>")]
    in_dm = next(message for message in bob.dm.messages if message.button("🔁"))
    assert "other channels" in await tap(stage, bob, "🔁", in_dm)
    assert len(ann.public) == posted
    await in_place(party, stage.platform.add_thread(party.group, "Cards")).sit("/new")
    await configure(other, "📍")
    await other.sit("/new")
    await configure(other, "🌐")
    await next_door(party).sit("/new")


@on_discord
@pytest.mark.parametrize("page", [(), ("📌",)])
async def test_a_game_in_a_thread_loses_a_players_forfeit_to_polite_mode(stage, party, page):
    thread = in_place(party, stage.platform.add_thread(party.group, "Cards"), host=1)
    await thread.start(FORFEIT)
    await configure(party if page else next_door(party), *page, "🎩")
    await false_slap(thread, thread.robots[0])
    assert "Sings" not in thread.robots[0].standings.text


@on_discord
async def test_the_servers_board_adds_up_its_channels_old_and_new(stage, party):
    (ann, bob, cid), other, stores = party, next_door(party), stage.app.services.stores
    key, old = f"discord:{bob.user.id}", f"discord:{other.group.id}"
    await stores.boards.put(old, Board(5, {key: Tally("Bobby", games=5, wins=4)}))
    await stores.records.put(key, Record(boards=[old]))
    assert "Bobby · won 4 of 5" in await ask(stage, ann, "/stats")
    await short_game(party, bob)
    await short_game(other, other.robots[1])
    for robot in (ann, other.robots[0], next_door(party).robots[0]):
        board = (await ask(stage, robot, "/stats")).split("This server\n")[1]
        assert board.startswith("7 games") and "Bob · won 4 of 7" in board
    await stage.do(bob.command("/forgetme"))
    assert "Bob" not in await ask(stage, cid, "/stats")


@every_platform
@pytest.mark.parametrize("line", ["/new tappo hands=2", "/new tappo hands=1 async"])
async def test_in_quiet_mode_the_group_gets_only_the_lobby_and_the_standings(stage, party, line):
    await configure(party, "🔇")
    before = len(party.group.messages)
    await party.start(line)
    standings = await party.play_out()
    new = [m for m in party.group.messages[before:] if not (m.author or m.only_for)]
    assert len(new) == 2 and "Ann, Bob, Cid" in new[0].text and new[1].text.startswith("🏁")
    assert standings and any("💥" in message.text for message in party.robots[0].private)


@on_discord
async def test_quiet_mode_needs_open_dms(stage, party):
    ann, bob, cid = party
    for robot in (bob, cid):
        stage.platform.set_dm_open(robot.user, False)
    await stage.do(ann.command("/new tappo bots=2"))
    await stage.do(bob.press("🪑"))
    await configure(party, "🔇")
    assert "I need to DM you first" in await ask(stage, cid, "/join")
    assert "I can't DM Bob" in await ask(stage, ann, "/go")


@every_platform
async def test_someone_muted_cannot_bluff_until_they_may_write_again(stage, party):
    ann, bob, _ = party
    await party.start("/new tappo")
    await stage.wait(3 * SECOND)
    stage.platform.mute(bob.user, party.group)
    assert MUTED in await tap(stage, bob, "🎭", bob.hand)
    assert ann.cry is None
    stage.platform.mute(bob.user, party.group, False)
    await stage.wait(11 * SECOND)
    await stage.do(bob.press("🎭", bob.hand))
    assert ann.cry


@on_discord
async def test_a_timeout_bars_a_bluff_from_a_dm_until_it_ends(stage, party):
    ann, bob, _ = party
    await party.start("/new tappo async")
    stage.platform.time_out(bob.user, party.group, MINUTE)
    assert MUTED in await tap(stage, bob, "🎭", bob.hand)
    assert not ann.private[-1].button("👀")
    await stage.wait(MINUTE)
    await stage.do(bob.press("🎭", bob.hand))
    assert ann.private[-1].button("👀")


@every_platform
async def test_someone_muted_cannot_post_a_forfeit_by_a_rematch_or_a_switch(stage, party):
    ann, bob, _ = party
    await short_game(in_place(party, party.group, host=1), bob, FORFEIT)
    stage.platform.mute(bob.user, party.group)
    assert MUTED in await tap(stage, bob, "🔁", bob.private[-1])
    await party.sit("/new tappo")
    lobby = ann.newest("▶️")
    table = lobby.button("▶️").payload.split(":")[1]
    forged = stage.platform.press(bob.user, lobby, Button("⚙️", f'switch:{table}:forfeit="Hops"'))
    assert MUTED in (await stage.do(forged)).text
    assert "Hops" not in lobby.text
