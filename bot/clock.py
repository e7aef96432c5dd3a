"""Time, in Unix milliseconds: the real one, or one that moves only when told to."""

import asyncio
import heapq
import itertools
import time
from collections.abc import Callable
from typing import Protocol

SECOND = 1000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
DAY = 24 * HOUR

Cancel = Callable[[], object]


class Clock(Protocol):
    def now(self) -> int: ...

    def call_at(self, at: int, ring: Callable[[], None]) -> Cancel: ...


class SystemClock:
    def now(self) -> int:
        return time.time_ns() // 1_000_000

    def call_at(self, at: int, ring: Callable[[], None]) -> Cancel:
        # One more millisecond, since the loop's clock and ours round differently.
        return asyncio.get_running_loop().call_later((at + 1 - self.now()) / SECOND, ring).cancel


class VirtualClock:
    def __init__(self, start: int) -> None:
        self._now = start
        self._order = itertools.count()
        self._times: list[tuple[int, int]] = []
        self._alarms: dict[int, Callable[[], None]] = {}

    def now(self) -> int:
        return self._now

    def call_at(self, at: int, ring: Callable[[], None]) -> Cancel:
        number = next(self._order)
        self._alarms[number] = ring
        heapq.heappush(self._times, (at, number))
        return lambda: self._alarms.pop(number, None)

    def next_alarm(self) -> int | None:
        while self._times and self._times[0][1] not in self._alarms:
            heapq.heappop(self._times)
        return self._times[0][0] if self._times else None

    def move_to(self, at: int) -> None:
        self._now = max(self._now, at)
        while (due := self.next_alarm()) is not None and due <= self._now:
            self._alarms.pop(heapq.heappop(self._times)[1])()
