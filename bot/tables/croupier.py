"""The one way in which a table changes: load, change, plan the drawing, commit, then draw.

Changes that reach a table together share one commit. What is kept here between commits only
saves a load: the commit itself finds out if it is out of date.
"""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol, TypeVar

from bot.clock import DAY, MINUTE, Clock
from bot.drawing.plan import Stroke, next_attempt, plan
from bot.refused import Refused
from bot.store.connection import STORE_ERRORS
from bot.store.formats import Format, Unreadable
from bot.store.pulse import Pulse
from bot.store.tables import TableStore
from bot.tables.playing import pass_time, repay_outages
from bot.tables.table import Table
from bot.work import Work

T = TypeVar("T")

TABLE = Format(Table)
KEPT_WHEN_OVER = 3 * DAY  # for 🔁
_KEPT_UNATTENDED = 30 * DAY  # past its next deadline, should no process be running
_REMEMBERED_TABLES = 1000


class Aftermath(Protocol):
    def __call__(
        self, table: Table, strokes: Sequence[Stroke], wake: int | None, chore: bool
    ) -> None:
        """Told of each commit, and of the work that it has claimed for this process."""


@dataclass(slots=True)
class _Change:
    apply: Callable[[Table], Any]
    done: asyncio.Future[Any] = field(default_factory=asyncio.Future)
    result: Any = None
    error: Exception | None = None


class Croupier:
    def __init__(
        self, store: TableStore, clock: Clock, pulse: Pulse, work: Work, aftermath: Aftermath
    ) -> None:
        self._store = store
        self._clock = clock
        self._pulse = pulse
        self._work = work
        self._aftermath = aftermath
        self._waiting: dict[str, list[_Change]] = {}
        self._remembered: dict[str, bytes] = {}

    async def read(self, table_id: str) -> Table | None:
        """A copy of the table, or None if it is gone or cannot be read."""
        try:
            stored = await self._store.load(table_id) if table_id else b""
            return TABLE.read(stored) if stored else None
        except Unreadable:
            return None

    async def lay(self, table: Table) -> None:
        """Store a table that is not yet open, unless it is there already."""
        await self._store.commit(table.id, b"", TABLE.write(table), life=MINUTE, wake=None)

    async def change(self, table_id: str, apply: Callable[[Table], T], *, linger: float = 0) -> T:
        """Return what `apply` does once that is stored. It may be run more than once.

        It waits `linger` seconds for other changes to share its commit.
        """
        change = _Change(apply)
        if table_id not in self._waiting:
            self._waiting[table_id] = []
            self._work.spawn(self._serve(table_id, linger))
        self._waiting[table_id].append(change)
        result: T = await change.done
        return result

    async def _serve(self, table_id: str, linger: float) -> None:
        batch: list[_Change] = []
        try:
            if linger:
                await asyncio.sleep(linger)
            while batch := self._waiting[table_id]:
                self._waiting[table_id] = []
                try:
                    await self._commit(table_id, batch)
                except Exception as error:
                    if isinstance(error, STORE_ERRORS):
                        self._pulse.dropped()
                        # Those behind would only wait as long again for the same answer.
                        batch, self._waiting[table_id] = batch + self._waiting[table_id], []
                    for change in batch:
                        change.error = error
                for change in batch:
                    if change.done.done():
                        continue
                    if change.error:
                        change.done.set_exception(change.error)
                    else:
                        change.done.set_result(change.result)
        finally:
            for change in batch + self._waiting.pop(table_id):
                change.done.cancel()

    async def _commit(self, table_id: str, batch: list[_Change]) -> None:
        await self._pulse.check()
        stored = self._remembered.pop(table_id, None) or await self._store.load(table_id)
        while stored:
            now = self._clock.now()
            table = self._apply(stored, batch, now)
            due = pass_time(table, self._pulse, now)
            if table.over and table.ended is None:
                table.ended = table.chore_at = now
            strokes = plan(table, now)
            chore = table.chore_at is not None and table.chore_at <= now
            if chore:
                table.chore_at = now + MINUTE
            times = [at for at in (due, next_attempt(table), table.chore_at) if at is not None]
            wake = min(times, default=None)
            life = _life(table, now, wake)
            new = TABLE.write(table)
            rival = await self._store.commit(table_id, stored, new, life=life, wake=wake)
            if rival is True:
                self._remember(table_id, new)
                self._aftermath(table, strokes, wake, chore)
                return
            stored = rival
        await self._store.commit(table_id, b"", b"", life=0, wake=None)
        raise Refused("table-gone")

    def _apply(self, stored: bytes, batch: list[_Change], now: int) -> Table:
        """The table after every change that goes through, with no trace of those that do not."""
        table = TABLE.read(stored)
        repay_outages(table, self._pulse, now)
        for change in batch:
            # The bytes to go back to: cheaper than a copy, as most changes go through.
            before = TABLE.write(table)
            try:
                change.result, change.error = change.apply(table), None
            except Exception as error:
                change.error = error
                table = TABLE.read(before)
        return table

    def _remember(self, table_id: str, stored: bytes) -> None:
        self._remembered[table_id] = stored
        if len(self._remembered) > _REMEMBERED_TABLES:
            del self._remembered[next(iter(self._remembered))]


def _life(table: Table, now: int, wake: int | None) -> int:
    if table.ended is None:
        return max(0, (wake or now) - now) + _KEPT_UNATTENDED
    return max(MINUTE, table.ended + KEPT_WHEN_OVER - now)
