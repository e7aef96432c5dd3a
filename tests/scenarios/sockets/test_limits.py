"""Bad messages change nothing, and each limit ends in a refusal that names it."""

import asyncio
import socket

import aiohttp

from bot.web import limits, protocol
from core.options.reading import MAX_LENGTH
from tests.scenarios.sockets.stage import names
from tests.scenarios.stage import eventually

MALFORMED = [
    "",
    "slap",
    "null",
    "[" * 3000,
    '{"type":"explode"}',
    '{"type":"slap"}',
    '{"type":"slap","hand":"1"}',
    '{"type":"slap","hand":1,"player":1}',
    '{"type":"slap","hand":1,"ms":-5}',
    '{"type":"slap","hand":1,"ms":NaN}',
    '{"type":"slap","hand":1,"ms":1e400}',
    '{"type":"slap","hand":1,"choice":3}',
    '{"type":"slap","hand":100000000000000000000000}',
    '{"type":"join","name":"\\ud800"}',
    '{"type":"state","state":{}}',
    '{"type":"hello"}',
]


async def test_a_malformed_message_changes_nothing(web):
    ann, *_ = await web.begin()
    before = await web.table_of(ann)
    for text in MALFORMED:
        await ann.send_text(text)
    await ann._write(b'{"type":"leave"}', aiohttp.WSMsgType.BINARY)
    await web.settle()
    assert ann.refusals == ["page-not-understood"] * (len(MALFORMED) + 1)
    assert await web.table_of(ann) == before


async def test_a_forged_or_stale_move_changes_nothing(web):
    ann, bob, _ = pages = await web.begin()
    for page in pages:
        await web.do(await page.pick(page.own["cards"][0]))
    before = (await web.table_of(ann)).game
    mine, his = (dict(zip(("rank", "suit"), p.own["cards"][0], strict=True)) for p in (ann, bob))
    for kind, fields in [
        ("pick", {"hand": 1, "pass_number": 1, **mine}),
        ("pick", {"hand": 1, "pass_number": 3, **mine}),
        ("pick", {"hand": 2, "pass_number": 2, **mine}),
        ("pick", {"hand": 1, "pass_number": 2, **his}),
        ("pick", {"hand": 1, "pass_number": 2, "rank": "<b>", "suit": ""}),
        ("slap", {"hand": 0}),
        ("slap", {"hand": 2}),
        ("slap", {"hand": 1, "call": "guessed", "ms": 200}),
        ("bluff", {"hand": 2}),
        ("kick", {"number": 99}),
        ("switch", {"text": "spoons"}),
        ("rematch", {}),
        ("go", {}),
    ]:
        assert await web.ask(ann, kind, **fields), (kind, fields)
    assert (await web.table_of(ann)).game == before


async def test_nothing_comes_before_hello(web):
    page = await web.connect()
    await page.send("open", name="Ann")
    assert await page.ended() == "page-not-understood"


async def test_a_socket_that_says_nothing_is_closed(web, monkeypatch):
    monkeypatch.setattr(limits, "HELLO_SECONDS", 0)
    assert await (await web.connect()).ended() == "page-no-hello"


async def test_a_long_message_ends_the_socket(web):
    page = await web.open()
    await page.send_text('{"type":"ping"}'.ljust(limits.LONGEST_MESSAGE))
    await page.drained()
    assert page.closed is None
    await page.send_text(" " * (limits.LONGEST_MESSAGE + 1))
    assert await page.ended() == "page-too-long" and "4" in page.closed["text"]
    huge = await web.open()
    await huge.send_text(" " * 100_000)
    assert await huge.ended() is None


async def test_a_flood_ends_the_socket_and_not_the_seat(web, monkeypatch):
    (first,) = await web.gather(1)
    monkeypatch.setattr(limits, "MESSAGES_AT_ONCE", 40)
    monkeypatch.setattr(limits, "MESSAGES_A_SECOND", 0)
    ann = await web.open(**first.way_back)
    for _ in range(41):
        await ann.send("ping")
    assert await ann.ended() == "page-too-fast" and ann.closed["retry"]
    monkeypatch.setattr(limits, "MESSAGES_AT_ONCE", 1000)
    assert (await web.open(**ann.way_back)).player == 0


async def test_actions_are_counted_by_the_minute(web, monkeypatch):
    monkeypatch.setattr(limits, "ACTIONS_A_MINUTE", 2)
    (ann,) = await web.gather(1)
    assert [await web.ask(ann, "add_computer") for _ in range(3)] == [None, None, "too-fast"]
    assert len(names(ann)) == 3


async def test_one_socket_too_many_closes_the_seats_oldest(web):
    ann, bob = await web.gather(2)
    tabs = [await web.open(**ann.way_back) for _ in range(limits.SOCKETS_A_SEAT)]
    assert await ann.ended() == "page-too-many-tabs" and not ann.closed["retry"]
    assert all(page.closed is None for page in (bob, *tabs))


async def test_watchers_are_limited_and_cannot_keep_a_player_out(web, monkeypatch):
    monkeypatch.setattr(limits, "WATCHERS_A_TABLE", 2)
    (ann,) = await web.gather(1)
    first, _, third = [await web.open(ann.state["watch"]) for _ in range(3)]
    assert await third.ended() == "page-too-many-watchers" and not third.state
    assert (await web.open(**ann.way_back)).player == 0
    guest = await web.open(ann.state["invite"]["link"])
    assert not await web.ask(guest, "join", name="Bob") and guest.player == 1
    await first.close()
    assert (await web.open(ann.state["watch"])).phase == "lobby"


async def test_options_may_be_as_long_as_in_a_chat(web):
    longest = "spoons " + (options := "silent".rjust(MAX_LENGTH - len("spoons ")))
    page, asked = await web.open(), {"name": "Ann", "game": "spoons"}
    assert await web.ask(page, "open", **asked, options=f"{options}s") == "problem-too_long"
    assert not await web.ask(page, "open", **asked, options=options)
    assert await web.ask(page, "switch", text=f"{longest}s") == "problem-too_long"
    assert not await web.ask(page, "switch", text=longest)


async def test_an_address_opens_only_so_many_tables(web, monkeypatch):
    monkeypatch.setattr(limits, "TABLES_OPENED", 2)
    answers = [await web.ask(await web.open(), "open", name="Ann") for _ in range(3)]
    assert answers == [None, None, "page-too-many-tables"]
    await web.wait(limits.TABLES_WINDOW + 1)
    assert not await web.ask(await web.open(), "open", name="Ann")


async def test_a_slow_reader_is_dropped_and_delays_nobody(web):
    (ann,) = await web.gather(1)
    slow = await web.open(ann.state["watch"])
    web.pages.remove(slow)
    *_, visit = web.app.pages._visits
    reader, writer = slow._socket._conn.transport, visit.connection._transport
    reader.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    writer.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
    reader.pause_reading()

    def turn_lock(table):
        table.locked = not table.locked

    for number in range(2000):
        await web.app.services.tables.change(ann.state["table"], turn_lock)
        await ann.until(lambda number=number: ann.state["locked"] == (number % 2 == 0))
        if visit.connection.closed:
            break
    await eventually(lambda: visit not in web.app.pages._visits)
    assert ann.closed is None
    reader.abort()


async def test_a_socket_that_answers_no_ping_is_dropped(web, monkeypatch):
    monkeypatch.setattr(limits, "PONG_SECONDS", 0.01)
    url = web.processes[0].address + protocol.SOCKET_PATH
    async with web.session.ws_connect(url, origin=web.settings.web_url, autoping=False) as mute:
        async with asyncio.timeout(60):
            assert [frame.type async for frame in mute if frame.type < 256] == [
                aiohttp.WSMsgType.PING
            ]
