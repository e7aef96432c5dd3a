"""When a shard may IDENTIFY. Discord resets the token of a bot that does so 1,000 times a day."""

from collections.abc import Mapping

# Seconds.
SPACING = 5.0  # what Discord requires between logins that share a concurrency slot
TURN = 6.0  # ours, across processes: the extra is for one socket opening slower than the next
INTERVAL = 120.0  # ours, for the whole bot once its burst is spent: 720 a day
BURST = 3
RESERVE = 10  # of the day's allowance, never spent: other processes may be logging in too
RUNNING_LOW = 500


class Logins:
    def __init__(self, shard_count: int) -> None:
        self._interval = INTERVAL * shard_count
        self._slot_free: dict[int, float] = {}
        self._paid_until: dict[int, float] = {}

    def book(self, shard: int, now: float, limit: Mapping[str, int]) -> float:
        """How long to wait for the next login. `limit` is Discord's `session_start_limit`."""
        slot = _slot(shard, limit)
        paid_until = self._paid_until.get(shard, now)
        at = max(now + _rationed(limit), self._slot_free.get(slot, now))
        self._slot_free[slot] = at + SPACING
        at = max(at, paid_until - (BURST - 1) * self._interval)
        self._paid_until[shard] = max(paid_until, at) + self._interval
        return at - now


def turn_for(shard: int, limit: Mapping[str, int]) -> tuple[str, int]:
    """The name and the length of the turn that its login needs, for `Hooks.take_turn`."""
    return f"discord:{_slot(shard, limit)}", round(TURN * 1000)


def _slot(shard: int, limit: Mapping[str, int]) -> int:
    return shard % limit.get("max_concurrency", 1)


def _rationed(limit: Mapping[str, int]) -> float:
    """Spreads what is left until the reset. This alone slows a process that keeps crashing."""
    remaining = limit.get("remaining", RUNNING_LOW)
    if remaining >= RUNNING_LOW:
        return 0
    return limit["reset_after"] / 1000 / max(remaining - RESERVE, 1)
