import pytest
from redis.crc import key_slot

from bot.store.tables import Due, TableStore, table_key

TABLE, PARTITION = "x5m443x7ye", 15


@pytest.fixture
def tables(store):
    return TableStore(store)


async def test_a_commit_over_a_stale_copy_changes_nothing_and_returns_the_rival(tables):
    assert await tables.commit(TABLE, b"", b"\x00\xff one", life=9000, wake=50) is True
    assert await tables.commit(TABLE, b"", b"two", life=9000, wake=70) == b"\x00\xff one"
    assert await tables.load(TABLE) == b"\x00\xff one"
    assert await tables.take_due(PARTITION, 100, 200, 10) == [Due(TABLE, 50)]


async def test_a_commit_to_a_table_that_is_gone_does_not_bring_it_back(tables):
    assert await tables.commit(TABLE, b"old", b"new", life=9000, wake=50) == b""
    assert (await tables.load(TABLE), await tables.count()) == (b"", 0)


async def test_a_due_table_goes_to_one_taker_and_comes_back_if_it_is_not_served(tables):
    due, retry = 1_800_000_000_001, 1_800_000_003_001
    await tables.commit(TABLE, b"", b"one", life=9000, wake=due)
    assert await tables.take_due(PARTITION, due - 1, retry, 10) == []
    assert await tables.take_due(PARTITION, due, retry, 10) == [Due(TABLE, due)]
    assert await tables.take_due(PARTITION, due, retry, 10) == []
    assert await tables.take_due(PARTITION, retry, retry + 1, 10) == [Due(TABLE, retry)]


async def test_a_table_with_nothing_due_is_never_woken(tables):
    await tables.commit(TABLE, b"", b"one", life=9000, wake=50)
    await tables.commit(TABLE, b"one", b"over", life=9000, wake=None)
    await tables.postpone(TABLE, 60)
    assert await tables.count() == 0


async def test_a_table_and_its_deadline_share_a_cluster_slot_and_both_expire(tables, store):
    await tables.commit(TABLE, b"", b"one", life=90_000, wake=50)
    keys = sorted(key for key in await store.keys() if not key.startswith(b"tappo:receipt:"))
    assert keys == [table_key(TABLE).encode(), b"tappo:{15}:wake"]
    assert key_slot(keys[0]) == key_slot(keys[1])
    assert 0 < await store.pttl(keys[0]) <= 90_000 < await store.pttl(keys[1])
