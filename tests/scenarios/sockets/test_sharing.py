"""One visitor cannot spoil the page for the others. Addresses come as from a proxy on loopback."""

import asyncio
from types import SimpleNamespace

import pytest

from bot.store.page_hosts import RETURN_TIME
from bot.web import limits
from bot.web.capacity import address_of
from core.cries import RACE_TIME
from tests.fakes.page import hello_in
from tests.scenarios.stage import eventually

GREEDY, OTHER = "192.0.2.1", "192.0.2.2"


async def connect(web, address):
    return await web.connect(headers={"X-Forwarded-For": address})


async def visit(web, address, link="", **hello):
    page = await connect(web, address)
    await page.hello(**hello_in(link), **hello)
    await web.settle()
    return page


def still_open(pages):
    return [page.closed is None for page in pages]


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("2001:db8:0:1::1", "2001:db8:0:ff:abcd::2", True),
        ("2001:db8:0:1::1", "2001:db8:0:100::1", False),
        ("::ffff:192.0.2.1", "192.0.2.1", True),
        ("::ffff:192.0.2.1", "::ffff:192.0.2.2", False),
        ("fe80::1%eth0", "fe80::2%eth0", True),
    ],
)
def test_a_homes_ipv6_addresses_count_as_one(one, other, same):
    one, other = (address_of(SimpleNamespace(remote=address)) for address in (one, other))
    assert (one == other) == same


async def test_an_address_keeps_only_its_newest_sockets_that_hold_no_seat(web, monkeypatch):
    monkeypatch.setattr(limits, "SOCKETS_AN_ADDRESS", 2)
    (ann,) = await web.gather(1)
    kept = [await visit(web, OTHER), await visit(web, GREEDY, **ann.way_back)]
    idle = [await visit(web, GREEDY) for _ in range(4)]
    assert still_open(idle) == [False, False, True, True] and all(still_open(kept))
    assert idle[0].closed["reason"] == "page-busy"


async def test_silent_sockets_push_out_only_their_own(web, monkeypatch):
    monkeypatch.setattr(limits, "MOST_UNKNOWN_SOCKETS", 3)
    slow = await connect(web, OTHER)
    silent = [await connect(web, GREEDY) for _ in range(4)]
    assert [await page.ended() for page in silent[:2]] == ["page-busy"] * 2
    await slow.hello()
    assert slow.phase == "front"


async def test_a_seats_token_gets_into_a_full_process(web, monkeypatch):
    ann, bob = await web.gather(2)
    idle = await visit(web, OTHER)
    monkeypatch.setattr(limits, "MOST_SOCKETS", 3)
    assert await (await visit(web, OTHER)).ended() == "page-busy"
    tabs = [await visit(web, OTHER, **page.way_back) for page in (ann, bob)]
    assert await idle.ended() == "page-busy"
    assert all(still_open([ann, bob, *tabs]))


async def crowd_out_bob(web, monkeypatch, call_first):
    """His is the oldest socket of an address that holds more than its share of a full process."""
    ann, first, cid = await web.begin()
    bob = await visit(web, GREEDY, **first.way_back)
    await first.close()
    await web.ask(await visit(web, GREEDY), "open", name="Dee")
    monkeypatch.setattr(limits, "MOST_SOCKETS", 4)
    monkeypatch.setattr(limits, "SOCKETS_AN_ADDRESS", 1)
    await ann.close()
    ann = await visit(web, "192.0.2.3", **ann.way_back)
    if call_first:
        await web.call(ann)
    assert (await visit(web, OTHER)).phase == "front"
    assert await bob.ended() == "page-busy" and bob.closed["retry"]
    await web.settle()
    return ann, bob, cid


@pytest.mark.parametrize("call_first", [True, False])
async def test_a_player_closed_for_want_of_room_is_excused(web, monkeypatch, call_first):
    ann, _, cid = await crowd_out_bob(web, monkeypatch, call_first)
    if not call_first:
        await web.call(ann)
    await web.wait(400)
    await web.do(await cid.slap(400))
    await web.wait(RACE_TIME)
    result = (await web.table_of(ann)).game.result
    assert result.loser is None and [t.player for t in result.times if t.excused] == [1]


@pytest.mark.parametrize("comes_back", [True, False])
async def test_the_excuse_ends_once_their_page_could_be_back(web, monkeypatch, comes_back):
    ann, bob, cid = await crowd_out_bob(web, monkeypatch, call_first=False)
    await (visit(web, GREEDY, **bob.way_back) if comes_back else web.wait(RETURN_TIME))
    await web.call(ann)
    await web.wait(400)
    await web.do(await cid.slap(400))
    await web.wait(RACE_TIME)
    assert (await web.table_of(ann)).game.result.loser == bob.player


async def test_a_player_closed_for_their_own_flood_is_not_excused(web, monkeypatch):
    ann, first, cid = await web.begin()
    monkeypatch.setattr(limits, "MESSAGES_AT_ONCE", 100)
    bob = await visit(web, GREEDY, **first.way_back)
    await first.close()
    await web.call(ann)
    while bob.closed is None:
        await bob.drained()
    assert bob.closed["reason"] == "page-too-fast"
    await web.wait(400)
    await web.do(await cid.slap(400))
    await web.wait(RACE_TIME)
    assert (await web.table_of(ann)).game.result.loser == bob.player


@pytest.mark.parametrize("address", [GREEDY, OTHER])
async def test_onlookers_cannot_keep_a_friend_from_a_seat(web, monkeypatch, address):
    monkeypatch.setattr(limits, "WATCHERS_A_TABLE", 3)
    (ann,) = await web.gather(1)
    invite = ann.state["invite"]["link"]
    early = await visit(web, "192.0.2.3", invite)
    onlookers = [await visit(web, GREEDY, invite) for _ in range(2)]
    friend = await visit(web, address, invite)
    assert not await web.ask(friend, "join", name="Bob") and friend.player == 1
    assert still_open([early, *onlookers]) == [True, False, True]


async def test_a_tables_places_for_watchers_are_shared_between_addresses(web, monkeypatch):
    monkeypatch.setattr(limits, "WATCHERS_A_TABLE", 4)
    (ann,) = await web.gather(1)
    greedy = [await visit(web, GREEDY, ann.state["watch"]) for _ in range(4)]
    others = [await visit(web, OTHER, ann.state["watch"]) for _ in range(3)]
    assert still_open(greedy) == [False, False, True, True]
    assert still_open(others) == [True, True, False]


@pytest.fixture
def queue(monkeypatch):
    """No allowance comes back, and what has to wait does so until the test lets it go."""
    go = asyncio.Event()
    monkeypatch.setattr("bot.web.pacing.time", SimpleNamespace(monotonic=lambda: 0))
    monkeypatch.setattr("bot.web.pacing.asyncio", SimpleNamespace(sleep=lambda _: go.wait()))
    return go


async def pick(page, place):
    await page.pick(card := page.own["cards"][place])
    await page.until(lambda: page.own.get("pick") == card)


async def test_a_flood_of_picks_is_one_move_and_holds_up_nobody(web, monkeypatch, queue):
    monkeypatch.setattr(limits, "MOVES_A_SEAT", limits.Rate(1, 1))
    monkeypatch.setattr(limits, "FLOODED_MOVES_AN_ADDRESS", limits.Rate(1, 0))
    ann, bob, _ = await web.begin()
    for page in (ann, bob):
        await pick(page, 0)
    await pick(ann, 1)
    for card in ann.own["cards"] * 10:
        await ann.pick(card)
    await ann.drained()
    await pick(bob, 1)
    assert ann.own["pick"] == ann.own["cards"][1]
    queue.set()
    await web.settle()
    assert ann.own["pick"] == ann.own["cards"][-1] and not ann.refusals
    assert b'tappo_moves_total{kind="pick"} 5.0' in await web.app.scrape()


async def test_an_address_past_its_rate_waits_alone_and_never_in_a_race(web, monkeypatch, queue):
    monkeypatch.setattr(limits, "MOVES_AN_ADDRESS", limits.Rate(1, 1))
    _, bob, cid = pages = await web.begin()
    ann = await visit(web, OTHER, **pages[0].way_back)
    await web.deal_sets(ann)
    await pick(bob, 0)
    await cid.pick(cid.own["cards"][0])
    await cid.drained()
    await ann.slap()
    await cid.until(lambda: cid.phase == "cry")
    await cid.slap()
    await eventually(lambda: cid.player in ann.state["slapped"])
    assert b'tappo_moves_total{kind="pick"} 1.0' in await web.app.scrape()
    queue.set()
    await web.settle()
