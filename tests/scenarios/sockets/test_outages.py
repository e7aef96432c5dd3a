"""A web table's time stops while the bot cannot hear its pages, and only then."""

import pytest

from bot.clock import MINUTE, SECOND
from bot.store.page_hosts import RETURN_TIME
from tests.scenarios.sockets.stage import loser, times
from tests.scenarios.stage import START, eventually


async def come_back(stage, pages):
    return [page if page.closed is None else await stage.open(**page.way_back) for page in pages]


async def missed(stage, page):
    return [player.missed for player in (await stage.table_of(page)).game.players]


async def race_again(stage, pages):
    """Bob is the slower when the call comes again."""
    ann, bob, cid = pages
    for _ in range(200):
        if bob.phase == "cry" and bob.state["cry"]["number"] > 1:
            break
        await stage.wait(100)
    for page, ms in ((cid, 300), (bob, 600)):
        await stage.wait(300)
        await stage.do(await page.slap(ms))
    await stage.wait(SECOND)
    assert loser(ann) == "Bob"
    assert times(ann)["Bob"] > times(ann)["Cid"]


async def test_the_pick_clock_gets_a_restart_back(web):
    pages = await web.begin()
    until = (await web.table_of(pages[0])).game.clock.until
    await web.restart(downtime=10 * MINUTE)
    await web.wait(RETURN_TIME + SECOND)
    pages = await come_back(web, pages)
    assert await missed(web, pages[0]) == [0, 0, 0]
    await web.ask(pages[0], "back")
    await web.wait(until + 10 * MINUTE + RETURN_TIME - 1 - web.clock.now())
    assert await missed(web, pages[0]) == [0, 0, 0]
    await web.wait(5 * SECOND)
    assert await missed(web, pages[0]) == [1, 1, 1]


async def test_a_race_that_a_restart_cuts_is_run_again_once_the_pages_are_back(web):
    ann, bob, _ = pages = await web.begin()
    await web.call(ann)
    await web.wait(200)
    await web.do(await bob.slap(200))
    await web.restart(downtime=2 * SECOND)
    await web.wait(RETURN_TIME)
    await race_again(web, await come_back(web, pages))


@pytest.mark.parametrize("back_at_once", [False, True])
@pytest.mark.parametrize("killed", [False, True])
async def test_a_race_is_not_ended_against_the_pages_of_a_process_that_is_gone(
    web, monkeypatch, killed, back_at_once
):
    other = await web.start()
    ann, bob, cid = await web.begin(processes=2)
    await web.call(ann)
    await web.wait(200)
    await web.do(await cid.slap(200))
    if killed:

        async def no_beat():
            pass

        monkeypatch.setattr(other.app.heartbeat, "_beat", no_beat)
        monkeypatch.setattr("bot.store.page_hosts.SILENT_SECONDS", 0)
    await web.stop_process(other)
    await bob.ended()
    await web.wait(SECOND)
    if back_at_once:
        [bob] = await come_back(web, [bob])
        await web.do(await bob.slap(200))
    await web.wait(RETURN_TIME - 2 * SECOND)
    assert (await web.table_of(ann)).game.result is None
    await race_again(web, await come_back(web, [ann, bob, cid]))


async def test_a_process_that_holds_no_page_stops_unnoticed(web):
    other = await web.start()
    ann, *_ = await web.begin()
    await web.stop_process(other)
    await web.wait(2 * RETURN_TIME)
    assert (await web.table_of(ann)).repaid == START


async def test_leaving_the_page_stops_no_clock(web):
    await web.start()
    ann, bob, _ = await web.begin(processes=2)
    await bob.close()
    await web.wait(MINUTE)
    assert (await web.table_of(ann)).repaid == START
    assert all(await missed(web, ann))


async def test_a_chat_platform_s_outage_does_not_pause_a_web_table(hosted, party, monkeypatch):
    ann = party.robots[0].page
    await hosted.ask(ann, "go")
    await eventually(lambda: ann.state["screen"] == "game")
    [adapter] = hosted.processes[0].adapters
    with monkeypatch.context() as patch:
        deaf = dict.fromkeys(adapter.hearing())
        patch.setattr(adapter, "hearing", lambda: deaf)
        assert await hosted.app.ready() and not await hosted.app.platform_up(adapter.platform)
        await hosted.wait(MINUTE)
        assert all(await missed(hosted, ann))
    assert (await hosted.table_of(ann)).repaid == START
