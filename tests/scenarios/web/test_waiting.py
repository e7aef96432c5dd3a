"""The first hand waits for those who have not opened the page."""

import pytest

from bot.clock import MINUTE, SECOND
from bot.table.page_wait import awaited
from bot.table.playing import play
from core.commands import Slap
from tests.scenarios.live.steps import newcomer
from tests.scenarios.party import Party
from tests.scenarios.stage import every_platform
from tests.scenarios.web.steps import begin, change, open_pages, table_of, ways_in


async def start_without_cid(stage, options=""):
    party = await Party.gather(stage, 3).sit(f"/new merda web {options}")
    await open_pages(party, *party.robots[:2])
    await stage.do(party.robots[0].press("▶️"))
    return party


@every_platform
async def test_nothing_moves_until_the_last_player_comes(web):
    party = await start_without_cid(web, "bots=2 clock=5s")
    cid, held = party.robots[2], (await table_of(party)).game
    await web.wait(10 * SECOND - 1)
    assert len(ways_in(cid)) == 1
    await web.wait(1)
    assert [len(ways_in(robot)) for robot in party] == [1, 1, 2]
    assert "within 50 s" in cid.private[-1].text
    assert not cid.private[-1].silent
    await web.wait(49 * SECOND)
    await change(party, lambda table: play(table, Slap(web.clock.now(), 0, 1)))
    table = await table_of(party)
    assert (table.game, awaited(table)) == (held, [2])
    await open_pages(party, cid)
    table = await table_of(party)
    assert (table.game.clock.until, awaited(table)) == (web.clock.now() + 5 * SECOND, [])
    assert not any(player.away or player.missed for player in table.game.players)


@every_platform
async def test_a_nudge_that_meets_a_closed_dm_holds_nobody_up(web):
    party = await Party.gather(web, 3).sit("/new merda web")
    ann, bob, cid = party
    cid.user.dm_open = False
    await open_pages(party, ann, bob)
    await web.do(ann.press("▶️"))
    await web.wait(MINUTE)
    table = await table_of(party)
    assert (table.waiting_since, table.game.players[2].away) == (0, True)
    assert not any("#seat=" in (b.url or "") for m in ann.public for b in m.buttons)


@pytest.mark.parametrize(
    ("language", "seat", "nudge"),
    [
        ("it", "Il mio posto", "aspetta te"),
        ("fr", "Ma place", "t'attend"),
        ("es", "Mi sitio", "esperando"),
    ],
)
async def test_each_is_nudged_in_their_own_language(web, language, seat, nudge):
    party = await Party.gather(web, 2).sit("/new merda web")
    zoe = newcomer(party, language=language)
    await web.do(zoe.press("🪑"))
    await begin(party)
    await web.wait(10 * SECOND)
    assert [message.buttons[0].label for message in ways_in(zoe)] == [f"🎴 {seat}"] * 2
    assert nudge in zoe.private[-1].text


async def test_after_a_minute_a_computer_takes_the_seat(telegram):
    party = await start_without_cid(telegram)
    await telegram.wait(MINUTE)
    table = await table_of(party)
    assert [player.away for player in table.game.players] == [False, False, True]
    assert table.game.dealt_at == telegram.clock.now()
    assert len(ways_in(party.robots[2])) == 2


async def test_the_wait_ends_when_the_missing_player_leaves(telegram):
    party = await start_without_cid(telegram, "bots=1")
    await telegram.wait(SECOND)
    await telegram.do(party.robots[2].command("/leave"))
    table = await table_of(party)
    assert not table.waiting_since
    assert [player.left for player in table.game.players] == [False, False, True, False]


async def test_a_table_that_nobody_opens_ends(telegram):
    party = await Party.gather(telegram, 3).start("/new merda web")
    await telegram.wait(MINUTE)
    assert (await table_of(party)).game.ending == "deserted"
    assert party.robots[0].standings


async def test_time_lost_to_a_restart_is_not_counted(telegram):
    party = await start_without_cid(telegram)
    await telegram.restart(downtime=5 * MINUTE)
    await telegram.wait(50 * SECOND)
    assert awaited(await table_of(party)) == [2]


async def test_a_player_who_drifts_away_is_told_once(telegram):
    party = await Party.gather(telegram, 3).sit("/new merda web clock=5s")
    await begin(party)

    def cid_is(away):
        def apply(table):
            table.game = table.game.with_player(2, away=away)

        return apply

    for away in (True, False, True):
        await change(party, cid_is(away))
    _, told = ways_in(party.robots[2])
    assert "A computer is playing for you" in told.text
