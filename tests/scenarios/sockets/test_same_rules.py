"""A rule holds alike in a chat and on the page."""

import pytest

from bot.clock import MINUTE, SECOND
from bot.party.record import HOST_WAIT
from bot.table.playing import play
from core.commands import StepAway
from tests.scenarios.days.steps import ask, menu_of
from tests.scenarios.party import Party


async def is_away(stage, table_id, *, send_away=False):
    """Of the table's second player."""
    tables, now = stage.app.services.tables, stage.clock.now()
    if send_away:
        await tables.change(table_id, lambda table: play(table, StepAway(now, 1)))
        await stage.settle()
    return (await tables.read(table_id)).game.players[1].away


async def test_a_stale_press_takes_a_seat_back_on_the_page(web):
    _, bob, _ = await web.begin()
    assert await is_away(web, bob.state["table"], send_away=True)
    assert await web.ask(bob, "bluff", hand=0) == "refusal-old_hand"
    assert not await is_away(web, bob.state["table"])


async def test_a_stale_press_takes_a_seat_back_in_a_chat(hosted):
    party = await Party.gather(hosted, 3).start("/new merda")
    bob, index = party.robots[1], hosted.app.services.stores.person_index
    (table_id,) = (await index.get(f"{hosted.platform.name}:{bob.user.id}")).tables
    await hosted.wait(3 * SECOND)
    hand, card = bob.hand, bob.cards[0]
    await hosted.do([robot.pick(robot.cards[0]) for robot in party])
    assert await is_away(hosted, table_id, send_away=True)
    assert (await hosted.do(hosted.platform.press(bob.user, hand, card))).text
    assert not await is_away(hosted, table_id)


@pytest.mark.parametrize(
    ("action", "refusal", "closed"),
    [("go", "start-locked", None), ("stop", "close-later", "stopped")],
)
async def test_a_gone_hosts_lock_lapses_on_the_page(web, action, refusal, closed):
    ann, bob, _ = await web.gather()
    await web.ask(ann, "lock", locked=True)
    await ann.close()
    table_id = bob.state["table"]
    await web.wait(HOST_WAIT - SECOND)
    assert await web.ask(bob, action) == refusal
    await web.wait(SECOND)
    assert not await web.ask(bob, action)
    table = await web.app.services.tables.read(table_id)
    assert (table.closed, table.game is None) == (closed, bool(closed))


async def test_a_host_who_acts_on_the_page_keeps_their_lock_in_the_chat(party):
    stage, (ann, bob, _) = party.stage, party.robots
    await stage.wait(90 * SECOND)
    await stage.ask(ann.page, "lock", locked=True)
    await stage.wait(MINUTE)
    assert "another 1 min" in await ask(stage, bob, "/go")


async def test_the_page_hears_who_is_still_expected(party):
    stage, (ann, _, cid) = party.stage, party.robots
    await stage.app.services.tables.change(
        ann.page.state["table"], lambda table: setattr(table.member(cid.key), "dm", None)
    )
    assert await stage.ask(ann.page, "go") == "still-expected"


async def test_in_polite_mode_only_an_admin_types_a_forfeit_on_the_page(party):
    stage, (ann, bob, _) = party.stage, party.robots
    await stage.do(ann.press("🎩", await menu_of(stage, ann, "/settings")))
    guest = await stage.open(ann.page.state["invite"]["link"])
    await stage.ask(guest, "join", name="Zoé")
    for page in (bob.page, guest):
        assert await stage.ask(page, "switch", text='tappo forfeit="Sings"') == "polite-forfeit"
    assert not await stage.ask(ann.page, "switch", text='tappo forfeit="Sings"')
    assert not await stage.ask(bob.page, "switch", text="hands=2")
    assert (await stage.table_of(guest)).setup.get("forfeit") == "Sings"
