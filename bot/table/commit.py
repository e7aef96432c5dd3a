"""The one way in which a table changes: load it, apply the change, plan the sends, commit.

The copy cached between commits only saves a load: the commit is a compare-and-set, and starts
again if the copy was out of date.
A web table's commits are announced to other processes, from when any of them takes an interest.
"""

import contextlib
import secrets
from collections.abc import Callable, Coroutine, Sequence
from typing import Any, NamedTuple, TypeVar

from bot.clock import DAY, MINUTE, Clock
from bot.errors import UserError
from bot.model.table import Table
from bot.store.connection import STORE_ERRORS
from bot.store.feed_monitor import FeedMonitor
from bot.store.formats import Unreadable
from bot.store.tables import TABLE, TableStore
from bot.table.change_queue import Change, ChangeQueue
from bot.table.game_time import advance_time
from bot.table.lost_time import credit_outages
from bot.tasks import BackgroundTasks
from core.races import race_of

T = TypeVar("T")

KEPT_WHEN_OVER = 3 * DAY  # so that the rematch button works
_KEPT_UNATTENDED = 30 * DAY  # past its next deadline, should no process be running
_CACHED_TABLES = 1000
NEAR = MINUTE  # a wake time is near if it is no further off than this


# A send that a commit has claimed. It runs once that commit is stored, and reports to its table.
SendJob = Callable[["Tables"], Coroutine[Any, Any, None]]
# Given a changed table and the time, it claims in that table the sends that are now needed.
Planner = Callable[[Table, int], Sequence[SendJob]]
# Called after each commit with the table, and the work that it has claimed for this process: its
# sends, when to wake it, and whether its follow-up is due.
AfterCommit = Callable[[Table, Sequence[SendJob], int | None, bool], None]


class _Version(NamedTuple):
    stored: bytes
    table: Table


class Tables:
    def __init__(
        self,
        store: TableStore,
        clock: Clock,
        monitor: FeedMonitor,
        tasks: BackgroundTasks,
        plan: Planner,
        after_commit: AfterCommit,
    ) -> None:
        # Told of each table whose commit failed in Redis, as it may have been stored after all.
        self.on_failure: Callable[[str], None] = lambda _: None
        self.queue = ChangeQueue(self._commit, clock, tasks)
        self._store = store
        self._clock = clock
        self._monitor = monitor
        self._plan = plan
        self._after_commit = after_commit
        self._process = secrets.token_hex(4)
        self._written: dict[str, _Version] = {}  # by the commits that are under way
        self._cache: dict[str, _Version] = {}  # oldest first; nobody else has these tables

    async def read(self, table_id: str) -> Table | None:
        """A copy of the table, or None if it is gone or cannot be read."""
        try:
            return await self.load(table_id)
        except Unreadable:
            return None

    async def load(self, table_id: str) -> Table | None:
        """As `read`, but raises `Unreadable`, since another release may yet open that table."""
        stored = await self._store.load(table_id) if table_id else b""
        return TABLE.read(stored) if stored else None

    async def ask_for_announcements(self, table_id: str) -> Table | None:
        """As `read`. From then on, every commit by another process is announced."""
        table = await self.read(table_id)
        if table and table.only_process not in ("", self._process):
            with contextlib.suppress(UserError):  # it has just gone
                await self.change(table_id, lambda table: None)
            return await self.read(table_id)
        return table

    def decode(self, table_id: str, announced: bytes) -> Table | None:
        """The table in an announcement, or None if our `after_commit` has already been given it."""
        if (cached := self._cache.get(table_id)) and cached.stored == announced:
            return None
        if (written := self._written.get(table_id)) and written.stored == announced:
            return written.table
        return TABLE.read(announced)

    async def create(self, table: Table) -> None:
        """Store a table that is not yet open, unless it is there already."""
        table.only_process = self._process
        await self._store.commit(table.id, b"", TABLE.write(table), life=MINUTE, wake=None)

    async def change(self, table_id: str, apply: Callable[[Table], T], *, linger: float = 0) -> T:
        """Return what `apply` does once that is stored. It may be run more than once.

        If it is the first to wait, it gives others `linger` seconds to join its commit.
        """
        return await self.queue.add(table_id, apply, linger)

    def idle_here(self, table_id: str) -> Table | None:
        """The table, if only this process has served it so far and no commit is under way.

        A change to such a table may wait. It is no copy, so do not change it.
        """
        cached = self._cache.get(table_id) if self.queue.may_defer(table_id) else None
        return cached.table if cached and cached.table.only_process == self._process else None

    async def _commit(self, table_id: str, batch: list[Change]) -> None:
        try:
            await self._compare_and_set(table_id, batch)
        except STORE_ERRORS:
            self._monitor.writer.dropped()
            self.on_failure(table_id)
            raise
        finally:
            self._written.pop(table_id, None)

    async def _compare_and_set(self, table_id: str, batch: list[Change]) -> None:
        stored, cached = self._cache.pop(table_id, None) or (await self._store.load(table_id), None)
        while stored:
            await self._monitor.writer.check()  # last of all, as the clock may jump during any wait
            now = self._clock.now()
            table, cached = self._apply(stored, cached or TABLE.read(stored), batch, now), None
            due = advance_time(table, self._monitor, now)
            if table.over and table.ended is None:
                table.ended = table.follow_up_at = now
            sends = self._plan(table, now)
            if all(change.error for change in batch) and table == TABLE.read(stored):
                # Nothing to store, as long as the refusals were based on the newest copy.
                if (newest := await self._store.load(table_id)) == stored:
                    self._remember(stored, table)
                    return
                stored = newest
                continue
            follow_up_due = table.follow_up_at is not None and table.follow_up_at <= now
            if follow_up_due:
                table.follow_up_at = now + MINUTE
            times = [at for at in (due, table.next_send_at, table.follow_up_at) if at is not None]
            wake = min(times, default=None)
            life = _life(table, now, wake)
            table.revise(now)
            if table.only_process != self._process:
                table.only_process = ""
            new, urgent = TABLE.write(table), is_urgent(table, wake, now)
            announce = table.revision > 0 and not table.only_process
            self._written[table_id] = _Version(new, table)
            result = await self._store.commit(
                table_id, stored, new, life=life, wake=wake, urgent=urgent, announce=announce
            )
            if result is True:
                self._remember(new, table.copy())
                self._after_commit(table, sends, wake, follow_up_due)
                return
            stored = result
        await self._store.commit(table_id, b"", b"", life=0, wake=None)
        raise UserError("table-gone")

    def _apply(self, stored: bytes, table: Table, batch: list[Change], now: int) -> Table:
        """The table after every change that goes through, with those that raise rolled back."""
        credit_outages(table, self._monitor, now)
        any_failed = False
        for number, change in enumerate(batch):
            # Most changes succeed, so the first that fails is undone by starting again.
            before = table.copy() if any_failed else None
            try:
                change.result, change.error = change.apply(table), None
            except Exception as error:
                change.error, any_failed = error, True
                table = before or self._apply(stored, TABLE.read(stored), batch[:number], now)
        return table

    def _remember(self, stored: bytes, table: Table) -> None:
        self._cache[table.id] = _Version(stored, table)
        if len(self._cache) > _CACHED_TABLES:
            del self._cache[next(iter(self._cache))]


def is_urgent(table: Table, wake: int | None, now: int) -> bool:
    """Whether it must be woken on time, whatever else is due.

    That is a live game, a live table with messages to send, or a sealed call that has been opened.
    """
    if wake is None:
        return False
    game = None if table.over else table.game
    if table.live:
        return game is not None or wake - now <= NEAR
    return game is not None and bool(game.cries) and race_of(game).began_at(game) is not None


def _life(table: Table, now: int, wake: int | None) -> int:
    if table.ended is None:
        return max(0, (wake or now) - now) + _KEPT_UNATTENDED
    return max(MINUTE, table.ended + KEPT_WHEN_OVER - now)
