"""Tracks which platforms have a live game here, since heartbeats must then be frequent."""

from collections import defaultdict

from cachetools import TTLCache

from adapters.contract import ACTIVE_FOR
from bot.clock import SECOND, Clock
from bot.model.table import Table
from bot.table.sources import sources_of
from core.step import deadline

_RACE = 15 * SECOND  # in a game over days, a deadline this near is that of an opened call
_MOST = 10_000
_NOTE_EVERY = 20 * SECOND
_COUNTS_FOR = ACTIVE_FOR + _NOTE_EVERY  # after its last commit here, as it may end elsewhere


class LiveGames:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._just_noted: set[str] = set()  # since `_cleared_at`
        self._cleared_at = 0
        self._tables: defaultdict[str, TTLCache[str, None]] = defaultdict(
            lambda: TTLCache(_MOST, _COUNTS_FOR, clock.now)
        )

    def note(self, table: Table) -> None:
        """Called after each commit."""
        now = self._clock.now()
        if now - self._cleared_at >= _NOTE_EVERY:
            self._just_noted, self._cleared_at = set(), now
        if not _is_live(table, now):
            self._just_noted.discard(table.id)
            for tables in self._tables.values():
                tables.pop(table.id, None)
        elif table.id not in self._just_noted:
            self._just_noted.add(table.id)
            for platform in {source.platform for source in sources_of(table)}:
                self._tables[platform][table.id] = None

    def platforms(self) -> list[str]:
        return [platform for platform, tables in self._tables.items() if tables]


def _is_live(table: Table, now: int) -> bool:
    if table.game is None or table.over:
        return False
    if table.live:
        return True
    due = deadline(table.game) if table.game.cry_numbers else None
    return due is not None and due - now <= _RACE
