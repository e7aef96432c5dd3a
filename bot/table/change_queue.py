"""Lines up each table's changes, so that those which come together share one commit."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

import structlog

from bot.clock import Cancel, Clock
from bot.errors import UserError
from bot.model.table import Table
from bot.store.connection import STORE_ERRORS
from bot.store.formats import Unreadable
from bot.tasks import BackgroundTasks

log = structlog.get_logger()

T = TypeVar("T")

_EXPECTED = UserError, Unreadable, *STORE_ERRORS  # the table is gone, or the cause is logged elsewhere


@dataclass(slots=True)
class Change:
    apply: Callable[[Table], Any]
    done: asyncio.Future[Any] | None = None  # nobody awaits one that was deferred
    result: Any = None
    error: Exception | None = None


class _Deferred(NamedTuple):
    changes: list[Change]
    cancel_alarm: Cancel


class ChangeQueue:
    def __init__(
        self,
        commit: Callable[[str, list[Change]], Awaitable[None]],
        clock: Clock,
        tasks: BackgroundTasks,
    ) -> None:
        """`commit` gives each change its `result` or its `error`."""
        self._commit = commit
        self._clock = clock
        self._tasks = tasks
        self._waiting: dict[str, list[Change]] = {}
        self._deferred: dict[str, _Deferred] = {}
        self._stopped = False

    def add(self, table_id: str, apply: Callable[[Table], T], linger: float) -> asyncio.Future[T]:
        done: asyncio.Future[T] = asyncio.Future()
        self._next_batch(table_id, linger).append(Change(apply, done))
        return done

    def may_defer(self, table_id: str) -> bool:
        return not (self._stopped or table_id in self._waiting)

    def defer(self, table_id: str, apply: Callable[[Table], None], until: int) -> None:
        """Leave a change to the table's next commit, or else to one at `until`.

        It is lost if that commit fails, or the process dies first.
        """
        if table_id not in self._deferred:
            alarm = self._clock.call_at(until, lambda: self._commit_deferred(table_id))
            self._deferred[table_id] = _Deferred([], alarm)
        self._deferred[table_id].changes.append(Change(apply))

    def stop_deferring(self) -> None:
        self._stopped = True
        for table_id in list(self._deferred):
            self._commit_deferred(table_id)

    def _commit_deferred(self, table_id: str) -> None:
        self._next_batch(table_id, linger=0)

    def _next_batch(self, table_id: str, linger: float) -> list[Change]:
        if table_id not in self._waiting:
            self._waiting[table_id] = []
            self._tasks.spawn(self._serve(table_id, linger))
        if deferred := self._deferred.pop(table_id, None):
            deferred.cancel_alarm()
            self._waiting[table_id] += deferred.changes
        return self._waiting[table_id]

    async def _serve(self, table_id: str, linger: float) -> None:
        batch: list[Change] = []
        try:
            if linger:
                await asyncio.sleep(linger)
            while batch := self._waiting[table_id]:
                self._waiting[table_id] = []
                try:
                    await self._commit(table_id, batch)
                except Exception as error:
                    if isinstance(error, STORE_ERRORS):
                        # Fail the queued changes too, or each would wait for the same time-out.
                        batch, self._waiting[table_id] = batch + self._waiting[table_id], []
                    for change in batch:
                        change.error = error
                for change in batch:
                    _finish(change)
        finally:
            for change in batch + self._waiting.pop(table_id):
                if change.done:
                    change.done.cancel()


def _finish(change: Change) -> None:
    if change.done is None:
        if change.error and not isinstance(change.error, _EXPECTED):
            log.error("deferred change failed", exc_info=change.error)
    elif change.done.cancelled():
        pass
    elif change.error:
        change.done.set_exception(change.error)
    else:
        change.done.set_result(change.result)
