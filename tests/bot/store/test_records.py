import asyncio

import msgspec
import pytest

from bot.store.formats import FORMAT, Format, Unreadable
from bot.store.records import RecordStore


async def test_updates_made_at_once_all_count(store):
    records = RecordStore(store, "count", int)
    await asyncio.gather(*(records.update("k", lambda count: count + 1) for _ in range(10)))
    assert await records.get("k") == 10


async def test_a_record_back_at_its_default_leaves_no_key(store):
    records = RecordStore(store, "word", str, life=90_000)
    await records.put("k", "tappo")
    assert 0 < await store.pttl("tappo:word:k") <= 90_000
    assert await records.take("k") == "tappo"
    assert await store.keys("tappo:word:*") == []


async def test_a_move_can_run_twice(store):
    records = RecordStore(store, "word", str)
    await records.put("old", "tappo")
    assert [await records.move("old", "new") for _ in range(2)] == ["tappo", "tappo"]
    assert await store.keys("tappo:word:*") == [b"tappo:word:new"]


@pytest.mark.parametrize(
    "stored", [b"", b"\xc1", b"\x92\x01", b"\x92\x01\x05", b"\x92\x02\xa1a", b"\x92\x01\xa1\xff"]
)
def test_a_damaged_or_later_value_is_unreadable(stored):
    with pytest.raises(Unreadable):
        Format(str).read(stored)


async def test_a_later_releases_record_is_not_overwritten_but_can_be_erased(redis):
    records, later = RecordStore(redis, "word", str), msgspec.msgpack.encode((FORMAT + 1, "later"))
    await redis.set("tappo:word:a", later)
    for word in ("earlier", ""):
        with pytest.raises(Unreadable):
            await records.put("a", word)
    assert await redis.get("tappo:word:a") == later
    await records.erase("a")
    assert await redis.get("tappo:word:a") is None
