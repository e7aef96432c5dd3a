"""Days going by: restarts, people who vanish and return, and tables that nobody comes back to."""

import pytest

from bot.clock import DAY, HOUR, MINUTE
from tests.scenarios.days.steps import (
    act,
    ask,
    by_invite,
    call,
    hours,
    is_awaited,
    latest,
    owes_a_pick,
    race,
    rings,
    stranger,
)
from tests.scenarios.party import Party
from tests.scenarios.stage import every_platform


@pytest.fixture
async def party(stage):
    return await Party.gather(stage, 4, "SPOONS!").start("/new spoons async")


def sends(stage):
    return sum(request.limited for request in stage.platform.requests)


async def stays_silent(stage):
    before = sends(stage)
    for _ in range(4):
        await stage.wait(10 * DAY)
    return 0 < before == sends(stage)


async def test_a_game_lasts_a_week_with_a_restart_between_moves(stage):
    party = await Party.gather(stage, 4, "SPOONS!").start("/new spoons async hands=1 clock=2d")
    began = stage.clock.now()
    while not party.robots[0].standings:
        await stage.wait(10 * HOUR)
        await stage.restart(downtime=2 * HOUR)
        await act(party, next(filter(is_awaited, party)))
    assert stage.clock.now() - began > 7 * DAY
    assert len(party.results) == 1 and "too slow" not in party.results[0]
    assert all(robot.standings for robot in party)
    assert not any("(🤖)" in message.text for message in party.group.messages)
    assert [r.name for r in stage.platform.requests if r.status == 401] == []


async def test_a_deadline_that_falls_in_downtime_is_given_back(stage, party):
    await stage.restart(downtime=DAY)
    await hours(stage, 11)
    assert all("pass 1" in latest(robot).text and owes_a_pick(robot) for robot in party)


@every_platform
async def test_the_others_play_on_past_someone_who_blocks_the_bot(stage, party):
    *others, dee = party
    await stage.do(stage.platform.set_dm_open(dee.user, False))
    for _ in range(3):
        await stage.do([party.pick(robot) for robot in others])
        await stage.wait(12 * HOUR)
    assert "Dee (🤖)" in others[0].public[-1].text
    assert "I can't DM Dee" in others[0].public[-1].text
    assert all("pass 4" in latest(robot).text for robot in others)
    await stage.do(stage.platform.set_dm_open(dee.user, True))
    await stage.do(dee.command("/hand", dee.dm))
    assert "pass 4" in dee.hand.text and dee.cards
    assert "🤖" not in dee.public[-1].text and "📵" not in dee.public[-1].text


@every_platform
async def test_someone_who_reopens_their_dms_gets_the_next_pass(stage, party):
    *others, dee = party
    await stage.do(party.pick(dee))
    await stage.do(stage.platform.set_dm_open(dee.user, False))
    await stage.do([party.pick(robot) for robot in others])
    assert "pass 2" not in latest(dee).text
    await stage.do(stage.platform.set_dm_open(dee.user, True))
    await stage.wait(6 * HOUR)
    assert "pass 2" in latest(dee).text and owes_a_pick(dee)


@every_platform
async def test_blocking_the_bot_is_no_way_out_of_a_race(stage, party):
    _, *racers, blocker = await call(party)
    await stage.do(stage.platform.set_dm_open(blocker.user, False))
    for robot in racers:
        await race(party, robot)
    await hours(stage, 12)
    assert party.results[0].startswith(f"💥 {blocker.name}")


async def test_blocking_the_bot_just_after_a_look_is_no_way_out_either(stage, party):
    _, *racers, blocker = await call(party)
    await stage.do(blocker.press("👀"))
    await stage.do(stage.platform.set_dm_open(blocker.user, False))
    for robot in racers:
        await race(party, robot)
    await hours(stage, 12)
    assert party.results[0].startswith(f"💥 {blocker.name}")


async def test_an_absent_player_is_told_once_and_comes_back_with_a_press(stage, party):
    *others, dee = party
    for _ in range(3):
        await stage.do([party.pick(robot) for robot in others])
        await stage.wait(12 * HOUR)
    notice, rung = latest(dee), len(rings(dee.dm))
    assert "a computer is playing for you" in notice.text
    await stage.wait(HOUR)
    assert len(rings(dee.dm)) == rung
    assert "waiting for you" in await ask(stage, dee, "/games", dee.dm)
    await stage.do(dee.press("🪑", notice))
    assert notice.deleted and latest(dee).at == stage.clock.now()
    assert "🤖" not in dee.public[-1].text


@pytest.mark.parametrize(("pace", "life"), [("live", 30 * MINUTE), ("async", 3 * DAY)])
async def test_a_lobby_expires_with_one_notice(stage, pace, life):
    party = await Party.gather(stage, 2).sit(f"/new spoons {pace}")
    ann = party.robots[0]
    await stage.wait(life - MINUTE)
    assert ann.newest("▶️")
    await stage.wait(MINUTE)
    assert sum("Nobody started this table" in m.text for m in ann.public if m.edits == 0) == 1
    assert ann.newest("▶️") is None
    assert await stays_silent(stage)
    await stage.do(ann.command("/new"))
    assert ann.newest("▶️")


async def test_a_groupless_lobby_expires_with_one_notice_each(stage):
    robots = [stranger(stage.platform, name) for name in ("Ann", "Bob")]
    await by_invite(stage, robots, "/new async")
    await stage.wait(3 * DAY)
    for robot in robots:
        assert sum("Nobody started this table" in m.text for m in robot.private) == 1
        assert robot.newest("▶️") is None
    assert await stays_silent(stage)


async def test_an_abandoned_game_ends_with_one_notice(stage, party):
    for _ in range(8):
        await stage.wait(6 * HOUR)
    for messages in (party.robots[0].public, *(robot.private for robot in party)):
        assert sum("Nobody was playing any more" in m.text for m in messages) == 1
    for robot in party:
        assert [m.text[0] for m in robot.private if m.buttons] == ["🏁"]
    assert await stays_silent(stage)
    assert await ask(stage, party.robots[0], "/games") == "You aren't at any table. /new opens one."
