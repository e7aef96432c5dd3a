"""Time, in Unix milliseconds: the real one, kept from going back, or one that is moved by hand."""

import asyncio
import heapq
import itertools
import math
import time
from collections import deque
from collections.abc import Callable, Sequence
from typing import Protocol

import structlog

from core.stalls import Stall

log = structlog.get_logger()

SECOND = 1000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
DAY = 24 * HOUR

_JUMP = SECOND  # a smaller change passes for a slow moment
_RATE_WHILE_AHEAD = 0.999
_CHECK_EVERY = 50  # for a stall
_SHORTEST_STALL = 100  # networks vary by as much
_STALLS_KEPT = 200  # more than fit in the longest race

Cancel = Callable[[], object]


class _Timer(Protocol):
    def now(self) -> int: ...

    def call_at(self, at: int, ring: Callable[[], None]) -> Cancel: ...


class Clock(_Timer, Protocol):
    def stalls(self) -> Sequence[Stall]:
        """The latest times when this process stood still, oldest first."""


class SteadyClock:
    """The wall's time, except that it never goes back, so no stored wait can grow.

    When the wall clock is set back, this one goes on, a little slow until the two meet again.
    """

    def __init__(self, wall: Callable[[], int], uptime: _Timer) -> None:
        self._wall = wall
        self._uptime = uptime
        self._time, self._read_at = float(wall()), uptime.now()
        self._lead = 0.0
        self._jumped_at = 0

    @property
    def lead(self) -> int:
        """How far it is ahead of the wall."""
        self.now()
        return round(self._lead)

    @property
    def jumped_at(self) -> int:
        """Where its latest jump landed: the wall clock was set forward, or the host slept."""
        self.now()
        return self._jumped_at

    def now(self) -> int:
        wall, uptime = self._wall(), self._uptime.now()
        elapsed, self._read_at = uptime - self._read_at, uptime
        if (skipped := wall - self._time - elapsed) > _JUMP:
            self._jump(wall, skipped)
        self._time = max(wall, self._time + elapsed * _RATE_WHILE_AHEAD)
        lead, self._lead = self._lead, self._time - wall
        if self._lead - lead > _JUMP:
            log.warning("the host's clock is behind the bot's", seconds=round(self._lead / SECOND))
        return int(self._time)

    def catch_up(self, at: int) -> None:
        """Another process, or an earlier run, has been as far as `at`."""
        if (skipped := at - self.now()) > _JUMP:
            self._jump(at, skipped)
        self._time = max(self._time, at)

    def call_at(self, at: int, ring: Callable[[], None]) -> Cancel:
        wait = at - self.now()
        if self._lead > 1:
            wait = math.ceil(wait / _RATE_WHILE_AHEAD)
        return self._uptime.call_at(self._read_at + wait, ring)

    def stalls(self) -> Sequence[Stall]:
        return ()

    def _jump(self, to: int, skipped: float) -> None:
        self._jumped_at = to
        log.warning("the clock jumped, which counts as an outage", seconds=round(skipped / SECOND))


class _Uptime:
    def now(self) -> int:
        return time.monotonic_ns() // 1_000_000

    def call_at(self, at: int, ring: Callable[[], None]) -> Cancel:
        # Two more milliseconds, since the loop's clock, this one and the wall's round differently.
        return asyncio.get_running_loop().call_later((at + 2 - self.now()) / SECOND, ring).cancel


class StallWatch:
    """Sets one short alarm after another. While one is overdue, the process is standing still."""

    def __init__(self, uptime: _Timer, now: Callable[[], int]) -> None:
        self._uptime = uptime
        self._now = now
        self._stalls: deque[Stall] = deque(maxlen=_STALLS_KEPT)
        self._due: int | None = None

    def stalls(self) -> Sequence[Stall]:
        """It watches from the first call on. What waited out a stall may ask before the alarm."""
        if self._due is None:
            self._ring()
        self._check()
        return self._stalls

    def _check(self) -> None:
        uptime = self._uptime.now()
        if self._due is not None and (late := uptime - self._due) >= _SHORTEST_STALL:
            now, self._due = self._now(), uptime + _CHECK_EVERY
            self._stalls.append((now - late, now))

    def _ring(self) -> None:
        self._check()
        self._due = self._uptime.now() + _CHECK_EVERY
        self._uptime.call_at(self._due, self._ring)


class SystemClock(SteadyClock):
    def __init__(self) -> None:
        super().__init__(lambda: time.time_ns() // 1_000_000, _Uptime())
        self._watch = StallWatch(self._uptime, self.now)

    def stalls(self) -> Sequence[Stall]:
        return self._watch.stalls()


def lead_of(clock: Clock) -> int:
    """To the minute, how much to take off a clock's times to get the time of day."""
    return round(clock.lead / MINUTE) * MINUTE if isinstance(clock, SteadyClock) else 0


class VirtualClock:
    def __init__(self, start: int) -> None:
        self._now = start
        self._order = itertools.count()
        self._times: list[tuple[int, int]] = []
        self._alarms: dict[int, Callable[[], None]] = {}
        self._stalls: list[Stall] = []

    def now(self) -> int:
        return self._now

    def call_at(self, at: int, ring: Callable[[], None]) -> Cancel:
        number = next(self._order)
        self._alarms[number] = ring
        heapq.heappush(self._times, (at, number))
        return lambda: self._alarms.pop(number, None)

    def stalls(self) -> Sequence[Stall]:
        return self._stalls

    def stall(self, ms: int) -> None:
        """Move on as a process that stands still does, and then ring all that is overdue."""
        self._stalls.append((self._now, self._now + ms))
        self.move_to(self._now + ms)

    def next_alarm(self) -> int | None:
        while self._times and self._times[0][1] not in self._alarms:
            heapq.heappop(self._times)
        return self._times[0][0] if self._times else None

    def move_to(self, at: int) -> None:
        self._now = max(self._now, at)
        while (due := self.next_alarm()) is not None and due <= self._now:
            self._alarms.pop(heapq.heappop(self._times)[1])()
