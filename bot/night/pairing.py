"""Who sits with whom in a round. People are numbers here."""

import math
import random
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice, pairwise, product

FEWEST, LARGEST_TABLE = 3, 6
NEAR_POINTS = 3  # to avoid a repeat, someone may take a seat that was due to points this near


def table_sizes(people: int) -> list[int]:
    """As few tables as can be, and as even. The larger come first."""
    tables = math.ceil(people / LARGEST_TABLE)
    return [people // tables + (n < people % tables) for n in range(tables)]


def draw_by_lot(people: Sequence[int], seed: bytes) -> list[list[int]]:
    return _in_order(random.Random(seed).sample(people, len(people)))


def draw_by_points(
    points: Mapping[int, float], earlier: Iterable[Sequence[int]], *, final: bool
) -> list[list[int]]:
    """`points` is in the ladder's order, and `earlier` holds the tables of past rounds.

    The top table comes first. In a `final` it holds the leaders, whoever they have met.
    """
    met: dict[int, set[int]] = defaultdict(set)
    for table in earlier:
        for person in table:
            met[person].update(other for other in table if other != person)
    tables = _in_order(list(points))
    due = [[points[person] for person in table] for table in tables]

    def repeats(person: int, table: list[int], instead_of: int) -> int:
        return len(met[person].intersection(table)) - (instead_of in met[person])

    swapped = True
    while swapped:  # each swap leaves fewer repeats, so this ends
        swapped = False
        for upper, lower in pairwise(range(final, len(tables))):
            above, below = tables[upper], tables[lower]
            for i, j in product(reversed(range(len(above))), range(len(below))):
                a, b = above[i], below[j]
                gap = max(abs(points[b] - due[upper][i]), abs(points[a] - due[lower][j]))
                if gap > NEAR_POINTS:
                    continue
                before = repeats(a, above, a) + repeats(b, below, b)
                if before and repeats(b, above, a) + repeats(a, below, b) < before:
                    above[i], below[j], swapped = b, a, True
    return tables


def _in_order(people: list[int]) -> list[list[int]]:
    rest = iter(people)
    return [list(islice(rest, size)) for size in table_sizes(len(people))]
