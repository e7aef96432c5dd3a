from redis.crc import REDIS_CLUSTER_HASH_SLOTS, key_slot

from bot.store import receipts
from bot.store.receipts import OnceScript

COUNT = "return wrote({redis.call('INCR', KEYS[1]), #KEYS, {'text', {}}})"


async def test_a_repeat_gets_the_first_reply_and_writes_nothing(store, monkeypatch):
    count = OnceScript(store, COUNT)
    assert (await count(["n"], []))[0] == 1
    monkeypatch.setattr(receipts, "_new_id", lambda: "same")
    assert [await count(["n"], []) for _ in range(2)] == [[2, 1, [b"text", []]]] * 2
    assert await store.get("n") == b"2"


async def test_a_receipt_is_short_lived_and_names_nobody(store):
    await OnceScript(store, COUNT)(["tappo:where:ann"], [])
    [receipt] = await store.keys("tappo:receipt:*")
    assert b"ann" not in receipt
    assert key_slot(receipt) == key_slot(b"tappo:where:ann")
    assert 0 < await store.pttl(receipt) <= 30_000


async def test_a_script_that_writes_nothing_leaves_no_receipt(store):
    assert await OnceScript(store, "return 7")(["n"], []) == 7
    assert await store.keys() == []


def test_every_slot_has_its_tag():
    slots = [key_slot(tag.encode()) for tag in receipts._tags_by_slot()]
    assert slots == list(range(REDIS_CLUSTER_HASH_SLOTS))
