"""Whether any process has a game on that cannot wait a minute for a hung feed to be noticed."""

import contextlib

from cachetools import LRUCache

from adapters.contract import ACTIVE_FOR
from bot.clock import SECOND, Clock
from bot.model.table import Table
from bot.store.connection import STORE_ERRORS, Redis
from bot.tasks import BackgroundTasks
from core.step import deadline

_RENEW_AFTER = 20 * SECOND
_RACE = 15 * SECOND  # in a game over days, a deadline this near is that of an opened call

# A sorted set of tables, each with the time at which it stops counting unless it is renewed.
_NOTE = """
redis.call('ZADD', KEYS[1], ARGV[2], ARGV[1])
redis.call('ZREMRANGEBYSCORE', KEYS[1], 0, ARGV[3])
redis.call('PEXPIRE', KEYS[1], ARGV[4])
"""


class LiveGames:
    def __init__(self, redis: Redis, clock: Clock, tasks: BackgroundTasks, platform: str) -> None:
        self._redis = redis
        self._note = redis.register_script(_NOTE)
        self._clock = clock
        self._tasks = tasks
        self._platform = platform
        self._key = f"tappo:live:{platform}"
        self._noted_at: LRUCache[str, int] = LRUCache(10_000)

    def note(self, table: Table) -> None:
        """Called after each commit."""
        now, noted_at = self._clock.now(), self._noted_at.get(table.id)
        if not _is_live(table, now):
            if self._noted_at.pop(table.id, None) is not None:
                self._tasks.spawn(self._count_until(table.id, now))
        elif (noted_at is None or now - noted_at >= _RENEW_AFTER) and any(
            chat.platform == self._platform for chat in table.chats().values()
        ):
            self._noted_at[table.id] = now
            self._tasks.spawn(self._count_until(table.id, now + _RENEW_AFTER + ACTIVE_FOR))

    async def any_on(self) -> bool:
        try:
            return bool(await self._redis.zcount(self._key, self._clock.now(), "+inf"))
        except STORE_ERRORS:
            return False  # every game is paused

    async def _count_until(self, table_id: str, until: int) -> None:
        with contextlib.suppress(*STORE_ERRORS):
            life = _RENEW_AFTER + ACTIVE_FOR
            await self._note([self._key], [table_id, until, self._clock.now(), life])


def _is_live(table: Table, now: int) -> bool:
    if table.game is None or table.over:
        return False
    if table.live:
        return True
    due = deadline(table.game) if table.game.cry_numbers else None
    return due is not None and due - now <= _RACE
