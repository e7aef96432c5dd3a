"""Wakes tables. The times are in Redis; an alarm in this process only makes a near one exact."""

import contextlib

import structlog

from bot.clock import HOUR, MINUTE, SECOND, Cancel, Clock
from bot.errors import UserError
from bot.hosting.metrics import Metrics
from bot.store.connection import STORE_ERRORS
from bot.store.formats import Unreadable
from bot.store.tables import PARTITIONS, TableStore
from bot.tables.commit import Tables
from bot.tasks import BackgroundTasks

log = structlog.get_logger()

SWEEP_SECONDS = 1
_NEAR = MINUTE
_RETRY = 3 * SECOND
_MOST_A_SWEEP = 50  # in each partition, so that a backlog does not starve live games


class TableTimers:
    def __init__(
        self,
        tables: Tables,
        store: TableStore,
        clock: Clock,
        tasks: BackgroundTasks,
        metrics: Metrics,
    ) -> None:
        self._tables = tables
        self._store = store
        self._clock = clock
        self._tasks = tasks
        self._metrics = metrics
        self._alarms: dict[str, tuple[int, Cancel]] = {}
        self._stopped = False

    def set(self, table_id: str, wake: int | None) -> None:
        if alarm := self._alarms.get(table_id):
            if alarm[0] == wake:
                return
            self._alarms.pop(table_id)[1]()
        if wake is not None and wake - self._clock.now() <= _NEAR and not self._stopped:
            self._alarms[table_id] = wake, self._clock.call_at(wake, lambda: self._ring(table_id))

    def stop(self) -> None:
        self._stopped = True
        for table_id in list(self._alarms):
            self.set(table_id, None)

    async def sweep(self) -> None:
        """Wake what is due and has no alarm: far deadlines, and those of a process that is gone."""
        failure = None
        for partition in range(PARTITIONS):
            now = self._clock.now()
            try:
                for due in await self._store.take_due(partition, now, now + _RETRY, _MOST_A_SWEEP):
                    self._tasks.spawn(self._wake(due.table, due.at))
            except STORE_ERRORS as error:
                failure = error  # in a cluster, the other nodes' tables go on
        if failure:
            raise failure

    def _ring(self, table_id: str) -> None:
        self._tasks.spawn(self._wake(table_id, self._alarms.pop(table_id)[0]))

    async def _wake(self, table_id: str, due: int) -> None:
        self._metrics.timer_lag.observe(max(0, self._clock.now() - due) / SECOND)
        try:
            with contextlib.suppress(UserError):
                await self._tables.change(table_id, lambda table: None)
        except STORE_ERRORS:
            raise
        except Exception as error:
            log.exception("table cannot be served", table=table_id)
            wait = HOUR if isinstance(error, Unreadable) else MINUTE
            await self._store.postpone(table_id, self._clock.now() + wait)
