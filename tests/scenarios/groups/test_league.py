"""/league."""

import pytest
from redis.exceptions import ConnectionError as RedisDown

from bot.clock import DAY, MINUTE
from tests.fakes.platform import Button
from tests.scenarios.days.steps import ask, code_of, invitation, menu_of, stranger, tap
from tests.scenarios.groups.steps import false_slap, prefer, short_game
from tests.scenarios.groups.test_moderation import next_door, on_discord
from tests.scenarios.groups.test_settings import configure
from tests.scenarios.nights.steps import Crowd
from tests.scenarios.party import Party
from tests.scenarios.stage import every_platform

TO_FEBRUARY = 17 * DAY  # the stage opens on 15 January 2027


@pytest.fixture
def party(stage):
    return Party.gather(stage, 3)


async def rows(stage, robot):
    return sorted((await ask(stage, robot, "/league")).split("\n\n")[0].split("\n")[1:])


def announcements(place):
    return [m.text.split("\n")[0] for m in place.messages if "A new season" in m.text]


async def by_dm(stage, host, *guests, loser):
    await stage.do(host.command("/new tappo hands=1"))
    for guest in guests:
        await stage.do(guest.command(f"/join {code_of(invitation(host))}"))
    await stage.do(host.press("▶️"))
    await false_slap(Party(stage, [host]), loser)


@every_platform
async def test_games_add_up_by_place_in_text_and_in_a_picture(stage, party):
    ann, bob, cid = party
    assert await rows(stage, ann) == ["No games yet."]
    await short_game(party, cid)
    await short_game(party, bob)
    assert await rows(stage, bob) == [
        "1. Ann · 20 pts · 2 games",
        "2. Bob · 10 pts · 2 games",
        "2. Cid · 10 pts · 2 games",
    ]
    answer = await menu_of(stage, bob, "/league")
    assert "January 2027" in answer.text and answer.picture and not answer.buttons


async def test_a_stopped_game_and_one_against_computers_give_nothing(stage, party):
    ann = party.robots[0]
    await party.start("/new tappo")
    await false_slap(party, ann)
    await stage.do(ann.command("/stop"))
    await short_game(Party(stage, [ann]), ann, "/new tappo hands=1 bots=2")
    assert await rows(stage, ann) == ["No games yet."]


@on_discord
async def test_a_servers_channels_share_one_league(stage, party):
    other = next_door(party)
    await short_game(party, party.robots[2])
    await short_game(other, other.robots[1])
    assert (await rows(stage, party.robots[0]))[0] == "1. Ann · 20 pts · 2 games"


async def test_the_month_ends_with_one_announcement_from_any_process(stage, party):
    _, bob, cid = party
    await short_game(party, cid)
    await short_game(party, bob)
    await stage.start()
    for wait in (TO_FEBRUARY, MINUTE, DAY):
        await stage.wait(wait)
    assert announcements(party.group) == ["🏆 Ann wins the league for January 2027, with 20 pts!"]
    answer = await menu_of(stage, bob, "/league")
    assert "February 2027\nNo games yet." in answer.text
    await stage.do(bob.press("🏆", answer))
    assert bob.private[-1].text == "Past champions\n🏆 January 2027 · Ann"


@on_discord
async def test_the_champion_is_announced_in_a_channel_that_is_still_allowed(stage, party):
    other = next_door(party)
    await short_game(party, party.robots[2])
    await configure(other, "📍")
    for wait in (TO_FEBRUARY, MINUTE):
        await stage.wait(wait)
    assert (len(announcements(party.group)), len(announcements(other.group))) == (0, 1)


async def test_each_round_of_a_night_counts(stage):
    crowd = await Crowd.gather(stage, 4).begin("/night merda rounds=2 hands=1")
    await crowd.play_until(lambda: crowd.ladder)
    ladder = {entrant.member.name: entrant.points for entrant in (await crowd.stored()).entrants}
    assert {row.partition(" ")[2] for row in await rows(stage, crowd.robots[0])} == {
        f"{name} · {points:g} pts · 2 games" for name, points in ladder.items()
    }


async def test_an_announcement_that_was_cut_short_is_made_later(stage, party):
    await short_game(party, party.robots[2])

    async def die(*_):
        raise RedisDown

    stage.app.services.sender.post = die
    await stage.wait(TO_FEBRUARY)
    assert announcements(party.group) == []
    await stage.restart()
    for _ in range(3):
        await stage.wait(11 * MINUTE)
    assert len(announcements(party.group)) == 1


async def test_an_admin_ends_a_season_once_after_being_asked(stage, party):
    ann, bob, cid = party
    await short_game(party, cid)
    menu = await menu_of(stage, ann, "/league")
    assert "Only an admin" in await tap(stage, bob, "⏹️", menu)
    await stage.do(ann.press("⏹️", menu))
    question = ann.public[-1]
    end = question.button("⏹️")
    await stage.do(ann.press("⏹️", question))
    await stage.wait(MINUTE)
    await short_game(party, ann)
    await stage.do(stage.platform.press(ann.user, question, end))
    await stage.wait(MINUTE)
    assert announcements(party.group) == [
        "🏆 Ann, Bob share the league for January 2027, with 10 pts!"
    ]
    assert (await rows(stage, ann))[-1] == "3. Ann · 0 pts · 1 game"


async def test_games_give_nothing_while_the_league_is_off(stage, party):
    ann, bob, cid = party
    await stage.do(ann.press("🔌", await menu_of(stage, ann, "/league")))
    await short_game(party, cid)
    assert "switched off" in await ask(stage, bob, "/league")
    await stage.do(ann.press("🔌", await menu_of(stage, ann, "/league")))
    await short_game(party, bob)
    assert (await rows(stage, ann))[0] == "1. Ann · 10 pts · 1 game"


async def test_another_groups_admin_can_neither_read_nor_change_it(stage, party):
    menu = await menu_of(stage, party.robots[0], "/league")
    off = menu.button("🔌").payload
    zed = Party.gather(stage, 1).robots[0]
    own = await menu_of(stage, zed, "/league")
    for payload in (off, off.replace(":off", ":champions")):
        refused = await stage.do(stage.platform.press(zed.user, own, Button("🔌", payload)))
        assert "button" in refused.text
    assert await rows(stage, party.robots[0]) == ["No games yet."]


@pytest.mark.parametrize("stored", [False, True])
async def test_a_game_counts_once_though_the_bot_stops_while_counting(stage, party, stored):
    leagues = stage.app.services.documents["league"]
    change, cut = leagues.change, []

    async def cut_short(*arguments):
        cut.append(stored and await change(*arguments))
        raise RedisDown

    leagues.change = cut_short
    await short_game(party, party.robots[2])
    assert len(cut) == 1
    await stage.restart()
    for _ in range(3):
        await stage.wait(MINUTE)
    assert (await rows(stage, party.robots[0]))[0] == "1. Ann · 10 pts · 1 game"


@pytest.mark.parametrize("how", ["/forgetme", "records off"])
async def test_erasing_takes_a_person_out_of_the_season_and_the_champions(stage, party, how):
    ann, bob, cid = party
    await short_game(party, cid)
    await stage.wait(TO_FEBRUARY)
    await short_game(party, cid)
    await (stage.do(bob.command(how)) if how == "/forgetme" else prefer(stage, bob, "🏆"))
    answer = await ask(stage, ann, "/league")
    assert "January 2027 · Ann" in answer and "Bob" not in answer
    for key in await stage.redis.keys("tappo:*league*"):
        assert str(bob.user.id).encode() not in key + await stage.redis.get(key)
    await short_game(party, cid)
    assert ("Bob" in await ask(stage, ann, "/league")) == (how == "/forgetme")


async def test_a_family_that_plays_by_dm_keeps_one_league_whoever_hosts(stage):
    mum, dad, kid, boss, clerk = (
        stranger(stage.platform, name) for name in ("Mum", "Dad", "Kid", "Boss", "Clerk")
    )
    assert "no league yet" in await ask(stage, mum, "/league")
    await by_dm(stage, mum, dad, kid, loser=dad)
    await stage.wait(7 * DAY)
    await by_dm(stage, mum, boss, clerk, loser=boss)
    await by_dm(stage, dad, kid, mum, loser=mum)
    assert await rows(stage, kid) == [
        "1. Kid · 20 pts · 2 games",
        "2. Dad · 10 pts · 2 games",
        "2. Mum · 10 pts · 2 games",
    ]
    assert "Kid" not in await ask(stage, boss, "/league")
    assert (await menu_of(stage, dad, "/league")).button("⏹️")
    assert not (await menu_of(stage, kid, "/league")).buttons
    for wait in (TO_FEBRUARY, MINUTE):
        await stage.wait(wait)
    assert announcements(dad.dm) == ["🏆 Kid wins the league for January 2027, with 20 pts!"]


async def test_the_league_follows_a_group_to_its_new_id(stage, party):
    ann, bob, cid = party
    await short_game(party, cid)
    await stage.do(stage.platform.migrate(party.group))
    await stage.do(bob.command("/forgetme", bob.dm))
    assert await rows(stage, ann) == ["1. Ann · 10 pts · 1 game", "2. Cid · 0 pts · 1 game"]
