"""A group's 🔁, and the party of a table that was opened in a DM."""

import re

import pytest

from bot.store.tables import table_key
from bot.table.lookup import tables_of
from bot.table.seats import LIVE_LOBBY_LIFE
from tests.fakes.robot import Robot
from tests.scenarios.days.steps import ask, by_invite, code_of, latest, stranger
from tests.scenarios.parties.steps import finish, stored_party
from tests.scenarios.party import NAMES, Party


async def table_of(stage, robot):
    key = f"{stage.platform.name}:{robot.user.id}"
    return (await tables_of(stage.app.services, key))[0]


async def seated_with(stage, robot):
    return [member.name for member in (await table_of(stage, robot)).seated]


async def played(stage):
    friends = await Party.gather(stage, 3).start("/new merda")
    await finish(stage, (await table_of(stage, friends.robots[0])).id)
    return friends.robots


@pytest.mark.parametrize("how", ["stopped", "expired"])
async def test_a_rematch_that_was_closed_makes_way_for_another(stage, how):
    ann, bob, _ = await played(stage)
    standings = ann.standings
    await stage.do(bob.press("🔁", standings))
    assert await seated_with(stage, bob) == ["Bob"]
    await (stage.do(ann.command("/stop")) if how == "stopped" else stage.wait(LIVE_LOBBY_LIFE))
    for robot in (bob, ann):
        await stage.do(robot.press("🔁", standings))
    assert "Ann 👑" in ann.newest("🪑").text and await seated_with(stage, bob) == ["Bob", "Ann"]


async def test_the_running_score_shows_from_the_second_game_and_outlasts_new(stage):
    ann, bob, cid = await played(stage)
    assert "🧮" not in ann.standings.text
    await Party(stage, [cid, bob, ann]).sit("/new porco")
    assert "Ann 10 · Bob 5 · Cid 0" in ann.newest("🪑").text
    await stage.do(cid.press("▶️"))
    await finish(stage, (await table_of(stage, ann)).id)
    assert "Cid 10 · Bob 10 · Ann 10" in ann.standings.text


async def test_the_fourteenth_to_book_is_told_and_kept_in_line(stage):
    platform = stage.platform
    users = [platform.add_user(f"P{n}") for n in range(17)]
    group = platform.add_group("Crowd", users, admins=users[:1])
    host, *others = robots = [Robot(platform, user, group) for user in users]
    await Party(stage, robots[:3]).start("/new merda")
    for robot in others[2:]:
        answer = await stage.do(robot.command("/join"))
    assert "number 14 in line" in answer.text
    await finish(stage, (await table_of(stage, host)).id)
    await stage.do(host.press("🔁", host.standings))
    for robot in others[2:4]:
        assert "P16" not in await seated_with(stage, host)
        await stage.do(robot.command("/leave"))
    assert (await seated_with(stage, host))[-2:] == ["P15", "P16"]


async def test_an_invite_from_a_dm_lasts_the_evening(stage):
    platform = stage.platform
    ann, bob, cid, dee = (
        Robot(platform, platform.add_user(n)) for n in ("Ann", "Bob", "Cid", "Dee")
    )
    await stage.do(ann.command("/new merda"))
    join = f"/join {(await table_of(stage, ann)).invite}"
    for robot in (bob, cid):
        await stage.do(robot.command(join))
    await stage.do(ann.command("/go"))
    assert "seat in the next game" in (await stage.do(dee.command(join))).text
    assert "Dee" in (await stage.do(ann.command("/party"))).text
    await finish(stage, (await table_of(stage, ann)).id)
    await stage.do(ann.press("🔁"))
    assert await seated_with(stage, ann) == ["Ann", "Dee"]
    assert "Ready for another game: Ann" in bob.private[-1].text
    await stage.do(bob.press("🔁"))
    await stage.do(ann.command("/kick"))
    await stage.do(ann.press("Cid"))
    assert "removed" in (await stage.do(cid.command(join))).text
    await stage.do(ann.command("/party"))
    await stage.do(ann.press("♻️"))
    assert "expired" in (await stage.do(dee.command(join))).text
    assert await seated_with(stage, ann) == ["Ann", "Dee", "Bob"]


async def by_dm(stage):
    """Ann, Bob and Cid are playing, and Dee is in line."""
    *players, dee = robots = [stranger(stage.platform, name) for name in NAMES[:4]]
    await by_invite(stage, players, "/new merda")
    table = await table_of(stage, robots[0])
    await stage.do(robots[0].command("/go"))
    await stage.do(dee.command(f"/join {table.invite}"))
    return table, robots


@pytest.mark.parametrize("line", ["hello?", "/games"])
async def test_someone_with_no_seat_is_shown_their_place_or_the_way_back(stage, line):
    table, (ann, bob, _, dee) = await by_dm(stage)
    write = Robot.command if line.startswith("/") else Robot.say
    await stage.do(write(dee, line))
    assert "You have a seat in the next game" in latest(dee).text
    await finish(stage, table.id)
    await stage.do(ann.press("🔁"))
    await stage.do(write(bob, line))
    await stage.do(bob.press("🔁", latest(bob)))
    assert await seated_with(stage, ann) == ["Ann", "Dee", "Bob"]


async def test_whoever_is_removed_from_the_line_or_the_standings_is_told(stage):
    table, (ann, bob, cid, dee) = await by_dm(stage)
    await stage.do(ann.command("/kick dee"))
    await finish(stage, table.id)
    await stage.do(ann.command("/kick Cid"))
    await stage.do(bob.press("🔁"))
    assert await seated_with(stage, bob) == ["Bob"]
    for robot in (cid, dee):
        assert "You have been removed" in latest(robot).text
        assert "removed" in await ask(stage, robot, f"/join {table.invite}")


async def test_whoever_goes_home_at_the_standings_hears_no_more(stage):
    table, (ann, bob, cid, _) = await by_dm(stage)
    await finish(stage, table.id)
    assert "You have left" in await ask(stage, cid, "/leave")
    await stage.do(ann.press("🔁"))
    assert "Ready" in latest(bob).text and "You have left" in latest(cid).text
    await stage.do(bob.press("🚪", latest(bob)))
    assert not any("Ready" in message.text for message in bob.private)
    assert not re.search("Bob|Cid", await ask(stage, ann, "/party"))


async def test_a_host_with_no_seat_is_shown_as_away_and_can_still_stop_the_lobby(stage):
    table, (ann, bob, *_) = await by_dm(stage)
    await finish(stage, table.id)
    await stage.do(bob.press("🔁"))
    assert "👑 The host is away" in latest(bob).text
    assert "has been stopped" in await ask(stage, ann, "/stop")


async def test_a_place_in_a_groups_line_can_be_given_up_between_games(stage):
    ann, *others, dee = Party.gather(stage, 4)
    await Party(stage, [ann, *others]).start("/new merda")
    await stage.do(dee.command("/join"))
    await finish(stage, (await table_of(stage, ann)).id)
    await stage.do(dee.command("/leave"))
    await stage.do(ann.press("🔁"))
    assert await seated_with(stage, ann) == ["Ann"]


async def test_forgetme_takes_a_host_and_someone_in_line_out_of_the_party(stage):
    table, (ann, bob, _, dee) = await by_dm(stage)
    await finish(stage, table.id)
    for robot in (ann, dee):
        await stage.do(robot.command("/forgetme"))
    stored = await stage.redis.get(table_key((await stored_party(stage, table.id)).name))
    for robot in (ann, dee):
        assert robot.name.encode() not in stored and str(robot.user.id).encode() not in stored
    await stage.do(bob.press("🔁"))
    assert await seated_with(stage, bob) == ["Bob"] and "Bob 👑" in latest(bob).text


async def test_a_host_who_sits_a_game_out_can_remove_a_player_and_hosts_the_next(stage):
    table, (ann, bob, cid, _) = await by_dm(stage)
    await finish(stage, table.id)
    for robot in (bob, cid):
        await stage.do(robot.press("🔁"))
    await stage.do(bob.command("/go"))
    await stage.do(ann.command("/kick Cid"))
    assert "You have been removed" in latest(cid).text
    await stage.do(bob.command("/stop"))
    await stage.do(ann.press("🔁"))
    assert "Ann 👑" in latest(ann).text


async def test_a_member_who_came_by_the_invite_and_was_removed_can_open_the_groups_next(stage):
    friends = await Party.gather(stage, 2).sit("/new merda async")
    ann, bob = friends.robots
    await stage.do(bob.command("/leave"))
    await stage.do(ann.command("/party"))
    await stage.do(ann.press("🔗", ann.private[-1]))
    await stage.do(bob.command(f"/join {code_of(ann.private[-1])}", bob.dm))
    await stage.do(ann.command("/kick Bob"))
    await stage.do(ann.command("/stop"))
    await stage.do(bob.command("/new"))
    assert await seated_with(stage, bob) == ["Bob"]
