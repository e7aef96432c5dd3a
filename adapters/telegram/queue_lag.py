"""How far polling is behind. All times are in ms.

A full batch says only that more updates may be waiting. How long they have waited is read from
the dates of the messages in it, which are whole seconds on Telegram's clock. Presses have no date,
so theirs is taken to be the time since the queue was last known to be short.
"""

import math
from collections import deque
from collections.abc import Mapping
from typing import Any

_DATED = "message", "message_reaction"


class QueueLag:
    def __init__(self) -> None:
        self.guessing = False  # the last batch was full, and had no date
        self._caught_up_at: int | None = None
        self._full_since: int | None = None
        # From a date to its arrival. The least is the network plus the clocks' difference.
        self._offsets: deque[int] = deque(maxlen=64)
        self._second = 0  # the latest date
        self._first = 0  # the id of its first update
        self._rate = 0  # how many updates the second before it had

    def after(self, updates: Mapping[int, Any], at: int, *, full: bool) -> float:
        """How long the updates left behind by this batch have waited, at the most."""
        dates = {number: date for number, raw in updates.items() if (date := _date(raw))}
        self.guessing = full and not dates
        for number, date in dates.items():
            if date > self._second:
                self._rate = number - self._first if date == self._second + 1000 else 0
                self._second, self._first = date, number
        offset = at - self._second
        if dates and (not full or offset < min(self._offsets, default=math.inf)):
            self._offsets.append(offset)
        if not full:
            self._caught_up_at, self._full_since = at, None
            return 0
        self._full_since = self._full_since or at
        if self._caught_up_at is None:
            return math.inf  # what gathered while nobody listened
        if not dates:
            return at - self._full_since
        into_second = min((max(updates) - self._first) / self._rate, 1) if self._rate > 0 else 1
        return min(offset - min(self._offsets) - 1000 * into_second, at - self._caught_up_at)

    def note_short(self, at: int) -> None:
        if self._full_since is not None:
            self._full_since = at


def _date(raw: dict[str, Any]) -> int | None:
    for kind in _DATED:
        match raw.get(kind):
            case {"date": int(date)}:
                return date * 1000
    return None
