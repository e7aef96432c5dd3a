"""A short form of the benchmark. Its hands are seeded, so each figure is always the same."""

from functools import cache, partial

import pytest

from bench.races import cheats
from bench.races.cheats import robots

HANDS = range(300)


@cache
def honest_share(case):
    return cheats.share_lost(robots.Honest, case, HANDS)


def gain(robot, case):
    """In points, against an honest robot in the same seat of the same hands."""
    return honest_share(case) - cheats.share_lost(robot, case, HANDS)


@pytest.mark.parametrize("case", [cheats.FINAL, cheats.BURRO_FINAL], ids=str)
def test_a_masher_loses_nearly_every_final(case):
    assert cheats.share_lost(robots.Masher, case, HANDS) > 95


@pytest.mark.parametrize("moment", [2_800, 3_200, 4_800])
def test_guessing_the_moment_gains_next_to_nothing(moment):
    assert gain(partial(robots.Guesser, moment=moment), cheats.FINAL) <= cheats.MARGIN


@pytest.mark.parametrize("robot", [robots.WordMasher, robots.WordTyper])
def test_burros_words_are_no_use_unread(robot):
    assert gain(robot, cheats.BURRO_FINAL) <= 0


def test_a_blocker_loses_its_share():
    case = cheats.THREE
    assert cheats.share_lost(robots.Blocker, case, HANDS) >= case.fair_share - cheats.MARGIN
