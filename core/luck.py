"""Chance that replays exactly from a game's seed and cannot be foreseen without it."""

from collections.abc import Iterable, Sequence
from hashlib import blake2b
from math import exp, log
from statistics import NormalDist
from typing import TypeVar

T = TypeVar("T")

_SPAN = 1 << 52
_NORMAL = NormalDist()


class Luck:
    """The draws for one occasion, such as `("deal", 3)`: a keyed hash of it and a counter."""

    def __init__(self, seed: bytes, *occasion: str | int) -> None:
        self._seed = seed
        self._occasion = occasion
        self._draws = 0

    def _draw(self) -> int:
        self._draws += 1
        message = f"{self._occasion}{self._draws}".encode()
        return int.from_bytes(blake2b(message, key=self._seed, digest_size=8).digest()) % _SPAN

    def _fraction(self) -> float:
        return (self._draw() + 0.5) / _SPAN

    def chance(self, probability: float) -> bool:
        return self._fraction() < probability

    def between(self, low: int, high: int) -> int:
        return low + self._draw() % (high - low + 1)

    def around(self, median: int, sigma: float) -> int:
        """Log-normal, as people's delays are."""
        return round(median * exp(sigma * _NORMAL.inv_cdf(self._fraction())))

    def exponential(self, scale: int, *, most: int) -> int:
        """Small values are likeliest, and none is over `most`."""
        return round(-scale * log(1 - self._fraction() * (1 - exp(-most / scale))))

    def choice(self, items: Sequence[T]) -> T:
        return items[self._draw() % len(items)] if len(items) > 1 else items[0]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self._draw())
