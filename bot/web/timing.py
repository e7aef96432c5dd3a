"""Times a slap on one socket. The page says how long it took, and is believed within bounds.

Every time here is in milliseconds on one process's monotonic clock, so no two clocks need agree.
"""

import secrets
from collections import deque
from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from core.stalls import Stall, delay_of, stalled_between

ROUND_TRIPS_KEPT = 9
_SLACK = 100  # for drawing the call, and for a trip that is slower than most
_LONGEST_ALLOWANCE = 400  # under the grace that a race gives its last racer
_QUICKEST_CLAIM = 100
_CALLS_KEPT = 4  # a bluff and the call over it, and those that a late slap may still name


class Timed(NamedTuple):
    cry: int
    ms: int


class _Call(NamedTuple):
    id: str
    sent: int
    allowance: int


class Stopwatch:
    def __init__(self) -> None:
        self._round_trips: deque[int] = deque(maxlen=ROUND_TRIPS_KEPT)
        self._calls: dict[int, _Call] = {}

    @property
    def round_trips(self) -> int:
        return len(self._round_trips)

    def note_round_trip(self, ms: int) -> None:
        self._round_trips.append(ms)

    def start(self, cry: int, at: int) -> str:
        """The id that a slap on this cry must repeat. Only its first showing starts the time."""
        if cry not in self._calls:
            allowance = min(round(median(self._round_trips or [0])) + _SLACK, _LONGEST_ALLOWANCE)
            self._calls[cry] = _Call(secrets.token_urlsafe(9), at, allowance)
            self._calls = dict(list(self._calls.items())[-_CALLS_KEPT:])
        return self._calls[cry].id

    def stop(
        self, call_id: str, claim: float | None, at: int, stalls: Sequence[Stall] = ()
    ) -> Timed | None:
        """None for an id that this socket was not given."""
        for cry, call in self._calls.items():
            if call.id == call_id:
                elapsed = at - call.sent
                allowance = call.allowance + _our_delay(call.sent, at, stalls)
                least = max(elapsed - allowance, _QUICKEST_CLAIM)
                believed = elapsed if claim is None else max(round(claim), least)
                return Timed(cry, min(believed, elapsed))
        return None

    def forget_calls(self) -> None:
        """Another table numbers its cries from the start."""
        self._calls.clear()


def _our_delay(sent: int, read: int, stalls: Sequence[Stall]) -> int:
    """A stall can keep a call from leaving, or a slap from being read. One in between does not."""
    leaving = sum(
        until - since for since, until in stalls if sent <= until and since <= sent + _SLACK
    )
    return min(leaving + delay_of(stalls, read), stalled_between(stalls, sent, read))
