from statistics import mean

import pytest

from tests.fakes.latency import Latency


def draws(draw, count=50_000):
    return [1000 * draw() for _ in range(count)]


def test_a_leg_takes_about_50_ms_and_one_in_fifty_is_slow():
    legs = draws(Latency(1).leg_time)
    slow = [leg for leg in legs if leg > 140]
    assert min(legs) == pytest.approx(40, abs=0.1)
    assert mean(leg for leg in legs if leg <= 140) == pytest.approx(50, abs=0.2)
    assert len(slow) / len(legs) == pytest.approx(0.02, abs=0.002)
    assert mean(slow) == pytest.approx(300, abs=10)


def test_a_send_shows_within_400_ms():
    delays = draws(Latency(1).showing_time)
    assert (min(delays), mean(delays), max(delays)) == pytest.approx((0, 200, 400), abs=2)


def test_a_seed_decides_the_delays():
    first, again, other = (draws(Latency(seed).leg_time, 10) for seed in (1, 1, 2))
    assert first == again != other
