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

_RETRY, _MOST_RETRIES = 250, 16  # while Redis is away, a deferred change is tried every so many ms
_EXPECTED = UserError, Unreadable, *STORE_ERRORS  # no fault, or one that is logged elsewhere


@dataclass(slots=True)
class Change:
    apply: Callable[[Table], Any]
    done: asyncio.Future[Any] | None = None  # nobody awaits one that was deferred
    result: Any = None
    error: Exception | None = None
    retries: int = 0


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
        """Leave a change to the table's next commit, or else to one at about `until`.

        It is lost if the process dies first, or if Redis stays away for some seconds.
        """
        self._defer(table_id, Change(apply), until)

    def stop_deferring(self) -> None:
        self._stopped = True
        for table_id in list(self._deferred):
            self._commit_deferred(table_id)

    def _defer(self, table_id: str, change: Change, until: int) -> None:
        if table_id not in self._deferred:
            alarm = self._clock.call_at(until, lambda: self._commit_deferred(table_id))
            self._deferred[table_id] = _Deferred([], alarm)
        self._deferred[table_id].changes.append(change)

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
                    if change.done:
                        _tell(change.done, change)
                    elif change.error:
                        self._try_again(table_id, change)
        finally:
            for change in batch + self._waiting.pop(table_id):
                if change.done:
                    change.done.cancel()

    def _try_again(self, table_id: str, deferred: Change) -> None:
        if not isinstance(deferred.error, _EXPECTED):
            log.error("deferred change failed", exc_info=deferred.error)
        elif isinstance(deferred.error, STORE_ERRORS) and not self._stopped:
            deferred.retries += 1
            if deferred.retries <= _MOST_RETRIES:
                self._defer(table_id, deferred, self._clock.now() + _RETRY)


def _tell(done: asyncio.Future[Any], change: Change) -> None:
    if done.cancelled():
        return
    if change.error:
        done.set_exception(change.error)
    else:
        done.set_result(change.result)
