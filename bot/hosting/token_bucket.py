"""A rate limit that allows a burst. It is kept in memory, so asking it costs nothing."""


class TokenBucket:
    """It starts full. Times are in seconds, on any one clock."""

    __slots__ = ("_a_second", "_at", "_at_once", "_left")

    def __init__(self, a_second: float, at_once: float, now: float) -> None:
        self._a_second = a_second
        self._at_once = self._left = at_once
        self._at = now

    def take(self, now: float) -> bool:
        """Take a token, if there is one."""
        self._refill(now)
        if self._left < 1:
            return False
        self._left -= 1
        return True

    def reserve(self, now: float) -> float:
        """Take the next token that nobody else has, and say how long it is until that one comes."""
        self._refill(now)
        self._left -= 1
        return max(0, -self._left / self._a_second)

    def give_back(self) -> None:
        self._left += 1

    def empty(self) -> None:
        self._left = 0

    def _refill(self, now: float) -> None:
        earned = max(0, now - self._at) * self._a_second
        # Rounded, or the error in a large `now` could leave a token that is due just short.
        self._at, self._left = now, min(self._left + round(earned, 4), self._at_once)
