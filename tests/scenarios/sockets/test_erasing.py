"""A guest is one person for each browser, and can be erased from anywhere."""

import json

import pytest

from bot.store.tables import table_key
from bot.web.erasing import ERASE_PATH, ERASURES_A_MINUTE
from bot.web.ways_in import guest_key
from tests.scenarios.sockets.stage import names

SECRET = "0123456789abcdef" * 2


async def erase(stage, **body):
    async with stage.session.post(stage.processes[0].address + ERASE_PATH, json=body) as response:
        await stage.settle()
        return response.status, await response.text()


async def sit_with(web, host, **secret):
    guest = await web.open(host.state["invite"]["link"])
    assert not await web.ask(guest, "join", name="Zebedee", **secret)
    return guest


async def everything_stored(redis):
    keys = await redis.keys()
    values = [await redis.get(key) for key in keys if await redis.type(key) == b"string"]
    return b" ".join((*keys, *values))


async def test_the_secret_erases_a_guest_from_every_table_however_they_left_it(web):
    hosts = []
    for how in ("waiting", "playing", "leave", "kick", "stop"):
        ann, *_ = await web.gather()
        guest = await sit_with(web, ann, guest=SECRET)
        if how != "waiting":
            await web.ask(ann, "go")
        if how == "kick":
            await web.ask(ann, "kick", number=ann.state["seats"][3]["number"])
        elif how in ("leave", "stop"):
            await web.ask(guest if how == "leave" else ann, how)
        assert "Zebedee" in names(ann)
        hosts.append(ann)
    assert SECRET.encode() not in await everything_stored(web.redis)

    assert await erase(web, guest=SECRET, language="it") == (
        200,
        "Fatto. Hai lasciato tutti i tavoli e il tuo nome è stato cancellato.",
    )
    assert "Zebedee" not in json.dumps([ann.state for ann in hosts])
    stored = await everything_stored(web.redis)
    assert b"Zebedee" not in stored and guest_key(SECRET)[4:].encode() not in stored
    assert not any([(await web.table_of(ann)).kicked for ann in hosts])


async def test_seats_taken_with_no_secret_are_erased_by_their_tokens(web):
    seats = ["gone.token"]
    for how in ("leave", "stop"):
        ann, *_ = await web.gather()
        guest = await sit_with(web, ann)
        seats.append(guest.way_back["seat"])
        await web.ask(ann, "go")
        await web.ask(guest if how == "leave" else ann, how)
    assert (await erase(web, seats=seats))[0] == 200
    assert b"Zebedee" not in await everything_stored(web.redis)


async def test_a_browser_has_one_seat_at_a_table_and_stays_out_once_removed(web):
    (ann,) = await web.gather(1)
    early_tab = await web.open(ann.state["invite"]["link"])
    guest = await sit_with(web, ann, guest=SECRET)
    late_tab = await web.open(ann.state["invite"]["link"], guest=SECRET)
    await web.ask(early_tab, "join", name="Again", guest=SECRET)
    assert guest.way_back == early_tab.way_back == late_tab.way_back
    assert names(ann) == ["Ann", "Zebedee"]

    await web.ask(ann, "kick", number=ann.state["seats"][1]["number"])
    again = await web.open(ann.state["invite"]["link"], guest=SECRET)
    assert await again.ended() == "page-kicked"


async def test_a_table_that_cannot_be_read_is_not_called_erased(web):
    (ann,) = await web.gather(1)
    await sit_with(web, ann, guest=SECRET)
    await web.stop()
    await web.redis.set(table_key(ann.state["table"]), b"\xff")
    await web.start()
    _, text = await erase(web, guest=SECRET)
    assert text.startswith("Erased in part. Your name is still at one table")


@pytest.mark.parametrize("platform_name", ["telegram"])
async def test_a_link_cannot_erase_a_chat_account_and_says_what_can(party):
    bob = party.robots[1].page
    _, text = await erase(party.stage, seats=[bob.way_back["seat"]])
    assert "/forgetme" in text and "Bob" in names(bob)


async def test_bad_requests_and_floods_are_refused(web):
    for body in ({"guest": "short"}, {"seats": ["a.b"] * 51}, {"seats": "a.b"}):
        assert (await erase(web, **body))[0] == 400
    now = web.clock.now()
    for n in range(ERASURES_A_MINUTE):
        await web.app.services.event_limits.count(
            60_000, who="erases:127.0.0.1", at=now, add=str(n)
        )
    assert (await erase(web, guest=SECRET))[0] == 429
