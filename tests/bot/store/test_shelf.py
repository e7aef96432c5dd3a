import asyncio

import msgspec
import pytest

from bot.store.formats import FORMAT, Format, Unreadable
from bot.store.guards import Guards
from bot.store.shelf import Shelf


async def test_updates_made_at_once_all_count(store):
    shelf = Shelf(store, "count", int)
    await asyncio.gather(*(shelf.update("k", lambda count: count + 1) for _ in range(10)))
    assert await shelf.get("k") == 10


async def test_a_record_back_at_its_default_leaves_no_key(store):
    shelf = Shelf(store, "word", str, life=90_000)
    await shelf.put("k", "tappo")
    assert 0 < await store.pttl("tappo:word:k") <= 90_000
    assert await shelf.take("k") == "tappo"
    assert await store.keys() == []


async def test_a_move_can_run_twice(store):
    shelf = Shelf(store, "word", str)
    await shelf.put("old", "tappo")
    assert [await shelf.move("old", "new") for _ in range(2)] == ["tappo", "tappo"]
    assert await store.keys() == [b"tappo:word:new"]


@pytest.mark.parametrize(
    "stored", [b"", b"\xc1", b"\x92\x01", b"\x92\x01\x05", b"\x92\x02\xa1a", b"\x92\x01\xa1\xff"]
)
def test_a_damaged_or_later_value_is_unreadable(stored):
    with pytest.raises(Unreadable):
        Format(str).read(stored)


async def test_copies_of_an_event_take_one_turn(store):
    async def handle():
        async with Guards(store).turn("event") as mine:
            await asyncio.sleep(0)
            return mine

    assert sorted(await asyncio.gather(handle(), handle(), handle())) == [False, False, True]


async def test_a_rate_counts_each_event_once_and_starts_afresh_in_each_window(store):
    events = [(0, "a"), (1, "a"), (2, "b"), (3, None), (60_000, "c")]
    counts = [await Guards(store).count(60_000, who="ann", at=at, add=add) for at, add in events]
    assert counts == [1, 1, 2, 2, 1]


async def test_a_later_releases_record_is_not_overwritten_but_can_be_erased(redis):
    shelf, later = Shelf(redis, "word", str), msgspec.msgpack.encode((FORMAT + 1, "later"))
    await redis.set("tappo:word:a", later)
    for word in ("earlier", ""):
        with pytest.raises(Unreadable):
            await shelf.put("a", word)
    assert await redis.get("tappo:word:a") == later
    await shelf.erase("a")
    assert await redis.get("tappo:word:a") is None
