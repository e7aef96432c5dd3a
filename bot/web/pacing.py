"""Shares a process's time between addresses, so that one visitor cannot slow the other tables.

A message past a limit is not refused: it waits. Those of a seat that floods wait in a queue of
their own, so they do not hold up honest players at the same address either.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable

from cachetools import LRUCache

from bot.hosting.token_bucket import TokenBucket
from bot.web import limits, protocol
from bot.web.visit import Visit

Job = Callable[[], Awaitable[None]]

_GATHER = 1 / 30  # seconds: two frames of a phone's screen
_MOST_BUCKETS = 5000  # those that are forgotten were idle the longest, and so full anyway


class Pacing:
    def __init__(self) -> None:
        self._buckets: LRUCache[tuple[str, str], TokenBucket] = LRUCache(_MOST_BUCKETS)
        self._waiting: dict[tuple[Visit, type], Job] = {}
        self._last_pick = "", 0.0

    async def run_move(self, visit: Visit, move: protocol.Move, make: Job) -> None:
        """While a move waits, a newer one of its kind from the same page takes its place."""
        key = visit, type(move)
        racing = isinstance(move, protocol.Slap) and visit.shows_call(move.call)
        needed = isinstance(move, protocol.Pick) and visit.note_pick(move)
        honest = needed or self._within_seats_rate(visit, "race" if racing else key[1].__name__)
        if racing and honest:
            return await make()
        if key in self._waiting:
            self._waiting[key] = make
            return None
        if honest:
            wait = self._reserve(visit, "moves", limits.MOVES_AN_ADDRESS)
        else:
            wait = self._reserve(visit, "floods", limits.FLOODED_MOVES_AN_ADDRESS)
        if wait:
            self._waiting[key] = make
            try:
                await asyncio.sleep(wait)
            finally:
                make = self._waiting.pop(key)
        return await make()

    def gather_pick(self, table: str) -> float:
        """Note a pick, and return the seconds for it to wait so that several are handled together.

        That saves about a tenth of the CPU. It waits only if another table has just picked.
        """
        now, (last_table, last_at) = time.monotonic(), self._last_pick
        self._last_pick = table, now
        return -now % _GATHER if table != last_table and now - last_at < 2 * _GATHER else 0

    async def wait_to_act(self, visit: Visit) -> None:
        if wait := self._reserve(visit, "actions", limits.ACTIONS_AN_ADDRESS):
            await asyncio.sleep(wait)

    def _within_seats_rate(self, visit: Visit, kind: str) -> bool:
        bucket = self._bucket(visit.seat().secret, kind, limits.MOVES_A_SEAT)
        if not (within := bucket.take(time.monotonic())):
            bucket.empty()  # so that nothing is earned until the flood pauses
        return within

    def _reserve(self, visit: Visit, queue: str, rate: limits.Rate) -> float:
        return self._bucket(visit.address, queue, rate).reserve(time.monotonic())

    def _bucket(self, whose: str, kind: str, rate: limits.Rate) -> TokenBucket:
        if (bucket := self._buckets.get((whose, kind))) is None:
            bucket = self._buckets[whose, kind] = TokenBucket(*rate, time.monotonic())
        return bucket
