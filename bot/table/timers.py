"""Wakes tables. The times are in Redis; an alarm in this process only makes a near one exact.

A process knows the times that it has committed, and reads the others' from Redis: each second
while any table is urgent, and otherwise about once a minute.
"""

import contextlib
from collections.abc import Awaitable, Callable, Collection

import structlog

from bot.clock import HOUR, MINUTE, SECOND, Cancel, Clock
from bot.errors import UserError
from bot.hosting.metrics import Metrics
from bot.store.connection import STORE_ERRORS
from bot.store.formats import Unreadable
from bot.store.tables import PARTITIONS, Due, TableStore
from bot.table.backlog import RETRY, Backlog
from bot.table.commit import NEAR, Tables
from bot.tasks import BackgroundTasks

log = structlog.get_logger()

SWEEP_SECONDS = 1
_MOST_A_SWEEP = 50  # urgent tables, in each partition
_MOST_ALARMS = 1000  # past this, only urgent tables get one
_URGENT_FOR = 30 * SECOND  # after an urgent table's commit; always at least half of this
# While nothing is urgent these make 0.42 commands a second. The first is shorter than a claim.
_ASK_EVERY, _NEXT_PARTITION_EVERY = 6 * SECOND, 4 * SECOND


class _Period:
    def __init__(self, length: int) -> None:
        self._length = length
        self._began: int | None = None

    def restart_if_over(self, now: int) -> bool:
        """It is also over if the clock has been set back."""
        if over := self._began is None or not 0 <= now - self._began < self._length:
            self._began = now
        return over

    def end(self) -> None:
        self._began = None


class TableTimers:
    def __init__(
        self,
        tables: Tables,
        store: TableStore,
        clock: Clock,
        tasks: BackgroundTasks,
        metrics: Metrics,
    ) -> None:
        self.backlog = Backlog(store, clock, tasks, self._wake)
        self.wake_documents: dict[str, Callable[[str], Awaitable[None]]] = {}  # by kind
        self._tables = tables
        self._store = store
        self._clock = clock
        self._tasks = tasks
        self._metrics = metrics
        self._alarms: dict[str, tuple[int, bool, Cancel]] = {}
        self._stopped = False
        self._unread = set(range(PARTITIONS))  # to read at the next chance
        self._last_in_rotation = 0
        self.any_urgent = False  # in any process, when we last asked
        self._asking, self._rotating = _Period(_ASK_EVERY), _Period(_NEXT_PARTITION_EVERY)
        self._telling = _Period(_URGENT_FOR // 2)

    def set(self, table_id: str, wake: int | None, urgent: bool = True) -> None:
        now = self._clock.now()
        if urgent and wake is not None and self._telling.restart_if_over(now):
            self._tasks.spawn(self._tell_of_urgency())
        if alarm := self._alarms.get(table_id):
            if alarm[:2] == (wake, urgent):
                return
            self._alarms.pop(table_id)[2]()
        if wake is None or self._stopped:
            return
        if wake - now <= NEAR and (urgent or len(self._alarms) + len(self.backlog) < _MOST_ALARMS):
            cancel = self._clock.call_at(wake, lambda: self._ring(table_id))
            self._alarms[table_id] = wake, urgent, cancel
        else:
            self.backlog.expect(table_id, wake)

    def stop(self) -> None:
        self._stopped = True
        self.backlog.stop()
        if self._alarms or self.backlog:
            self._tasks.spawn(self._tell_of_urgency())  # so that the others take them over
        for table_id in list(self._alarms):
            self.set(table_id, None)

    async def sweep_as_needed(self) -> None:
        """Wake what is due and has no alarm: far deadlines, and those of a process that is gone.

        To be called every `SWEEP_SECONDS`. It leaves out partitions where nothing can be due.
        """
        now = self._clock.now()
        if self._rotating.restart_if_over(now):
            self._last_in_rotation = (self._last_in_rotation + 1) % PARTITIONS
            self._unread.add(self._last_in_rotation)
        if self._asking.restart_if_over(now):
            try:
                self.any_urgent = await self._store.urgent_until() > now
            except STORE_ERRORS:
                self.any_urgent = True  # in a cluster, only that key's node may be down
        needed = {*self._unread, *self.backlog.due_partitions()}
        await self._sweep(range(PARTITIONS) if self.any_urgent else needed)

    async def _sweep(self, partitions: Collection[int]) -> None:
        try:
            await self._sweep_together(*partitions)
        except STORE_ERRORS:
            # In a cluster, the other nodes' tables must go on.
            for partition in partitions if len(partitions) > 1 else ():
                with contextlib.suppress(*STORE_ERRORS):
                    await self._sweep_together(partition)
            raise
        finally:
            self.backlog.resume()

    async def _sweep_together(self, *partitions: int) -> None:
        self._unread.update(partitions)
        await self.backlog.read_next_wakes(*partitions)
        for partition in set(partitions).intersection(self.backlog.due_partitions()):
            now = self._clock.now()
            for due in await self._store.take_due(partition, now, now + RETRY, _MOST_A_SWEEP, True):
                self._tasks.spawn(self._wake(due))
        self._unread.difference_update(partitions)

    async def _tell_of_urgency(self) -> None:
        try:
            await self._store.note_urgent(self._clock.now() + _URGENT_FOR, _URGENT_FOR)
        except STORE_ERRORS:
            self._telling.end()

    def _ring(self, table_id: str) -> None:
        wake, urgent, _ = self._alarms.pop(table_id)
        if urgent:
            self._tasks.spawn(self._wake(Due(table_id, wake)))
        else:
            self.backlog.add(Due(table_id, wake))

    async def _wake(self, due: Due) -> None:
        self._metrics.timer_lag.observe(max(0, self._clock.now() - due.at) / SECOND)
        kind, _, id_ = due.table.rpartition(":")
        try:
            with contextlib.suppress(UserError):
                if kind:
                    await self.wake_documents[kind](id_)
                else:
                    await self._tables.change(id_, lambda table: None)
        except STORE_ERRORS:
            self.backlog.expect(due.table, self._clock.now() + SECOND)
        except Exception as error:
            log.exception("table cannot be served", table=due.table)
            wait = HOUR if isinstance(error, Unreadable) else MINUTE
            await self._store.postpone(due.table, self._clock.now() + wait)
