from bot.hosting.token_bucket import TokenBucket

NOW = 1_800_000_000.123


def test_after_its_burst_tokens_come_one_by_one_and_never_pile_up():
    bucket = TokenBucket(20, 2, NOW)
    assert [bucket.take(NOW) for _ in range(3)] == [True, True, False]
    assert all(bucket.take(NOW + 0.05 * n) for n in range(1, 200))
    assert [bucket.take(NOW + 1000) for _ in range(3)] == [True, True, False]


def test_those_who_reserve_wait_in_turn():
    bucket = TokenBucket(4, 1, 0)
    assert [bucket.reserve(0) for _ in range(3)] == [0, 0.25, 0.5]
    assert bucket.reserve(0.5) == 0.25
