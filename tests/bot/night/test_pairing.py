import random
from itertools import combinations

import pytest

from bot.night.pairing import NEAR_POINTS, draw_by_lot, draw_by_points, table_sizes

EVERY_SIZE = range(3, 201)


def pairs(tables):
    return {frozenset(pair) for table in tables for pair in combinations(table, 2)}


def in_order(people):
    rest = iter(people)
    return [[next(rest) for _ in range(size)] for size in table_sizes(len(people))]


def later_rounds(people):
    """The second and third of a night with random results: points, earlier tables and the draw."""
    luck, points = random.Random(people), dict.fromkeys(range(people), 0)
    earlier = tables = draw_by_lot(range(people), b"seed")
    for final in (False, True):
        for table in tables:
            for place, person in enumerate(luck.sample(table, len(table))):
                points[person] += 10 * place / (len(table) - 1)
        points = dict(sorted(points.items(), key=lambda item: -item[1]))
        tables = draw_by_points(points, earlier, final=final)
        yield dict(points), earlier, tables, final
        earlier = [*earlier, *tables]


def test_tables_seat_four_to_six_and_three_only_where_nothing_else_divides():
    for people in EVERY_SIZE:
        sizes = table_sizes(people)
        assert sum(sizes) == people
        assert max(sizes) <= 6
        assert max(sizes) - min(sizes) <= 1
        assert (min(sizes) < 4) == (people in (3, 7))
    assert table_sizes(7) == [4, 3]


def test_the_first_round_seats_everyone_once_by_its_seed():
    for people in EVERY_SIZE:
        tables = draw_by_lot(range(people), b"seed")
        assert sorted(person for table in tables for person in table) == list(range(people))
        assert list(map(len, tables)) == table_sizes(people)
        assert tables == draw_by_lot(range(people), b"seed")
    assert len({tuple(draw_by_lot(range(24), b"%d" % seed)[0]) for seed in range(20)}) == 20


@pytest.mark.parametrize("first", range(3, 201, 50))
def test_later_rounds_seat_near_points_together_and_never_add_repeats(first):
    for people in EVERY_SIZE[first - 3 :][:50]:
        for points, earlier, tables, final in later_rounds(people):
            plain, met = in_order(list(points)), pairs(earlier)
            assert sorted(person for table in tables for person in table) == list(range(people))
            assert list(map(len, tables)) == table_sizes(people)
            assert len(pairs(tables) & met) <= len(pairs(plain) & met)
            for table, due in zip(tables, plain, strict=True):
                gaps = [abs(points[a] - points[b]) for a, b in zip(table, due, strict=True)]
                assert max(gaps) <= NEAR_POINTS
            if final:
                assert tables[0] == plain[0]


def test_people_who_are_level_are_parted_from_those_that_they_have_met():
    earlier = in_order(list(range(8)))
    tables = draw_by_points(dict.fromkeys(range(8), 5), earlier, final=False)
    assert len(pairs(tables) & pairs(earlier)) == 4  # of 12, and the fewest that there can be
