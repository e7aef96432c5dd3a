"""A host who locks the table, and one who goes quiet."""

import pytest

from bot.clock import HOUR, MINUTE, SECOND
from tests.scenarios.days.steps import ask
from tests.scenarios.live.steps import group_text, lobby_of, newcomer, refusal, seats, stored
from tests.scenarios.party import Party

only_telegram = pytest.mark.parametrize("platform_name", ["telegram"])


async def test_the_host_locks_the_rules_and_the_start(stage, lobby):
    ann, bob, _ = lobby
    assert "Only the host" in await refusal(lobby, lambda: bob.press("🔒"))
    await stage.do(ann.press("🔒"))
    assert "🔒 Only the host" in lobby_of(lobby).text
    for symbol in ("🤖", "⚙️", "⏩", "▶️"):
        assert "locked" in await refusal(lobby, lambda symbol=symbol: bob.press(symbol))
    assert "Only the host" in await refusal(lobby, lambda: bob.press("🔓"))
    await stage.do(newcomer(lobby).press("🪑"))
    await stage.do(ann.press("🤖"))
    assert seats(lobby_of(lobby)) == ["Ann 👑", "Bob", "Cid", "Zoe", "🤖 × 1"]
    await stage.do(ann.press("🔓"))
    await stage.do(bob.press("▶️"))
    assert bob.cards


async def test_the_lock_leaves_with_the_host(stage, lobby):
    ann, _, cid = lobby
    await stage.do(ann.press("🔒"))
    await stage.wait(2 * MINUTE)
    await stage.do(ann.press("🚪"))
    await stage.do(cid.press("🤖"))
    assert seats(lobby_of(lobby)) == ["Bob 👑", "Cid", "🤖 × 1"]
    assert "another 2 min" in await ask(stage, cid, "/stop")


async def test_two_quiet_minutes_let_the_others_start(stage, lobby):
    ann, bob, _ = lobby
    await stage.do(ann.press("🔒"))
    await stage.wait(2 * MINUTE - SECOND)
    assert "another 1 s" in await refusal(lobby, lambda: bob.press("▶️"))
    await stage.wait(SECOND)
    assert "locked" in await refusal(lobby, lambda: bob.press("⏩"))
    await stage.do(bob.press("▶️"))
    assert ann.cards and bob.cards
    await stage.wait(SECOND)
    assert await ask(stage, bob, "/stop") == "Only the host or a chat admin can do that."


@pytest.mark.parametrize("sign", ["press", "chat"])
async def test_any_sign_of_the_host_starts_the_two_minutes_again(stage, lobby, sign):
    ann, bob, _ = lobby
    await stage.wait(90 * SECOND)
    await stage.do(ann.press("🪑") if sign == "press" else ann.say("wait for Dee"))
    await stage.wait(MINUTE)
    assert "another 1 min" in await refusal(lobby, lambda: bob.command("/stop"))
    await stage.wait(MINUTE)
    assert "host or" in await refusal(lobby, lambda: newcomer(lobby).command("/stop"))
    await stage.do(bob.command("/stop"))
    assert "closed" in group_text(lobby)


async def test_anyone_may_clear_a_table_where_a_quiet_host_sits_alone(stage):
    party = await Party.gather(stage, 1).sit("/new merda")
    zoe = newcomer(party)
    await stage.wait(2 * MINUTE)
    await stage.do(zoe.command("/stop"))
    await stage.do(zoe.command("/new burro"))
    assert seats(lobby_of(party)) == ["Zoe 👑"]


async def test_over_days_the_host_may_sleep(stage):
    party = await Party.gather(stage, 3).sit("/new merda async")
    ann, bob, _ = party
    await stage.do(ann.press("🔒"))
    await stage.wait(8 * HOUR)
    assert "another 4 h" in await ask(stage, bob, "/stop")
    assert "another 4 h" in await ask(stage, bob, "/go")
    await stage.wait(4 * HOUR)
    await stage.do(bob.press("▶️"))
    assert (await stored(party)).game


@only_telegram
@pytest.mark.parametrize("pace", ["live", "async"])
async def test_the_others_start_without_a_host_who_never_opens_the_dm(stage, pace):
    party = Party.gather(stage, 3)
    ann, bob, cid = party
    ann.user.dm_open = False
    await party.sit(f"/new merda {pace}")
    assert "another 2 min" in await refusal(party, lambda: cid.press("▶️"))
    await stage.wait(2 * MINUTE)
    await stage.do(cid.press("▶️"))
    await stage.do(cid.press("🤖 Start"))
    table = await stored(party)
    assert [member.name for member in table.people] == ["Bob", "Cid"]
    await stage.do(bob.command("/stop"))
    assert bob.standings


@only_telegram
async def test_computers_do_not_start_with_nobody_seated(stage):
    party = Party.gather(stage, 2)
    for robot in party:
        robot.user.dm_open = False
    await party.sit("/new merda bots=3")
    await stage.wait(2 * MINUTE)
    assert "can't DM Ann, Bob" in await refusal(party, lambda: party.robots[1].press("▶️"))
