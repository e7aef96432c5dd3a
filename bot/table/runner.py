"""Starts the work that each commit has claimed: its sends, its alarm and its follow-up."""

from collections.abc import Callable, Sequence

from bot.clock import Clock
from bot.hosting.metrics import Metrics
from bot.model.table import Table
from bot.store.feed_monitor import FeedMonitor
from bot.store.records import RecordStores
from bot.store.tables import TableStore
from bot.table.commit import Planner, SendJob, Tables, is_urgent
from bot.table.follow_up import EndListener, follow_up
from bot.table.timers import TableTimers
from bot.tasks import BackgroundTasks


class TableRunner:
    def __init__(
        self,
        store: TableStore,
        stores: RecordStores,
        plan: Planner,
        clock: Clock,
        monitor: FeedMonitor,
        tasks: BackgroundTasks,
        metrics: Metrics,
    ) -> None:
        self.watchers: list[Callable[[Table], None]] = []  # told of each commit
        self.on_end: list[EndListener] = []
        self._stores = stores
        self._clock = clock
        self._tasks = tasks
        self.tables = Tables(store, clock, monitor, tasks, plan, self._after_commit)
        self.timers = TableTimers(self.tables, store, clock, tasks, metrics)

    def _after_commit(
        self, table: Table, sends: Sequence[SendJob], wake: int | None, follow_up_due: bool
    ) -> None:
        for send in sends:
            self.timers.backlog.spawn_send(table.id, send(self.tables))
        self.timers.set(table.id, wake, is_urgent(table, wake, self._clock.now()))
        for watcher in self.watchers:
            watcher(table)
        if follow_up_due:
            self._tasks.spawn(follow_up(table, self._stores, self.tables, self._clock, self.on_end))
