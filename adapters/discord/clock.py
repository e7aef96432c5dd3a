"""Discord's own clock, which its ids carry. Times are Unix ms."""

from bisect import bisect_right
from collections import deque

_EPOCH = 1_420_070_400_000
_TIME_SHIFT = 22  # an id's bits below its time
_SAMPLES = 64
_SAMPLE_LIFE = 60_000
_STEP, _STEP_SAMPLES = 1000, 4  # so many in a row, this much later, mean that a clock was set


def time_of(snowflake: str) -> int:
    return (int(snowflake) >> _TIME_SHIFT) + _EPOCH


def order_at(time: int, count: int) -> int:
    """A number that sorts among ids as one made at `time`; `count` orders those of one ms."""
    return (time - _EPOCH) << _TIME_SHIFT | count % (1 << _TIME_SHIFT)


def shard_key_of(guild: str) -> int:
    return int(guild) >> _TIME_SHIFT


def shard_of(guild: str | None, shard_count: int) -> int:
    return shard_key_of(guild) % shard_count if guild else 0


class GatewayLag:
    """From an event's making, on Discord's clock, to its arrival, on ours.

    That includes the difference between the two clocks, so it can be negative.
    """

    def __init__(self) -> None:
        self._arrivals: deque[int] = deque(maxlen=_SAMPLES)
        self._lags: deque[int] = deque(maxlen=_SAMPLES)  # of those

    def note(self, snowflake: str, arrived: int) -> None:
        while self._arrivals and abs(arrived - self._arrivals[0]) > _SAMPLE_LIFE:
            self._arrivals.popleft()  # the clocks may have drifted since
            self._lags.popleft()
        self._arrivals.append(arrived)
        self._lags.append(arrived - time_of(snowflake))

    def made_at(self, arrived: int) -> int | None:
        """When an event that has no id was made."""
        if not (lags := list(self._lags)):
            return None
        floor = min(lags[-_STEP_SAMPLES:]) - _STEP
        # The lower quartile, since one late frame holds up all those behind it.
        lags.sort()
        first = bisect_right(lags, floor)
        return arrived - lags[first + (len(lags) - first) // 4]
