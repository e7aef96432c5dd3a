"""Any process serves any socket, and a page comes back to its seat."""

import asyncio
import contextlib
import random

import pytest
from redis import exceptions

from bot.hosting.settings import Settings
from bot.store.connection import open_redis
from bot.store.tables import TableStore
from tests.scenarios.sockets.stage import PageStage, names
from tests.scenarios.stage import eventually


@contextlib.asynccontextmanager
async def two_processes(url, cluster=False):
    settings = Settings(redis_url=url, redis_cluster=cluster)
    async with open_redis(settings) as redis, PageStage(redis) as stage:
        await stage.start()
        yield stage


async def play_out_in_step(stage, pages):
    """A cluster passes news on in real time, so the clock waits for every page to have it."""

    def sights():
        return {(page.phase, page.turn, *page.state.get("slapped", ())) for page in pages}

    luck = random.Random(0)
    for _ in range(3000):
        await eventually(lambda: len(sights()) == 1)
        if pages[0].phase == "over":
            return
        if not await stage.turn(pages, "MERDA!", luck):
            await stage.wait(1000)
    raise AssertionError("the game does not end")


async def test_a_reload_and_a_second_tab_show_the_same_seat(web):
    ann, *_ = await web.begin()
    await web.do(await ann.pick(ann.own["cards"][0]))
    tab = await web.open(**ann.way_back)
    assert tab.state == ann.state and tab.rules == ann.rules != []
    await web.do(await tab.pick(ann.own["cards"][1]))
    assert ann.own["pick"] == ann.own["cards"][1]


async def test_a_restart_says_so_and_keeps_the_seat_the_pick_and_the_clock(web):
    ann, *_ = await web.begin()
    await web.do(await ann.pick(ann.own["cards"][0]))
    await web.restart(downtime=120_000)
    assert await ann.ended() == "page-restarting" and ann.closed["retry"]
    assert (await web.open(**ann.way_back)).state == ann.state


async def test_a_player_who_was_away_gets_the_seat_back_by_opening_the_page(web):
    ann, bob, cid = await web.begin(3, "merda", "clock=10s")
    await cid.close()
    while ann.state["seats"][2].get("status") != "away":
        for page in (ann, bob):
            await web.do(await page.pick(page.own["cards"][0]))
        await web.wait(5000)
    await web.open(**cid.way_back)
    assert "status" not in ann.state["seats"][2]


@pytest.mark.parametrize("kind", ["redis_server", "redis_cluster"])
async def test_a_game_across_two_processes(request, kind):
    url = request.getfixturevalue(kind).url
    async with two_processes(url, kind == "redis_cluster") as stage:
        for _ in range(3):  # tables on several nodes
            pages = await stage.begin(3, "merda", "hands=1", processes=2)
            watcher = await stage.open(pages[0].state["watch"], process=1)
            await play_out_in_step(stage, pages)
            await watcher.until(lambda watcher=watcher: watcher.phase == "over")
            assert [page.refusals for page in pages] == [[], [], []]


async def test_a_commit_whose_reply_never_comes_is_still_shown(web, monkeypatch):
    ann, bob = await web.gather(2)
    commit = TableStore.commit

    async def unanswered(*arguments, **options):
        monkeypatch.setattr(TableStore, "commit", commit)
        await commit(*arguments, **options)
        raise exceptions.TimeoutError

    monkeypatch.setattr(TableStore, "commit", unanswered)
    assert await web.ask(ann, "add_computer") == "try-again"
    assert len(names(bob)) == 3


async def test_a_kick_closes_a_socket_on_another_process(web):
    await web.start()
    ann, bob = await web.gather(2, processes=2)
    await web.ask(ann, "kick", number=ann.state["seats"][1]["number"])
    assert await bob.ended() == "page-kicked"


@pytest.mark.parametrize("kind", ["redis_server", "redis_cluster"])
async def test_what_is_committed_while_a_subscription_is_down_is_shown(request, kind):
    store = request.getfixturevalue(kind)
    async with two_processes(store.url, kind == "redis_cluster") as stage:
        ann, bob = await stage.gather(2, processes=2)
        for computers in (1, 2):
            for node in getattr(store, "nodes", [store]):
                with node.client() as client:
                    client.client_kill_filter(_type="pubsub")
            await ann.send("add_computer")
            await bob.until(lambda computers=computers: len(names(bob)) == 2 + computers)


@pytest.mark.parametrize("kind", ["redis_server", "redis_cluster"])
async def test_pages_are_told_that_redis_is_away_and_come_back_with_it(request, kind, monkeypatch):
    store = request.getfixturevalue(kind)
    nodes = getattr(store, "nodes", [store])
    async with two_processes(store.url, kind == "redis_cluster") as stage:
        ann, bob = await stage.gather(2, processes=2)
        monkeypatch.setattr("bot.web.server._CUT_OFF_SECONDS", 0)
        for node in nodes:
            node.stop()
        assert await ann.ended() == await bob.ended() == "page-paused" and ann.closed["retry"]
        assert await (await stage.open(**ann.way_back)).ended() == "page-paused"
        for node in nodes:
            node.start()
        await eventually(lambda: all(p.hears(p.app.pages) for p in stage.processes))
        if kind == "redis_cluster":
            await asyncio.to_thread(store.wait_until_formed)
        ann, bob = await stage.open(**ann.way_back), await stage.open(process=1, **bob.way_back)
        await stage.ask(ann, "add_computer")
        await bob.until(lambda: len(names(bob)) == 3)
