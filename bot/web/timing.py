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
_SLACK = 100  # for drawing the cry, and for a trip that is slower than most
_LONGEST_ALLOWANCE = 400  # under the grace that a race gives its last racer
_QUICKEST_CLAIM = 100
_CRIES_KEPT = 4  # a bluff and the call over it, and those that a late slap may still name


class Timed(NamedTuple):
    cry: int
    ms: int


class _Shown(NamedTuple):
    id: str
    sent: int
    allowance: int


class Stopwatch:
    def __init__(self) -> None:
        self._round_trips: deque[int] = deque(maxlen=ROUND_TRIPS_KEPT)
        self._cries: dict[int, _Shown] = {}

    @property
    def round_trips(self) -> int:
        return len(self._round_trips)

    def note_round_trip(self, ms: int) -> None:
        self._round_trips.append(ms)

    def start(self, cry: int, at: int) -> str:
        """The id that a slap on this cry must repeat. Only its first showing starts the time."""
        if cry not in self._cries:
            allowance = min(round(median(self._round_trips or [0])) + _SLACK, _LONGEST_ALLOWANCE)
            self._cries[cry] = _Shown(secrets.token_urlsafe(9), at, allowance)
            self._cries = dict(list(self._cries.items())[-_CRIES_KEPT:])
        return self._cries[cry].id

    def stop(
        self, cry_id: str, claim: float | None, at: int, stalls: Sequence[Stall] = ()
    ) -> Timed | None:
        """None for an id that this socket was not given."""
        for cry, shown in self._cries.items():
            if shown.id == cry_id:
                elapsed = at - shown.sent
                allowance = shown.allowance + _our_delay(shown.sent, at, stalls)
                least = max(elapsed - allowance, _QUICKEST_CLAIM)
                believed = elapsed if claim is None else max(round(claim), least)
                return Timed(cry, min(believed, elapsed))
        return None

    def forget_calls(self) -> None:
        """Another table numbers its cries from the start."""
        self._cries.clear()


def _our_delay(sent: int, read: int, stalls: Sequence[Stall]) -> int:
    """A stall can keep a cry from leaving, or a slap from being read. One in between does not."""
    leaving = sum(
        until - since for since, until in stalls if sent <= until and since <= sent + _SLACK
    )
    return min(leaving + delay_of(stalls, read), stalled_between(stalls, sent, read))
