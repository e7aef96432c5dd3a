"""A network on which sends bunch up as much as their time allows."""

import random

from tests.fakes.latency import LEG, Latency


class UnevenSends(Latency):
    """Each takes 80 to 300 ms, and all that varies comes before the platform counts it."""

    def __init__(self, seed: int) -> None:
        self._luck = random.Random(seed)

    def leg_time(self) -> float:
        return LEG

    def showing_time(self) -> float:
        return self._luck.uniform(0, 0.3 - 2 * LEG)
