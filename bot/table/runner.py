"""Starts the work that each commit has claimed: its sends, its alarm and its follow-up."""

from collections.abc import Callable, Sequence

from bot.chat.delivery.plan import Send
from bot.chat.delivery.send_reporter import SendReporter
from bot.chat.delivery.sender import Sender
from bot.clock import Clock
from bot.hosting.metrics import Metrics
from bot.model.table import Table
from bot.store.feed_monitor import FeedMonitor
from bot.store.records import RecordStores
from bot.store.tables import TableStore
from bot.table.commit import Tables
from bot.table.follow_up import follow_up
from bot.table.timers import TableTimers
from bot.table.urgency import is_urgent
from bot.tasks import BackgroundTasks


class TableRunner:
    def __init__(
        self,
        store: TableStore,
        stores: RecordStores,
        sender: Sender,
        clock: Clock,
        monitor: FeedMonitor,
        tasks: BackgroundTasks,
        metrics: Metrics,
    ) -> None:
        self.watchers: list[Callable[[Table], None]] = []  # told of each commit
        self._stores = stores
        self._sender = sender
        self._clock = clock
        self._tasks = tasks
        self.tables = Tables(store, clock, monitor, tasks, self._after_commit)
        self.timers = TableTimers(self.tables, store, clock, tasks, metrics)
        self._reporter = SendReporter(sender, self.tables, clock, tasks, metrics)

    def _after_commit(
        self, table: Table, sends: Sequence[Send], wake: int | None, follow_up_due: bool
    ) -> None:
        for batch in self._sender.batches(sends):
            self.timers.backlog.spawn_send(table.id, self._reporter.send_and_report(*batch))
        self.timers.set(table.id, wake, is_urgent(table, wake, self._clock.now()))
        for watcher in self.watchers:
            watcher(table)
        if follow_up_due:
            self._tasks.spawn(follow_up(table, self._stores, self.tables, self._clock))
