from statistics import fmean, quantiles

import pytest

from core.luck import Luck


def test_between_reaches_both_ends_and_nothing_beyond():
    luck = Luck(b"seed")
    assert {luck.between(3, 6) for _ in range(100)} == {3, 4, 5, 6}


def test_a_chance_comes_up_as_often_as_it_says():
    luck = Luck(b"seed")
    assert fmean(luck.chance(0.25) for _ in range(1_000)) == pytest.approx(0.25, abs=0.04)


def test_a_delay_is_log_normal_around_its_median():
    luck = Luck(b"seed")
    quartiles = quantiles(luck.around(1_000, 0.5) for _ in range(1_000))
    assert quartiles == pytest.approx([714, 1_000, 1_401], rel=0.06)
