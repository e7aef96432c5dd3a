import re

import pytest

from bot.clock import MINUTE
from tests.scenarios.live.steps import (
    group_text,
    labels,
    lines,
    lobby_of,
    lose,
    newcomer,
    pile_of,
    refusal,
    seats,
)
from tests.scenarios.party import Party
from tests.scenarios.stage import every_platform


@every_platform
async def test_a_lobby_tells_the_game_its_options_its_length_and_who_is_in(stage):
    party = await Party.gather(stage, 2).sit("/new merda jokers hands=4")
    (lobby,) = party.robots[0].public
    title, aim, penalty, trap, options, pace, *_ = lobby.text.split("\n")
    assert title.startswith("Merda · Friends")
    assert "four of a kind" in aim
    assert "kilos" in penalty
    assert trap.startswith("🎭 Slap on MERDA!") and trap.endswith("is a trap.")
    assert options == "⚙️ Jokers: 25 kg"
    assert re.search(r"4 hands.*About (a|\d+) minute", pace)
    assert seats(lobby) == ["Ann 👑", "Bob"]
    assert all(lobby.button(symbol) for symbol in ("🪑", "🚪", "🤖", "⚙️", "▶️"))


@every_platform
async def test_commands_do_what_the_buttons_do(stage):
    party = Party.gather(stage, 4)
    ann, bob, cid, dee = party
    await stage.do(ann.command("/new tappo"))
    for guest in (bob, cid, dee):
        await stage.do(guest.command("/join"))
    await stage.do(bob.command("/leave"))
    assert seats(lobby_of(party)) == ["Ann 👑", "Cid", "Dee"]
    await stage.do(ann.command("/go"))
    assert seats(pile_of(party)) == ["Ann", "Cid", "Dee"]
    assert [len(robot.cards) for robot in party] == [4, 0, 4, 4]
    assert not ann.newest("▶️")


async def test_a_host_who_leaves_hands_the_table_on_and_the_last_one_closes_it(stage, lobby):
    ann, bob, cid = lobby
    await stage.do(ann.press("🚪"))
    assert seats(lobby_of(lobby)) == ["Bob 👑", "Cid"]
    for robot in (bob, cid):
        await stage.do(robot.press("🚪"))
    assert "Everyone has left" in group_text(lobby)
    assert not ann.newest("🪑")
    await stage.do(cid.command("/new burro"))
    assert seats(lobby_of(lobby)) == ["Cid 👑"]


@every_platform
async def test_the_host_kicks_by_naming_someone_or_from_a_list(stage, lobby):
    ann, bob, _ = lobby
    await stage.do(ann.command("/kick", about=bob.user))
    assert seats(lobby_of(lobby)) == ["Ann 👑", "Cid"]
    await stage.do(ann.command("/kick"))
    assert labels(ann.newest("Cid").buttons) == ["Cid"]
    await stage.do(ann.press("Cid"))
    assert seats(lobby_of(lobby)) == ["Ann 👑"]


@every_platform
async def test_only_the_host_or_an_admin_stops_or_kicks(stage):
    party = Party.gather(stage, 3)
    admin, host, guest = party
    await stage.do(host.command("/new tappo"))
    await stage.do(guest.press("🪑"))
    assert "host or" in await refusal(party, lambda: guest.command("/stop"))
    assert "host or" in await refusal(party, lambda: guest.command("/kick", about=host.user))
    await stage.do(admin.command("/kick", about=guest.user))
    assert seats(lobby_of(party)) == ["Bob 👑"]
    await stage.do(admin.command("/stop"))
    assert "closed" in group_text(party)
    assert not host.newest("▶️")


async def test_a_stopped_game_shows_the_score_so_far_and_ranks_nobody(stage, party):
    ann, bob, *_ = party
    await lose(party, bob)
    await stage.do(ann.command("/stop"))
    assert "stopped" in ann.standings.text
    assert re.fullmatch(r"• Bob · \d+ kg", lines(ann.standings, "•")[-1])
    assert not lines(ann.standings, ("😵", "🥇", "🥈", "🥉", "📜", "ℹ️"))
    assert all(robot.private[-1].text.startswith("🏁") for robot in party.robots[2:])
    assert len(party.results) == 1


async def test_a_live_lobby_expires_after_half_an_hour(stage, lobby):
    await stage.wait(29 * MINUTE)
    assert "Nobody started" not in group_text(lobby)
    await stage.wait(2 * MINUTE)
    assert "Nobody started" in lobby.robots[0].public[-1].text
    assert not lobby.robots[0].newest("▶️")


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
async def test_computers_fill_the_seats_of_one_person(stage, level):
    party = await Party.gather(stage, 1, "MERDA!").sit(f"/new merda hands=1 level={level}")
    (ann,) = party
    for _ in range(2):
        await stage.do(ann.press("🤖"))
    assert seats(lobby_of(party)) == ["Ann 👑", "🤖 × 2"]
    await stage.do(ann.press("▶️"))
    await stage.do(party.pick(ann))
    assert "pass 1" in ann.hand.text, "computers take time to think"
    standings = await party.play_out()
    assert standings.text.count("🤖") >= 2
    assert len(party.results) == 1


@every_platform
async def test_a_rematch_seats_the_players_and_the_latecomer_under_the_same_rules(stage):
    party = await Party.gather(stage, 3).start("/new merda hands=1 jokers")
    ann, bob, _ = party
    zoe, onlooker = newcomer(party), newcomer(party, "Yan")
    await stage.do(zoe.press("🪑"))
    assert "next game" in zoe.private[-1].text
    await lose(party, ann)
    standings = ann.standings
    assert "those who played" in await refusal(party, lambda: onlooker.press("🔁", standings))
    await stage.do(bob.press("🔁", standings))
    await stage.do(ann.press("🔁", standings))
    assert seats(lobby_of(party)) == ["Bob", "Zoe", "Ann 👑"]
    assert "Jokers: 25 kg" in lobby_of(party).text
    assert "already" in await refusal(party, lambda: ann.press("🔁", standings))
    await stage.do(bob.press("▶️"))
    assert len(zoe.cards) == 4


async def test_everyone_pressing_start_and_then_rematch_at_once_makes_one_of_each(stage):
    party = await Party.gather(stage, 3).sit("/new merda hands=1")
    ann = party.robots[0]
    await stage.do([robot.press("▶️") for robot in party])
    assert sum(bool(message.button("✋")) for message in ann.public) == 1
    await lose(party, ann)
    await stage.do([robot.press("🔁", robot.dm.messages[-1]) for robot in party])
    assert group_text(party).count("👑") == 1
    assert sorted(seat[:3] for seat in seats(lobby_of(party))) == ["Ann", "Bob", "Cid"]


async def test_a_rematch_leads_to_a_table_that_has_opened_since(stage):
    party = await Party.gather(stage, 3).start("/new merda hands=1")
    ann, bob, _ = party
    await lose(party, ann)
    await stage.do(bob.command("/new tappo"))
    await stage.do(ann.press("🔁"))
    assert seats(lobby_of(party)) == ["Bob 👑", "Ann"]


async def test_two_people_of_one_name_are_told_apart(stage):
    party = Party.gather(stage, 3)
    party.robots[2].user.name = "Bob"
    await party.start("/new tappo")
    assert len(set(seats(pile_of(party)))) == 3


async def test_someone_who_left_may_sit_down_again(stage, lobby):
    bob = lobby.robots[1]
    for symbol in ("🚪", "🪑", "▶️"):
        await stage.do(bob.press(symbol))
    assert seats(pile_of(lobby)) == ["Ann", "Cid", "Bob"]
    assert len(bob.cards) == 4


async def test_a_person_who_is_out_does_not_wait_for_the_computers_to_finish(stage):
    party = await Party.gather(stage, 1).start("/new tappo bots=3 bluff=off")
    (ann,) = party
    await lose(party, ann)
    assert lines(ann.standings, "😵") == ["😵 Ann loses"]
    assert len(lines(ann.standings, "• 🤖")) == 3
