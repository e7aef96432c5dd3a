"""When an update would have reached us, had it not been kept waiting on Telegram's side.

Telegram gives a slap no time of its own, only an `update_id` in the order that it came.
All times are in ms on our clock.
"""

from collections import deque

# In round trips. A poll that took longer was held until its updates came, so they did not wait.
HELD_WITH_ONE = 1.6
HELD_WITH_SEVERAL = 6  # they seldom come at the same instant: a slow leg is more likely
USUAL_TRIP = 1.25  # as a multiple of the quickest
_SLOW_IN_A_ROW = 3  # so many slow trips mean that the network has changed
_JITTER = 10

# Nothing is back-dated by more than this, which keeps a backlog out of an earlier race.
LONGEST_WAIT = 1500


class PollStamps:
    """Spreads each batch over the time between the previous poll's reply and its own."""

    def __init__(self) -> None:
        self._trips: deque[int] = deque(maxlen=32)  # of polls that the server did not hold
        self._trip = 0  # the quickest round trip of the network as it is now
        self._covered_until = 0

    @property
    def needs_sample(self) -> bool:
        """The last trip was slow. A poll that is not held will tell whether they all are now."""
        return bool(self._trips) and self._trips[-1] > self._trip * HELD_WITH_ONE + _JITTER

    def note_trip(self, took: int) -> None:
        self._trips.append(took)
        recent = min(list(self._trips)[-_SLOW_IN_A_ROW:])
        self._trip = min(trip for trip in self._trips if trip * HELD_WITH_ONE >= recent)

    def spread(self, count: int, *, sent: int, at: int, since: int, unheld: bool) -> list[int]:
        """The stamps of `count` new updates, from a poll that left at `sent` and returned `at`.

        `unheld` says that the server is known to have replied at once.
        """
        took = max(at - sent, 0)
        if sampled := unheld or not self._trips or took < self._trip:
            self.note_trip(took)
        trip = self._trip
        if count > 1 and not sampled:
            self.note_trip(took)  # they had most likely gathered before the poll came
        start, end = max(self._covered_until, since), at
        if not unheld and took > trip * (HELD_WITH_SEVERAL if count > 1 else HELD_WITH_ONE):
            start = at
        elif took > trip * HELD_WITH_ONE:
            # One leg was slow. Only if it was the way out did updates gather all that time.
            end = max(at - round(took - trip * USUAL_TRIP) // 2, start, at - LONGEST_WAIT)
        end = self._covered_until = min(end, at)
        wait = max(min(end - start, trip * HELD_WITH_SEVERAL, LONGEST_WAIT - (at - end)), 0)
        return [end - wait * (count - place) // (count + 1) for place in range(count)]


class WebhookStamps:
    """An update that others have overtaken was made before any of them arrived.

    A slow leg can hold one up, and so can its lane: Telegram posts a chat's reactions one at a
    time, each a round trip after the last.
    """

    def __init__(self) -> None:
        self._highest: deque[tuple[int, int]] = deque()  # each new highest id, and its arrival

    def stamp(self, number: int, at: int) -> int:
        highest = self._highest
        while highest and not 0 <= at - highest[0][1] <= LONGEST_WAIT:
            highest.popleft()
        if not highest or number > highest[-1][0]:
            highest.append((number, at))
            return at
        return next(arrived for later, arrived in highest if later >= number)
