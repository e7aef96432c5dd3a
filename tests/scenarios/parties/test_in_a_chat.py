"""A group's 🔁, and the party of a table that was opened in a DM."""

import pytest

from bot.table.lookup import tables_of
from bot.table.seats import LIVE_LOBBY_LIFE
from tests.fakes.robot import Robot
from tests.scenarios.parties.steps import finish
from tests.scenarios.party import Party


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
