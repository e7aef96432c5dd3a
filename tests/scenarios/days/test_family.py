"""Nudges, pauses, reactions and head starts. The stage opens at 03:00 in New York."""

import pytest

from bot.clock import DAY, HOUR
from bot.model.points import points_of
from bot.table.lookup import tables_of
from tests.scenarios.days.steps import (
    ask,
    by_invite,
    call,
    give_zone,
    hours,
    latest,
    look,
    menu_of,
    order,
    owes_a_pick,
    race,
    rings,
    sealed,
    stranger,
    tap,
    zone_question,
)
from tests.scenarios.party import Party
from tests.scenarios.stage import every_platform


async def family(stage, line="/new async"):
    robots = [stranger(stage.platform, name) for name in ("Ann", "Bob", "Cid", "Dee")]
    return await by_invite(stage, robots, line, "SPOONS!")


@pytest.fixture
async def party(stage):
    party = await family(stage)
    await stage.do(party.robots[0].press("▶️"))
    return party


def result(robot):
    return next(m for m in reversed(robot.private) if "End of hand" in m.text)


async def test_the_lobby_explains_collecting_and_how_a_game_of_five_hands_is_won(stage):
    ann, *_ = await family(stage)
    lobby = ann.newest("▶️").text
    assert "🎯 lets me pass for you" in lobby and "Whoever loses the fewest wins" in lobby
    await stage.do(ann.command("/new spoons"))
    assert "lose 5 and you are out" in ann.newest("▶️").text


async def test_any_words_bring_back_the_hand_that_waits(stage, party):
    bob = party.robots[1]
    old = latest(bob)
    await stage.do(bob.say("hello dear, what do I do?"))
    assert old.deleted and latest(bob) is not old and owes_a_pick(bob)


async def test_a_typed_city_answers_the_question_of_the_zone(stage, party):
    bob = party.robots[1]
    await stage.do(bob.say(" são paulo. "))
    assert "It's 05:00 for you" in latest(bob).text and zone_question(bob) is None


async def test_a_nudge_rings_once_a_turn_and_never_at_night(stage):
    ann, bob, cid, dee = await family(stage)
    await give_zone(stage, cid, "✅")
    await stage.do(ann.press("▶️"))
    await order(stage, ann)
    await order(stage, dee)
    before = [len(rings(robot.dm)) for robot in (bob, cid)]
    assert await tap(stage, ann, "👋") == "I've nudged Bob."
    assert latest(bob).text.startswith("👋") and owes_a_pick(bob)
    assert (await tap(stage, ann, "👋")).startswith("Not now")
    assert [len(rings(robot.dm)) for robot in (bob, cid)] == [before[0] + 1, before[1]]
    await hours(stage, 7)
    assert await tap(stage, ann, "👋") == "I've nudged Cid."
    assert len(rings(bob.dm)) == before[0] + 1


async def test_a_pause_stops_every_clock_even_across_a_restart(stage, party):
    ann, bob, *_ = party
    await hours(stage, 2)
    hand, card = bob.hand, bob.cards[0]
    assert await ask(stage, bob, "/pause") == "Only the host can do that."
    await stage.do(ann.command("/pause"))
    assert "at most 21 days" in latest(bob).text and not latest(bob).buttons
    before = len(rings(bob.dm))
    assert "on hold" in (await stage.do(stage.platform.press(bob.user, hand, card))).text
    await stage.wait(5 * DAY)
    await stage.restart(downtime=DAY)
    await stage.wait(4 * DAY)
    assert len(rings(bob.dm)) == before
    await stage.do(ann.press("▶️ Resume"))
    assert len(rings(bob.dm)) == before + 1
    await hours(stage, 9)
    assert "pass 1" in latest(bob).text
    await hours(stage, 2)
    assert "pass 2" in latest(bob).text


async def test_a_pause_ends_by_itself_and_spoils_nobodys_look(stage, party):
    _, racer, *_ = await call(party)
    await look(stage, racer)
    await stage.do(party.robots[0].command("/pause"))
    await stage.wait(21 * DAY - HOUR)
    assert "paused" in latest(racer).text
    await hours(stage, 2)
    assert sealed(racer)


async def test_a_live_game_cannot_be_paused(stage):
    party = await Party.gather(stage, 3).start("/new")
    assert "only for a game over days" in await ask(stage, party.robots[0], "/pause")


@every_platform
async def test_a_reaction_reaches_the_others_without_a_ring(stage, party):
    ann, bob, cid, _ = party
    await stage.wait(HOUR)
    await stage.do(cid.slap(cid.hand))
    first, before = result(bob), len(rings(bob.dm))
    await stage.do(ann.press("😂", result(ann)))
    assert first.text.endswith("😂 Ann") and len(rings(bob.dm)) == before
    await stage.wait(HOUR)
    await stage.do(cid.slap(cid.hand))
    await stage.do(bob.press("👏", first))
    assert result(ann).text.endswith("\n👏 Bob (Hand 1)")


@pytest.mark.parametrize(("slow", "loses"), [(900, False), (1_100, True)])
async def test_a_head_start_decides_a_race_and_counts_for_nothing(stage, slow, loses):
    party = await family(stage, "/new async hands=1")
    ann, bob, cid, _ = party
    assert await tap(stage, bob, "🐢") == "Only the host can do that."
    for button in ("🐢", "Bob", "0.50", "🐢", "Cid", "0.50", "🐢", "Cid", "None"):
        await stage.do(ann.press(button))
    assert "🐢 Head start: Bob 0.50 s. No records" in cid.newest("▶️").text
    await stage.do(ann.press("▶️"))
    (table,) = await tables_of(stage.app.services, f"telegram:{ann.user.id}")
    caller, *racers = await call(party)
    assert caller is not bob
    for robot in racers:
        await race(party, robot, slow if robot is bob else 500)
    assert ("💥 Bob" in result(cid).text) == loses
    assert f"Bob · {slow / 1000:.2f} s" in result(cid).text and "🐢" in result(cid).text
    assert "No games yet." in await ask(stage, ann, "/stats")
    assert points_of(await stage.app.services.tables.read(table.id)) == {}


@every_platform
async def test_a_typed_head_start_is_given_or_refused_with_the_reason(stage):
    party = Party.gather(stage, 3)
    ann, bob, cid = party
    cid.user.name = "Cid 2"
    await party.sit("/new")
    assert "Only the host" in await ask(stage, bob, "/headstart Bob 1")
    assert "which player “Zed” is" in await ask(stage, ann, "/headstart Zed 0.3")
    assert "from 0.10 s to 1.00 s" in await ask(stage, ann, "/headstart Bob 3")
    assert "Head start: Bob 0.30 s." in await ask(stage, ann, "/headstart bob 0,3")
    await stage.do(ann.command("/headstart 500ms", about=bob.user))
    assert "Head start: Bob 0.50 s." in ann.newest("▶️").text
    for line, button in (("/headstart Cid 2", "0.20"), ("/headstart 0", "Bob")):
        await stage.do(ann.press(button, await menu_of(stage, ann, line)))
    assert "Head start: Cid 2 0.20 s." in ann.newest("▶️").text


async def test_a_live_race_waits_out_a_head_start(stage):
    party = await Party.gather(stage, 4, "SPOONS!").sit("/new")
    ann, bob, *_ = party
    for button in ("🐢", "Bob", "1.00"):
        await stage.do(ann.press(button, ann.newest(button)))
    await stage.do(ann.press("▶️"))
    caller, *racers = await call(party)
    assert caller is not bob
    first, other = (robot for robot in racers if robot is not bob)
    for robot, wait in ((first, 350), (other, 50), (bob, 900)):
        await stage.wait(wait)
        await stage.do(robot.slap(robot.cry))
    assert party.results[0].startswith(f"💥 {other.name} · 0.40 s")
