"""Wakes the tables that are due but not urgent, only as fast as their messages can be sent.

The others wait in Redis, so a process holds a few at a time however many are due.
"""

import contextlib
from collections import Counter
from collections.abc import Callable, Coroutine, Iterator
from typing import Any

from bot.clock import SECOND, Clock
from bot.store.connection import STORE_ERRORS
from bot.store.tables import Due, TableStore, partition_of
from bot.tasks import BackgroundTasks

RETRY = 3 * SECOND  # a table that was taken and not served is due again after this
_MOST_SENDS = 16  # about a second's worth
_SENDS_A_WAKE = 4  # a guess, until its commit says


class Backlog:
    def __init__(
        self,
        store: TableStore,
        clock: Clock,
        tasks: BackgroundTasks,
        wake: Callable[[Due], Coroutine[Any, Any, None]],
    ) -> None:
        self._store = store
        self._clock = clock
        self._tasks = tasks
        self._wake = wake
        self._next_wakes: dict[int, int] = {}  # by partition, as far as we know
        self._rung: dict[str, int] = {}  # tables whose alarms rang while there was no room
        self._sends: Counter[str] = Counter()  # under way, by the table that we woke
        self._taking = False
        self._paused = False
        self._stopped = False

    def __len__(self) -> int:
        """How many tables wait in this process."""
        return len(self._rung)

    def expect(self, table_id: str, wake: int) -> None:
        partition = partition_of(table_id)
        self._next_wakes[partition] = min(wake, self._next_wakes.get(partition, wake))

    async def read_next_wakes(self, *partitions: int) -> None:
        for partition in partitions:
            self._next_wakes.pop(partition, None)
        wakes = await self._store.next_wakes(partitions)
        for partition, wake in zip(partitions, wakes, strict=True):
            if wake is not None:
                self._next_wakes[partition] = min(wake, self._next_wakes.get(partition, wake))

    def due_partitions(self) -> list[int]:
        now = self._clock.now()
        return [partition for partition, wake in self._next_wakes.items() if wake <= now]

    def add(self, due: Due) -> None:
        """A table whose alarm has rung. It does not queue behind all those in Redis."""
        self._rung[due.table] = due.at
        self.resume()

    def spawn_send(self, table_id: str, job: Coroutine[Any, Any, None]) -> None:
        """Start one of any table's sends. If we woke that table, it takes up room."""
        if table_id in self._sends:
            self._spawn(table_id, 1, job)
        else:
            self._tasks.spawn(job)

    def resume(self) -> None:
        if not self._taking and self._has_work():
            self._taking = True
            self._tasks.spawn(self._take())

    @contextlib.contextmanager
    def paused(self) -> Iterator[None]:
        self._paused = True
        try:
            yield
        finally:
            self._paused = False
            self.resume()

    def stop(self) -> None:
        self._stopped = True

    def _has_work(self) -> bool:
        has_room = self._sends.total() < _MOST_SENDS and not (self._paused or self._stopped)
        return has_room and bool(self._rung or self.due_partitions())

    async def _take(self) -> None:
        try:
            while self._has_work():
                if table_id := next(iter(self._rung), None):
                    self._start(Due(table_id, self._rung.pop(table_id)))
                if partitions := self.due_partitions():
                    await self._take_from(min(partitions, key=self._next_wakes.__getitem__))
        finally:
            self._taking = False

    async def _take_from(self, partition: int) -> None:
        now = self._clock.now()
        try:
            if taken := await self._store.take_due(partition, now, now + RETRY, 1):
                self._next_wakes[partition] = taken[0].at  # so the partitions go in order of age
                self._start(taken[0])
            else:
                await self.read_next_wakes(partition)
        except STORE_ERRORS:
            self._next_wakes[partition] = self._clock.now() + SECOND

    def _start(self, due: Due) -> None:
        self._spawn(due.table, _SENDS_A_WAKE, self._wake(due))

    def _spawn(self, table_id: str, sends: int, job: Coroutine[Any, Any, None]) -> None:
        async def counted() -> None:
            try:
                await job
            finally:
                self._sends -= Counter({table_id: sends})
                self.resume()

        self._sends[table_id] += sends
        self._tasks.spawn(counted())
