"""What has kept this process from listening: a lost event, a freeze, or a jump of the clock."""

import time
from typing import NamedTuple

from bot.clock import SECOND, Clock, SteadyClock

FROZEN_SECONDS = 5  # a process that has stood still for this long may have lost its connections
# A host that has slept may hold dead connections, and adapters take this long to find that out.
SETTLING = 7 * SECOND


class _Count(NamedTuple):
    drops: int
    jumped_at: int


class Interruptions:
    """Each is an outage, which the next heartbeat must record."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._steady = clock if isinstance(clock, SteadyClock) else None
        self._drops = 0
        self._ran_at = time.monotonic()
        self.recorded = self.so_far
        self._first_jump = self.jumped_at

    @property
    def jumped_at(self) -> int:
        return self._steady.jumped_at if self._steady else 0

    @property
    def so_far(self) -> _Count:
        return _Count(self._drops, self.jumped_at)

    @property
    def any_unrecorded(self) -> bool:
        return time.monotonic() - self._ran_at > FROZEN_SECONDS or self.so_far != self.recorded

    def note_drop(self) -> None:
        self._drops += 1

    def note_running(self) -> None:
        self._ran_at = time.monotonic()

    def note_first_beat(self) -> None:
        """A new process may jump its clock to catch up with the others. That is no sleep."""
        self._first_jump = self.jumped_at

    def trusted_since(self, since: int | None) -> int | None:
        """Since when we believe that we hear a feed, whose listener says `since`."""
        jump = self.recorded.jumped_at
        if since is None or not jump or jump != self.jumped_at:
            return since
        if jump == self._first_jump:
            # A new process has no dead connections, and must record its outage before any slap.
            return max(since, jump + 1)
        return max(since, jump + SETTLING) if self._clock.now() >= jump + SETTLING else None
